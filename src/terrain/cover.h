// These functions give the geometry of a cover point, which is a line to stand on behind an
// obstacle. An offset is metres along that line from its middle, to the user's left.
#ifndef EMG_TERRAIN_COVER_H
#define EMG_TERRAIN_COVER_H

#include "base/pen.h"
#include "terrain/spots.h"

// A user of cover keeps this gap from the obstacle, in metres.
#define EMG_COVER_GAP 0.1F

// Returns NULL unless the spot is cover and is enabled.
static inline const emg_spot *emg_cover_in_use(const emg_spots *spots, emerge_id id) {
    const emg_spot *spot = emg_spot_in_use(spots, id);
    return spot && spot->height > 0 ? spot : NULL;
}

static inline emg_vec3 emg_cover_facing(const emg_spot *cover) {
    return emg_unit_or(emg_flat(cover->forward), (emg_vec3){1, 0, 0});
}

static inline emg_vec3 emg_cover_point(const emg_spot *cover, float offset) {
    return emg_along(cover->position, emg_left_of(emg_cover_facing(cover)), offset);
}

// Returns how far past an end of the cover a body steps, to look round it.
static inline float emg_peek_step(float radius) {
    return 2 * (radius + EMG_COVER_GAP);
}

// Returns the offset of the point on the line that is nearest to a position.
float emg_cover_offset(const emg_spot *cover, emg_vec3 position);

// Returns the offset nearest to `offset` at which the obstacle is between a body and a threat.
float emg_cover_shelter(const emg_spot *cover, float offset, emg_vec3 threat, float radius);

// Returns the tallest stance that the cover hides, or one past prone if it hides none.
uint32_t emg_cover_stance(const emg_spot *cover, float standing);

void emg_spots_draw(const emg_spots *spots, emg_pen *pen);

#endif
