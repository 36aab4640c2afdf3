// These functions let the host take control of an agent between ticks, as for a cutscene.
#ifndef EMG_WORLD_STAGING_H
#define EMG_WORLD_STAGING_H

#include "world/world.h"

void emg_world_suspend(emerge_world *world, uint32_t slot, bool suspended);

// `forward` is zero to keep the facing.
void emg_world_teleport(emerge_world *world, uint32_t slot, emg_vec3 position, emg_vec3 forward);

// Halts all that the agent's brain runs.
void emg_world_halt(emerge_world *world, uint32_t slot);

#endif
