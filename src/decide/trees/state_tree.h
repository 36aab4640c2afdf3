// A state tree is a hierarchical state machine whose states run nodes as their tasks. On each turn
// it runs the active states, and then takes transitions until it is at rest.
#ifndef EMG_DECIDE_TREES_STATE_TREE_H
#define EMG_DECIDE_TREES_STATE_TREE_H

#include "decide/data/node_type.h"

// The runner is node 0 of a state tree. It remembers the deepest active state.
extern const emg_node_type emg_state_runner_type;

// This returns the node type for the tag of a state, a transition or a group, or else NULL.
const emg_node_type *emg_state_tree_type(const char *tag);

#endif
