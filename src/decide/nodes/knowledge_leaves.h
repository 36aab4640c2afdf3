// These leaves query or change what the agent knows, and what attracts it.
#ifndef EMG_DECIDE_NODES_KNOWLEDGE_LEAVES_H
#define EMG_DECIDE_NODES_KNOWLEDGE_LEAVES_H

#include "decide/data/node_type.h"

emg_node_types emg_knowledge_leaves(void);

#endif
