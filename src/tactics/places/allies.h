// These functions find where an agent's allies are, and which places they have claimed.
#ifndef EMG_TACTICS_PLACES_ALLIES_H
#define EMG_TACTICS_PLACES_ALLIES_H

#include "tactics/places/run.h"

// Lists the ground and the cover that allies hold within the test's `size` of its place.
const emg_allies *emg_list_posts(emg_place_run *run, const emg_place_test *test);
// Lists all that they hold near the query's centre, and where the agent knows them to stand.
const emg_allies *emg_list_allies(emg_place_run *run, const emg_place_test *test);

// Returns whether an ally has claimed ground so near that two bodies would not fit.
bool emg_is_claimed(emg_place_run *run, emg_vec3 position);

#endif
