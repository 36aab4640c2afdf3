// Format 1 has the world's parts in today's order, but then each agent whole, with its requests
// spread among its other fields. This reads those agents.
#ifndef EMG_WORLD_FORMAT_1_H
#define EMG_WORLD_FORMAT_1_H

#include "world/world.h"

void emg_load_format_1_agents(emerge_world *world, emg_state *state, emg_stream *stream);

#endif
