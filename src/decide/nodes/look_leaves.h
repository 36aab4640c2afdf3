// These leaves turn the agent's eyes.
#ifndef EMG_DECIDE_NODES_LOOK_LEAVES_H
#define EMG_DECIDE_NODES_LOOK_LEAVES_H

#include "decide/data/node_type.h"

emg_node_types emg_look_leaves(void);

#endif
