// Search planning decides whom a squad searches for, and when it gives one of them up.
#ifndef EMG_SQUAD_SEARCH_PLANNING_H
#define EMG_SQUAD_SEARCH_PLANNING_H

#include "squad/hivemind.h"

// Begins the search for a lost target afresh, from what a clue says. If there are too many, the one
// with the oldest clue waits for room.
void emg_search_for_target(emg_hivemind *hive, emg_target *target, const emg_belief *clue);
// Puts a clue that names no target down to the one whose search began nearest, if there is any.
void emg_follow_clue(emg_hivemind *hive, const emg_belief *clue);
// Ends the search for a target that has been found or dropped.
void emg_call_off_search(emg_hivemind *hive, emg_target *target);
// Gives up hopeless searches while there is other work, and begins those that have waited.
void emg_review_searches(emg_hivemind *hive, emg_time now);

#endif
