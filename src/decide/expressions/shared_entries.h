// A tree reaches its hivemind's blackboard through entries named `squad.NAME`. Each is a copy on
// the agent's own blackboard, renewed before the agent decides. A write goes to the copy and to a
// log, which the settle phase replays on the hivemind's blackboard.
#ifndef EMG_DECIDE_EXPRESSIONS_SHARED_ENTRIES_H
#define EMG_DECIDE_EXPRESSIONS_SHARED_ENTRIES_H

#include "decide/data/call.h"

// This renews the copies of an agent that has both a tree and a hivemind.
void emg_copy_shared_entries(const emg_tick_context *context);

// This logs a write, if the slot is shared and the agent has a hivemind.
void emg_share_write(emg_call *call, uint32_t slot, uint32_t operation, emg_value value);

// This applies the agent's logged writes to its hivemind's blackboard, and empties the log.
// It returns whether an entry has changed.
bool emg_replay_shared_writes(const emg_tick_context *context, emg_board *shared);

#endif
