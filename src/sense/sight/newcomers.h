// Newcomers are the bodies in view that an agent has no record of, and would make room for.
#ifndef EMG_SENSE_SIGHT_NEWCOMERS_H
#define EMG_SENSE_SIGHT_NEWCOMERS_H

#include "sense/eyes.h"
#include "sense/sight/schedule.h"

// Lists those that are looked for at `rate` or quicker, by attention's order, in the lane's
// `nearby`. Returns how many bodies it had to consider.
uint32_t emg_list_newcomers(emg_eyes *eyes, emg_attention *attention, emg_sight_rate rate);

#endif
