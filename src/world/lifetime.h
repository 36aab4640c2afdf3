// These functions make a world, and free it with all that it holds.
#ifndef EMG_WORLD_LIFETIME_H
#define EMG_WORLD_LIFETIME_H

#include "world/world.h"

// `desc` must be valid and have an allocator. A refusal goes to `error`.
emerge_status emg_world_create(const emerge_world_desc *desc, emg_error *error,
                               emerge_world **created);
// The world must have no monitor.
void emg_world_destroy(emerge_world *world);

#endif
