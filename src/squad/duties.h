// Duties split a squad among the targets that it tracks or searches for. A member keeps its target
// until the split is uneven, so nobody is sent to and fro as the targets move, hide and show.
#ifndef EMG_SQUAD_DUTIES_H
#define EMG_SQUAD_DUTIES_H

#include "squad/squad.h"

void emg_split_squad(const emg_squad *squad);

#endif
