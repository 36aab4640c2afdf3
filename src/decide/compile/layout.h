// The layout works out ahead what it can of running a tree: the steps and shortcuts of walks, the
// arguments of callbacks, and each node's place in a brain's memory.
#ifndef EMG_DECIDE_COMPILE_LAYOUT_H
#define EMG_DECIDE_COMPILE_LAYOUT_H

#include "decide/compile/compiler.h"

// This lays out a tree that has all of its nodes.
emerge_status emg_lay_out(const emg_compiler *compiler);

#endif
