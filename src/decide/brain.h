// An agent's running tree.
#ifndef EMG_DECIDE_BRAIN_H
#define EMG_DECIDE_BRAIN_H

#include "act/actor.h"
#include "base/lane.h"
#include "decide/inbox.h"
#include "decide/library.h"
#include "decide/shared.h"
#include "squad/hivemind.h"
#include "tactics/reservations.h"

// All zero is a valid brain with no tree.
typedef struct emg_brain {
    const emg_tree *tree;
    uint64_t *block; // the nodes' words of memory, then a result for each node
    emg_inbox inbox;
    emg_shared_writes writes;
    emg_call *callback; // the innermost that is running, or NULL
    bool restarted;     // on a changed tree, and the host has yet to be told
} emg_brain;

// All that a brain can reach.
struct emg_tick_context {
    emg_brain *brain;
    emg_knowledge *knowledge;
    emg_actor *actor;
    emg_tactics **tactics; // The agent has none until a node makes them.
    emg_requests *requests;
    const emg_library *library;
    const emg_attitudes *teams;
    const emg_compasses *compasses;
    const emg_spots *spots;
    const emg_board *spot_boards;         // by spot
    const emg_reservations *reservations; // as the tick began
    const emg_hivemind *hive;             // or NULL
    emerge_world *world;                  // only to hand to callbacks
    emg_events *events;
    emg_result *trail; // while it is recorded: gets each node's outcome
    emg_time now;
    emg_time elapsed; // since the agent last thought
    uint64_t user_data;
    uint32_t slot;
    bool has_paths;
    bool watched;
};

// In a trail, for a node that was stopped while it ran.
enum {
    EMG_HALTED = EMERGE_SKIPPED + 1
};

// That a node is running shows in the brain itself, so it does not replace how the last run ended.
static inline void emg_leave_trail(const emg_tick_context *context, uint32_t node,
                                   emg_result outcome) {
    if (context->trail && outcome != EMERGE_RUNNING) {
        context->trail[node] = outcome;
    }
}

static inline size_t emg_block_size(const emg_tree *tree) {
    return tree->block_words * sizeof(uint64_t) + tree->nodes.count;
}

static inline emg_result *emg_brain_results(const emg_brain *brain) {
    return (emg_result *)(brain->block + brain->tree->block_words);
}

// Gets the memory for running a tree, which may be NULL, on a blackboard. False if there is none.
bool emg_brain_prepare(const emg_tree *tree, emg_board *board, emg_memory *memory,
                       uint64_t **block);
// Gives a halted brain a prepared tree. False if there was no memory for a default string.
bool emg_brain_attach(emg_brain *brain, const emg_tree *tree, uint64_t *block, emg_board *board,
                      emg_memory *memory);
void emg_brain_free(emg_brain *brain, emg_memory *memory);
// The knowledge and the actor have been transferred.
void emg_brain_transfer(const emg_tick_context *context, emg_stream *stream);
void emg_brain_shift(emg_brain *brain, emg_vec3 origin);

static inline bool emg_brain_is_thread_safe(const emg_brain *brain) {
    return !brain->tree || !brain->tree->single_thread;
}

// The turn of a brain with no tree: what came for it goes unheeded.
void emg_brain_idle(emg_brain *brain, emg_knowledge *knowledge, emg_memory *memory);
// For a brain with a tree. Not called while a ticket is locked.
void emg_brain_tick(const emg_tick_context *context);
// Halts all that runs, so that the next tick starts afresh.
void emg_brain_halt(const emg_tick_context *context);

static inline emg_claimant emg_claimant_of(const emg_tick_context *context) {
    return (emg_claimant){context->knowledge->self.id, context->knowledge->self.team};
}

#endif
