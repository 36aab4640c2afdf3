// An agent that has been loaded from its own snapshot re-enters a world: it rejoins its hivemind,
// and gives up or asks again for what the world may no longer grant.
#ifndef EMG_WORLD_REENTRY_H
#define EMG_WORLD_REENTRY_H

#include "world/world.h"

typedef struct emg_reentry {
    emerge_id hivemind; // which may be none, gone or full
    uint32_t rank;      // that it had among the members
    bool is_home;       // This is the world that it left.
    bool has_missed_ticks;
} emg_reentry;

void emg_reenter(emerge_world *world, uint32_t slot, const emg_reentry *reentry);

#endif
