// A tick visits only the agents that can have work, so vacant slots and suspended agents cost it
// nothing.
#ifndef EMG_WORLD_VISITS_H
#define EMG_WORLD_VISITS_H

#include "world/world.h"

// Brings the roster's list of visits up to date.
void emg_world_list_visits(emerge_world *world);

// Returns whether the settle phase has any work for an agent.
static inline bool emg_has_anything_to_settle(const emerge_world *world, uint32_t slot) {
    const emg_actor *actor = emg_actor_of(world, slot);
    const emg_tactics *tactics = emg_tactics_of(world, slot);
    return emg_actor_needs_route(actor) || actor->tickets.held.count > 0 ||
           emg_requests_of(world, slot)->first || emg_brain_of(world, slot)->writes.count > 0 ||
           (tactics && (tactics->cover || tactics->shows_cover));
}

#endif
