// A behavior tree is ticked from its root on every turn. Its controls and decorators are in nodes/,
// because the tasks of a state tree use them too.
#ifndef EMG_DECIDE_TREES_BEHAVIOR_TREE_H
#define EMG_DECIDE_TREES_BEHAVIOR_TREE_H

#include "decide/data/tick_context.h"

// Returns the type of a SubTree, which passes its child's result on. The root has this type too.
const emg_node_type *emg_subtree_type(void);

#endif
