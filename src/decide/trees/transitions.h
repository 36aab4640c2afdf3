// Transitions decide when a state tree changes state: on a condition, on an event, or when a state
// completes.
#ifndef EMG_DECIDE_TREES_TRANSITIONS_H
#define EMG_DECIDE_TREES_TRANSITIONS_H

#include "decide/trees/state_machine.h"

// This returns the result that a transition ends its tree with, or EMERGE_IDLE if it leads to a
// state.
emg_result emg_transition_ending(const emg_node *transition);

// This takes transitions until the tree is at rest, and returns the tree's result.
emg_result emg_take_transitions(emg_machine *machine);

#endif
