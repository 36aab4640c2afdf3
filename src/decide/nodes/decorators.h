// These decorators govern one child, with the meaning that they have in BehaviorTree.CPP 4.
#ifndef EMG_DECIDE_NODES_DECORATORS_H
#define EMG_DECIDE_NODES_DECORATORS_H

#include "decide/data/node_type.h"

emg_node_types emg_decorators(void);
// This returns the decorators of BehaviorTree.CPP 3 that version 4 has no match for.
emg_node_types emg_format_3_nodes(void);

#endif
