// Permits limit how many members of a squad attack, move or investigate at once.
#ifndef EMG_SQUAD_PERMITS_H
#define EMG_SQUAD_PERMITS_H

#include "squad/squad.h"

void emg_hand_out_permits(emg_squad *squad);

#endif
