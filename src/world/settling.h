// The settle phase is serial. It answers what brains have asked for, and tells the host of tickets.
#ifndef EMG_WORLD_SETTLING_H
#define EMG_WORLD_SETTLING_H

#include "world/phase.h"

// Lists who holds which spot, for brains to read. It returns false if memory ran out.
bool emg_world_list_reservations(const emg_tick *tick);

void emg_world_settle(emg_tick *tick);

#endif
