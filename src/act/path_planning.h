// Turns moves into routes: chooses a destination, then finds a path or hands the move to the host.
#ifndef EMG_ACT_PATH_PLANNING_H
#define EMG_ACT_PATH_PLANNING_H

#include "act/mover.h"

// Brings the route in line with the move, and with what the host has said of it.
void emg_review_route(const emg_mover *mover);

// Works on a route that is asking, and takes what that cost from `budget`. False if that ran out.
bool emg_plan_route(const emg_mover *mover, emg_pathfinder *finder, int64_t *budget);

#endif
