// Finds the bodies near a place. Derived from the poses, and not saved.
#ifndef EMG_BODIES_INDEX_H
#define EMG_BODIES_INDEX_H

#include "base/buckets.h"
#include "base/ranks.h"
#include "bodies/bodies.h"

// All that a cone needs of a body, in the eight words of one vector.
typedef struct emg_outline {
    float x;
    float y;
    float radius;
    float bottom;
    float top;        // the height of its eyes: a body must show that much to be seen
    float visibility; // 0 if it is hidden from cones
    int32_t tags[2];
} emg_outline;

enum {
    EMG_OUTLINE_X,
    EMG_OUTLINE_Y,
    EMG_OUTLINE_RADIUS,
    EMG_OUTLINE_BOTTOM,
    EMG_OUTLINE_TOP,
    EMG_OUTLINE_VISIBILITY,
    EMG_OUTLINE_TAGS
};

// The arrays are in the order of the buckets, with room for a vector load at their last item.
typedef struct emg_index {
    emg_buckets buckets;
    EMG_ARRAY(emg_outline) outlines;
    EMG_ARRAY(uint32_t) bodies; // the index of each one's id
    EMG_ARRAY(uint32_t) places; // the other way round
    float reach;                // the widest radius, but for giants, which every query lists
} emg_index;

void emg_index_free(emg_index *index, emg_memory *memory);
// False if memory ran out.
bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies);

// What a search found, and its room to work in.
typedef struct emg_nearby {
    emg_ranks found; // the indices of ids, by the gap along the ground; not yet ordered
    EMG_ARRAY(emg_run) runs;
} emg_nearby;

void emg_nearby_free(emg_nearby *nearby, emg_memory *memory);
// Finds the bodies whose outlines come within `radius` of a point. False if memory ran out.
bool emg_index_find(const emg_index *index, emg_memory *memory, emg_vec3 point, float radius,
                    emg_nearby *nearby);

// Finds the bodies in an area, ordered by their distance. False if memory ran out.
bool emg_index_find_in(const emg_index *index, emg_memory *memory, const emg_bodies *bodies,
                       const emerge_area *area, emg_nearby *nearby);

#endif
