// State trees. The runner is node 0 and the root state node 1, so 0 can stand for no state.
// states.c enters, runs and leaves states; selection.c chooses them; transitions.c decides when.
#ifndef EMG_DECIDE_NODES_STATES_H
#define EMG_DECIDE_NODES_STATES_H

#include "decide/call.h"

enum {
    EMG_ROOT_STATE = 1,
    EMG_MAX_CHILD_STATES = 64
};

typedef enum emg_state_port {
    EMG_STATE_IF,
    EMG_STATE_SELECT,
    EMG_STATE_WEIGHT,
    EMG_STATE_UTILITY,
    EMG_STATE_COMPLETE,
    EMG_STATE_ON_ENTER,
    EMG_STATE_ON_EXIT
} emg_state_port;

typedef enum emg_selection {
    EMG_SELECT_IN_ORDER,
    EMG_SELECT_AT_RANDOM,
    EMG_SELECT_BY_UTILITY
} emg_selection;

typedef enum emg_transition_port {
    EMG_TRANSITION_IF,
    EMG_TRANSITION_ON,
    EMG_TRANSITION_EVENT,
    EMG_TRANSITION_PAYLOAD,
    EMG_TRANSITION_TO,
    EMG_TRANSITION_DELAY,
    EMG_TRANSITION_PRIORITY,
    EMG_TRANSITION_RESTART
} emg_transition_port;

typedef enum emg_trigger {
    EMG_ON_CONDITION,
    EMG_ON_EVENT,
    EMG_ON_SUCCESS,
    EMG_ON_FAILURE,
    EMG_ON_COMPLETION
} emg_trigger;

// One agent's state tree, for the length of one tick or halt.
typedef struct emg_machine {
    const emg_tick_context *context;
    const emg_node *nodes;
    emg_result *results; // a state is active unless idle, and complete unless running
    uint32_t leaf;       // the deepest active state, or 0
} emg_machine;

static inline bool emg_state_contains(const emg_machine *machine, uint32_t state, uint32_t other) {
    return state <= other && other < machine->nodes[state].end;
}

// The type for a tag of the format, or NULL.
const emg_node_type *emg_state_tree_type(const char *tag);
// The result that a transition ends its tree with, or EMERGE_IDLE.
emg_result emg_transition_ending(const emg_node *transition);

#define EMG_TRACE(machine, ...)                                                                    \
    ((machine)->context->watched                                                                   \
         ? emg_events_say((machine)->context->events, EMERGE_EVENT_TRACE,                          \
                          (machine)->context->knowledge->self.id, __VA_ARGS__)                     \
         : (void)0)

// states.c

// Ticks the leaves of a state's groups of one role, but for those that have ended for good.
void emg_run_group(const emg_machine *machine, uint32_t state, emg_role role);
void emg_reset_group(const emg_machine *machine, uint32_t state, emg_role role);
// Makes `leaf` the deepest active state. It, and any that has completed, is entered afresh.
void emg_switch_to(emg_machine *machine, uint32_t leaf);
// Leaves every state below `state`, or all for 0.
void emg_leave_below(emg_machine *machine, uint32_t state);

// selection.c

// Whether the `if` of a state or a transition holds, and its condition leaves succeed.
bool emg_conditions_hold(const emg_machine *machine, uint32_t node);
// The leaf that selection from a state arrives at, or 0.
uint32_t emg_select(const emg_machine *machine, uint32_t state);

// transitions.c

// Takes transitions until the tree is at rest. Returns how the tree stands.
emg_result emg_take_transitions(emg_machine *machine);

#endif
