// PickSpot is a position query among spots whose tests are all arithmetic, so it never waits.
#ifndef EMG_DECIDE_NODES_SPOT_PICKER_H
#define EMG_DECIDE_NODES_SPOT_PICKER_H

#include "decide/data/node_type.h"

emg_node_types emg_spot_picker(void);

#endif
