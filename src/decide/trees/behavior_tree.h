// A behavior tree is ticked from its root on every turn. Its controls and decorators are in nodes/,
// because the tasks of a state tree use them too.
#ifndef EMG_DECIDE_TREES_BEHAVIOR_TREE_H
#define EMG_DECIDE_TREES_BEHAVIOR_TREE_H

#include "decide/data/tick_context.h"

// A SubTree passes its child's result on. The root of a behavior tree has this type too.
extern const emg_node_type emg_subtree_type;

// This drops the events up to the last that a node took, or all if it took none. Those after it get
// another tick, since the tree has moved on.
void emg_drop_used_events(const emg_tick_context *context);

#endif
