// A control or a decorator finds and resets its children through these functions.
#ifndef EMG_DECIDE_RUNTIME_CHILDREN_H
#define EMG_DECIDE_RUNTIME_CHILDREN_H

#include "decide/runtime/node_tick.h"

static inline const emg_node *emg_nodes_of(const emg_call *call) {
    return call->context->brain->tree->nodes.items;
}

static inline emg_result emg_result_at(const emg_call *call, uint32_t node) {
    return emg_brain_results(call->context->brain)[node];
}

// Nodes are listed parent first, and an owner is a node's index plus 1.
static inline uint32_t emg_first_child(const emg_call *call) {
    return call->owner;
}

// This returns the index of the child numbered `n` from 0, or the node's end if it has too few.
static inline uint32_t emg_nth_child(const emg_call *call, uint32_t n) {
    uint32_t child = emg_first_child(call);
    for (; n > 0 && child < call->node->end; n--) {
        child = emg_nodes_of(call)[child].end;
    }
    return child;
}

static inline void emg_reset_other_children(const emg_call *call, uint32_t kept) {
    emg_reset_children(call->context, call->node->index, kept);
}

#define EMG_EACH_OWN_CHILD(child, call)                                                            \
    EMG_EACH_CHILD (child, emg_nodes_of(call), (call)->owner - 1)

#endif
