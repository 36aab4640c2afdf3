// The serial phase that answers what brains have asked for: claims, cover, paths and tickets.
#ifndef EMG_WORLD_SETTLING_H
#define EMG_WORLD_SETTLING_H

#include "world/phase.h"

// Lists who holds what, for brains to read. False if memory ran out.
bool emg_world_list_reservations(emerge_world *world);

void emg_world_settle(emg_tick *tick);

#endif
