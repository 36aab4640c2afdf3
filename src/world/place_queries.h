// This runs a position query for the host, between ticks.
#ifndef EMG_WORLD_PLACE_QUERIES_H
#define EMG_WORLD_PLACE_QUERIES_H

#include "world/world.h"

// The tree's one node is a FindPlace. Of the agent, only its report changes.
emerge_status emg_world_find_place(emerge_world *world, uint32_t slot, const emg_tree *tree,
                                   emerge_place_candidate *winner);

#endif
