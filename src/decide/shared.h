// A tree's `squad.` entries. Each is a copy on the agent's own blackboard, renewed before it
// decides. Writes go to the copy and to a log, which the settle phase replays on the hivemind's
// blackboard.
#ifndef EMG_DECIDE_SHARED_H
#define EMG_DECIDE_SHARED_H

#include "decide/script/expression.h"
#include "know/board.h"

#define EMG_SHARED_PREFIX "squad."

typedef struct emg_tick_context emg_tick_context;

typedef struct emg_shared_write {
    emg_value value;   // keyed by the hivemind's name for the entry
    uint8_t operation; // EMG_ASSIGN, or the operator that takes the entry and this value
} emg_shared_write;

typedef EMG_ARRAY(emg_shared_write) emg_shared_writes;

void emg_shared_writes_free(emg_shared_writes *writes, emg_memory *memory);
void emg_shared_writes_transfer(emg_shared_writes *writes, emg_stream *stream);

// For an agent that has a tree and a hivemind.
void emg_copy_shared_entries(const emg_tick_context *context);

// Logs a write, if the slot is shared and the agent has a hivemind.
void emg_share_write(emg_call *call, uint32_t slot, uint32_t operation, emg_value value);

void emg_replay_shared_writes(const emg_tick_context *context, emg_board *shared);

#endif
