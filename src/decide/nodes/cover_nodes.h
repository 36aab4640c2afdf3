// These nodes find cover and use it. Each that takes a cover point claims it while it runs.
#ifndef EMG_DECIDE_NODES_COVER_NODES_H
#define EMG_DECIDE_NODES_COVER_NODES_H

#include "decide/data/node_type.h"

emg_node_types emg_cover_nodes(void);

#endif
