// The catalog lists every node type that a tree may name. A new file of built-in nodes needs a row
// in it.
#ifndef EMG_DECIDE_NODES_CATALOG_H
#define EMG_DECIDE_NODES_CATALOG_H

#include "decide/data/library.h"

// This returns the host's types and then the built-in ones by index, or NULL past the last.
const emg_node_type *emg_library_type_at(const emg_library *library, uint32_t index);

#endif
