// These nodes pick, claim and use spots.
#ifndef EMG_DECIDE_NODES_SPOT_NODES_H
#define EMG_DECIDE_NODES_SPOT_NODES_H

#include "decide/data/node_type.h"

emg_node_types emg_spot_nodes(void);

#endif
