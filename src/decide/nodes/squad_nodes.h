// These nodes make requests of the agent's hivemind, whose members always have their tactics.
#ifndef EMG_DECIDE_NODES_SQUAD_NODES_H
#define EMG_DECIDE_NODES_SQUAD_NODES_H

#include "decide/data/node_type.h"

emg_node_types emg_squad_nodes(void);

#endif
