// Recollecting notes how the bodies look that an agent has just seen, for a tree that asks what has
// changed, moved or gone.
#ifndef EMG_SENSE_RECOLLECTING_H
#define EMG_SENSE_RECOLLECTING_H

#include "sense/scene.h"

// Runs once the senses have. It begins a recollection of a body that passes the filter `tags`.
void emg_recollect(const emg_observer *observer, uint64_t tags);

#endif
