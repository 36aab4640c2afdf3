// These functions give agents other trees: one agent when the host asks, or all whose tree has been
// reloaded.
#ifndef EMG_WORLD_TREES_H
#define EMG_WORLD_TREES_H

#include "world/world.h"

// `tree` may be NULL.
emerge_status emg_world_set_brain(emerge_world *world, uint32_t slot, const emg_tree *tree);

// Compiles a document, and replaces the trees of the same names. `main` may be NULL.
emerge_status emg_world_load_trees(emerge_world *world, emg_document *document, emerge_id *main);

#endif
