// An agent finds a body missing when it looks at where that was, would see it, and does not.
#ifndef EMG_SENSE_SIGHT_ABSENCES_H
#define EMG_SENSE_SIGHT_ABSENCES_H

#include "sense/sight/batch.h"

// Checks a few of the places that the agent recollects, in turns. Call it before the agent has any
// look in the batch, so that what it knows does not depend on when that is flushed.
void emg_look_for_absences(emg_eyes *eyes, emg_sight_batch *batch, int64_t *budget);

#endif
