// These leaves move the body. Each renews its request on every tick, so it gets the body back when
// a deeper state lets go of it.
#ifndef EMG_DECIDE_NODES_MOVEMENT_LEAVES_H
#define EMG_DECIDE_NODES_MOVEMENT_LEAVES_H

#include "decide/data/node_type.h"

emg_node_types emg_movement_leaves(void);

#endif
