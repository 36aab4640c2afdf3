// Every kind of tree is built with these functions, which add a node for an element and find the
// tree that an element links to.
#ifndef EMG_DECIDE_COMPILE_NODES_H
#define EMG_DECIDE_COMPILE_NODES_H

#include "decide/compile/compiler.h"

// This adds a node for the compiler's element. The caller adds its children, and then closes it.
emerge_status emg_open_node(emg_compiler *compiler, const emg_node_type *type, uint32_t parent,
                            uint32_t *index);
void emg_close_node(const emg_compiler *compiler, uint32_t index);

// This finds the tree that the compiler's element names, which must be of the given kind.
emerge_status emg_find_linked(const emg_compiler *compiler, const emg_brain_kind *kind,
                              const emg_element **tree);

#endif
