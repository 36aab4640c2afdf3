// Dispatch is a hivemind's turn after its members have decided: it answers what they have asked.
#ifndef EMG_SQUAD_DISPATCH_H
#define EMG_SQUAD_DISPATCH_H

#include "squad/squad.h"

void emg_dispatch(emg_squad *squad);

#endif
