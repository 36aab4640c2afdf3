// The first phases of a tick: all that agents perceive.
#ifndef EMG_WORLD_SENSING_H
#define EMG_WORLD_SENSING_H

#include "world/phase.h"

void emg_world_sense(emg_tick *tick);

#endif
