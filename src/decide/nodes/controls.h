// These controls choose among several children, with the meaning that they have in
// BehaviorTree.CPP 4.
#ifndef EMG_DECIDE_NODES_CONTROLS_H
#define EMG_DECIDE_NODES_CONTROLS_H

#include "decide/data/node_type.h"

emg_node_types emg_controls(void);

#endif
