// A brain is saved with its tree's name and fingerprint. A restored agent goes on where it was if
// the loaded tree of that name still means the same, and restarts if it does not.
#ifndef EMG_DECIDE_RUNTIME_SAVING_H
#define EMG_DECIDE_RUNTIME_SAVING_H

#include "decide/data/tick_context.h"

// This saves, loads or hashes a brain. The agent's knowledge and actor must be transferred first.
void emg_brain_transfer(const emg_tick_context *context, emg_stream *stream);

#endif
