// Sharing is a hivemind's turn after its members have sensed: they tell each other what they
// perceived.
#ifndef EMG_SQUAD_SHARING_H
#define EMG_SQUAD_SHARING_H

#include "squad/squad.h"

void emg_share(const emg_squad *squad, emg_time dt);

#endif
