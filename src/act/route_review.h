// A review decides, on each tick, whether an agent must plan again.
#ifndef EMG_ACT_ROUTE_REVIEW_H
#define EMG_ACT_ROUTE_REVIEW_H

#include "act/door_openers.h"
#include "terrain/grid/recent_flips.h"
#include "terrain/ground_change.h"

// Brings the route in line with the move, and with what the host has said of it.
void emg_review_route(const emg_mover *mover, bool navigation_changed,
                      const emg_recent_flips *flips, const emg_ground_change *change,
                      emg_door_openers *openers);

#endif
