// In the first phases of a tick, agents perceive.
#ifndef EMG_WORLD_SENSING_H
#define EMG_WORLD_SENSING_H

#include "world/phase.h"

// Runs the senses, and lines up the agents whose senses have made requests.
void emg_world_sense(emg_tick *tick);
// Serves the requests that the senses have made.
void emg_world_look(emg_tick *tick);
// This is a phase of its own, so that the host's appraiser need not be thread-safe.
void emg_world_appraise(emg_tick *tick);

#endif
