// These nodes add what games need beyond BehaviorTree.CPP: chance, cooldowns, services, selection
// by weight or utility, and waiting for an event.
#ifndef EMG_DECIDE_NODES_GAME_NODES_H
#define EMG_DECIDE_NODES_GAME_NODES_H

#include "decide/data/node_type.h"

emg_node_types emg_game_nodes(void);

#endif
