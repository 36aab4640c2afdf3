// Selection chooses which state to enter. It descends from a state to a leaf, through children
// whose conditions hold: in order, at random or by utility.
#ifndef EMG_DECIDE_TREES_SELECTION_H
#define EMG_DECIDE_TREES_SELECTION_H

#include "decide/trees/state_machine.h"

// This tells whether the `if` of a state or a transition is true, and its condition leaves succeed.
bool emg_conditions_hold(const emg_machine *machine, uint32_t node);
// This returns the leaf that selection from a state arrives at, or 0 if none can be entered.
uint32_t emg_select(const emg_machine *machine, uint32_t state);

#endif
