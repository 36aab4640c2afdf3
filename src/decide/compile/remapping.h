// A SubTree has a blackboard of its own, as in BehaviorTree.CPP. Remapping decides which of its
// names stand for its parent's entries.
#ifndef EMG_DECIDE_COMPILE_REMAPPING_H
#define EMG_DECIDE_COMPILE_REMAPPING_H

#include "decide/compile/compiler.h"

// This fills in the scope's bindings from the attributes of the SubTree element `link`.
emerge_status emg_remap_entries(emg_compiler *compiler, const emg_element *link, emg_scope *scope);

#endif
