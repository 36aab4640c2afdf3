// This serves a queue of requests for the agents in the world's line. Hiveminds serve their own.
#ifndef EMG_WORLD_QUEUES_H
#define EMG_WORLD_QUEUES_H

#include "world/phase.h"

// A queue that has a limit is served on the ticking thread, whatever `parallel` says.
void emg_serve(emg_tick *tick, emg_queue_id id, bool parallel);

#endif
