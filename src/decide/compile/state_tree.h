// This part of the compiler reads a StateTree element. It copies each linked tree in, resolves the
// targets of transitions, and lists for each state the transitions in the order that they are
// tried.
#ifndef EMG_DECIDE_COMPILE_STATE_TREE_H
#define EMG_DECIDE_COMPILE_STATE_TREE_H

#include "decide/compile/compiler.h"

extern const emg_brain_kind emg_state_tree_kind;

#endif
