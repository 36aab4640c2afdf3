// A state tree is a hierarchical state machine whose states run nodes as their tasks. On each turn
// it runs the active states, and then takes transitions until it is at rest.
#ifndef EMG_DECIDE_TREES_STATE_TREE_H
#define EMG_DECIDE_TREES_STATE_TREE_H

#include "decide/data/tick_context.h"

// Returns the node type for one of a state tree's own tags, or NULL for any other.
const emg_node_type *emg_state_tree_type(const char *tag);

#endif
