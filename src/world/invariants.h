// These are the invariants that hold between the parts of a world whenever no tick is running.
#ifndef EMG_WORLD_INVARIANTS_H
#define EMG_WORLD_INVARIANTS_H

#include "world/world.h"

// Does nothing unless assertions are compiled in.
void emg_assert_invariants(const emerge_world *world);

#endif
