// After the other senses, the blows and sounds since the last tick reach those whom they concern.
#ifndef EMG_WORLD_LISTENING_H
#define EMG_WORLD_LISTENING_H

#include "world/phase.h"

// Visits no agent in a silent tick.
void emg_world_listen(emg_tick *tick);

#endif
