// These leaves put marks on bodies and take them off.
#ifndef EMG_DECIDE_NODES_MARK_LEAVES_H
#define EMG_DECIDE_NODES_MARK_LEAVES_H

#include "decide/data/node_type.h"

emg_node_types emg_mark_leaves(void);

#endif
