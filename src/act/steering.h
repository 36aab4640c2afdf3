// Steering turns an agent's move into the velocity of its intent.
#ifndef EMG_ACT_STEERING_H
#define EMG_ACT_STEERING_H

#include "act/mover.h"

#include <emerge/proximity.h>

// Steers the agent for the next `dt`, and returns the avoidance that its neighbours will sense in
// the next tick. `proximity` is NULL for an agent that avoids no one.
emg_avoidance emg_steer(const emg_mover *mover, const emerge_proximity_desc *proximity,
                        emg_time dt);

#endif
