// This part of the compiler reads a BehaviorTree element, and the nodes that serve a state tree as
// tasks. It copies each SubTree into the tree that uses it.
#ifndef EMG_DECIDE_COMPILE_BEHAVIOR_TREE_H
#define EMG_DECIDE_COMPILE_BEHAVIOR_TREE_H

#include "decide/compile/compiler.h"

extern const emg_brain_kind emg_behavior_tree_kind;

// This compiles a leaf, or a node with all below it. `others` lists, up to a NULL, the other tags
// that could have stood here, for the hint in a refusal.
emerge_status emg_compile_behavior(emg_compiler *compiler, const emg_element *element,
                                   uint32_t parent, const char *const *others);

#endif
