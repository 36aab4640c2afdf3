// This finds the paths of a position query, for its generator and for its tests.
#ifndef EMG_TACTICS_PLACES_PATHS_H
#define EMG_TACTICS_PLACES_PATHS_H

#include "tactics/places/run.h"

// Finds the way from the query's start to a goal, and charges the run for it. If a backend's answer
// is pending, a run that can wait does. `corners` and `links`, which may be NULL, have room for
// EMERGE_MAX_PATH.
emerge_navigation_answer emg_find_path_in(emg_place_run *run, emg_walker *walker, emg_vec3 goal,
                                          emg_vec3 *corners, emerge_id *links);

// Returns whether the agent would go through a door on its way to a candidate. It finds that way.
bool emg_way_passes_door(emg_place_run *run, const emerge_place_candidate *candidate,
                         const emerge_door_desc *door);

#endif
