// These leaves run scripts, wait, set entries and raise events. None of them uses the body.
#ifndef EMG_DECIDE_NODES_BASIC_LEAVES_H
#define EMG_DECIDE_NODES_BASIC_LEAVES_H

#include "decide/data/node_type.h"

emg_node_types emg_basic_leaves(void);

#endif
