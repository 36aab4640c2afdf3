// The phases of a tick.
#ifndef EMG_WORLD_TICK_H
#define EMG_WORLD_TICK_H

#include "world/world.h"

emerge_status emg_world_tick(emerge_world *world, emg_time dt);

#endif
