// A tick advances a world's clock, and runs the phases in order.
#ifndef EMG_WORLD_TICK_H
#define EMG_WORLD_TICK_H

#include "world/world.h"

emerge_status emg_world_tick(emerge_world *world, float seconds);

#endif
