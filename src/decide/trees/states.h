// These functions enter, run and leave the states of a state tree, with their tasks.
#ifndef EMG_DECIDE_TREES_STATES_H
#define EMG_DECIDE_TREES_STATES_H

#include "decide/trees/state_machine.h"

// This ticks the tasks in a state's groups of one role, except those that have ended for good.
void emg_run_group(const emg_machine *machine, uint32_t state, emg_role role);
// This resets a state's children of one role, and the tasks in them.
void emg_reset_group(const emg_machine *machine, uint32_t state, emg_role role);
// This resets the global tasks and the evaluators of a tree's root state.
void emg_reset_globals(const emg_machine *machine, uint32_t state);
// This runs the evaluators and the tasks of the active states, from the root down.
void emg_run_states(const emg_machine *machine);
// This makes `leaf` the deepest active state. It, and any that has completed, is entered afresh.
void emg_switch_to(emg_machine *machine, uint32_t leaf);
// This leaves every state below `state`, or all states if that is 0.
void emg_leave_below(emg_machine *machine, uint32_t state);

#endif
