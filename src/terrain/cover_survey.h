// A cover survey generates cover points. It probes with rays and walks, so it needs no knowledge of
// the level.
//
// From ground all over a box it looks for a wall, follows that both ways for as long as it stays
// flat and of one height, and cuts the segment into cover points.
#ifndef EMG_TERRAIN_COVER_SURVEY_H
#define EMG_TERRAIN_COVER_SURVEY_H

#include "terrain/cover.h"
#include "terrain/navigation.h"

#include <emerge/cover.h>

typedef EMG_ARRAY(emg_spot) emg_spot_list;

// Returns the first rule that a survey breaks, or NULL.
const char *emg_validate_cover_survey(const emerge_cover_survey *survey);

// Adds the cover that it finds to `found`. Refuses if memory runs out or a backend fails.
emerge_status emg_survey_cover(const emg_terrain *terrain, const emerge_cover_survey *survey,
                               emg_memory *memory, emg_error *error, emg_spot_list *found);

#endif
