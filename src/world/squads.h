// Hiveminds in a world: who is a member, and their two turns in a tick.
#ifndef EMG_WORLD_SQUADS_H
#define EMG_WORLD_SQUADS_H

#include "squad/squad.h"
#include "world/phase.h"

void emg_squad_open(emg_squad *squad, emerge_world *world, emerge_id hivemind, emg_lane *lane);

// False if memory ran out. The hivemind has room.
bool emg_world_join(emerge_world *world, uint32_t slot, emerge_id hivemind);
// Does nothing for an agent that is no member.
void emg_world_leave(emerge_world *world, uint32_t slot);

// After sensing: members tell each other what they perceived.
void emg_world_share(emg_tick *tick);

// After deciding: their writes and requests are carried out.
void emg_world_dispatch(emg_tick *tick);

#endif
