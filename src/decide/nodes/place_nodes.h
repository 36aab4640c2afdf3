// FindPlace runs a position query, whose tests are its children.
#ifndef EMG_DECIDE_NODES_PLACE_NODES_H
#define EMG_DECIDE_NODES_PLACE_NODES_H

#include "decide/data/call.h"

emg_node_types emg_place_nodes(void);

// This reads the query of a FindPlace. The agent must have tactics. It returns false if the query
// is about something that the agent knows nothing of, or after a fault.
bool emg_read_place_query(emg_call *call, emg_place_query *query);

#endif
