// These functions put marks on and take them off, and keep the beliefs' tags in step.
#ifndef EMG_KNOW_MARKING_H
#define EMG_KNOW_MARKING_H

#include "know/beliefs.h"

// A full table drops its oldest mark. A marking that takes tags off no body takes them off all. It
// returns false, with no change, if memory ran out.
bool emg_apply_marking(emg_beliefs *beliefs, emg_memory *memory, const emg_marking *marking,
                       emg_time now);

void emg_lapse_marks(emg_beliefs *beliefs, emg_time now);

#endif
