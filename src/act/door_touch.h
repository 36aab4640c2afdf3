// An agent that is going somewhere, or has found no way there, perceives the doors within arm's
// length, and needs no sensor for that. An idle one does not, so it can stay dormant.
#ifndef EMG_ACT_DOOR_TOUCH_H
#define EMG_ACT_DOOR_TOUCH_H

#include "act/mover.h"

// One that has found no way also tries their locks, and comes to doubt locks further off.
void emg_touch_doors(const emg_mover *mover);

#endif
