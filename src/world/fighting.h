// The part of the settle phase that answers questions of cover and of fire.
#ifndef EMG_WORLD_FIGHTING_H
#define EMG_WORLD_FIGHTING_H

#include "world/phase.h"

// Claims have been judged.
void emg_world_settle_fights(emg_tick *tick);

#endif
