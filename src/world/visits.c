#include "world/visits.h"

// A suspended agent stays on the list until the host has heard of its halts.
void emg_world_list_visits(emerge_world *world) {
    emg_roster *roster = &world->state.roster;
    if (roster->is_listed) {
        return;
    }
    roster->is_listed = true;
    roster->visits.count = 0;
    for (uint32_t slot = emg_roster_next_visit(roster, 0); slot < roster->agents.count;
         slot = emg_roster_next_visit(roster, slot + 1)) {
        bool is_suspended = emg_agent_at(world, slot)->suspended;
        if (is_suspended && !emg_has_anything_to_settle(world, slot)) {
            emg_bitset_remove(&roster->visited, slot);
        } else {
            roster->visits.items[roster->visits.count++] = slot;
            roster->is_listed &= !is_suspended;
        }
    }
}
