// The decide phase runs the brains of the agents that think in this tick.
#ifndef EMG_WORLD_DECIDING_H
#define EMG_WORLD_DECIDING_H

#include "world/phase.h"

// Lines up the agents that have anything to settle. The others get their intents here.
void emg_world_decide(emg_tick *tick);

#endif
