// The inner nodes of behavior trees, with the meaning that they have in BehaviorTree.CPP 4.
//
// When one ends or is halted, its children are reset for it, from first to last.
#ifndef EMG_DECIDE_NODES_BEHAVIORS_H
#define EMG_DECIDE_NODES_BEHAVIORS_H

#include "decide/nodes/leaves.h"

emg_node_types emg_controls(void);
emg_node_types emg_decorators(void);
emg_node_types emg_game_nodes(void);
// Those of format 3 that format 4 has no match for.
emg_node_types emg_format_3_nodes(void);
// Passes its child's result on. It is also the root of every behavior tree.
const emg_node_type *emg_subtree_type(void);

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

// Past the last child if there are not so many.
uint32_t emg_nth_child(const emg_call *call, uint32_t n);
void emg_reset_other_children(const emg_call *call, uint32_t kept);

// As text, or else as numbers. What is not set equals nothing.
bool emg_loosely_equal(emg_value a, emg_value b);

#define EMG_CONTROL(least, most)                                                                   \
    .kind = EMERGE_NODE_CONTROL, .least_children = (least), .most_children = (most)
#define EMG_DECORATOR .kind = EMERGE_NODE_DECORATOR, .least_children = 1, .most_children = 1
#define EMG_EACH_OWN_CHILD(child, call)                                                            \
    EMG_EACH_CHILD (child, emg_nodes_of(call), (call)->owner - 1)

#endif
