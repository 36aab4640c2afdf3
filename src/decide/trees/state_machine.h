// A state machine is one agent's view of its state tree, which selection and transitions work on.
// Node 0 runs the tree and node 1 is the root state, so 0 can stand for no state.
#ifndef EMG_DECIDE_TREES_STATE_MACHINE_H
#define EMG_DECIDE_TREES_STATE_MACHINE_H

#include "decide/data/call.h"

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

// A machine lasts for one tick or halt of one agent's state tree.
typedef struct emg_machine {
    const emg_tick_context *context;
    const emg_node *nodes;
    emg_result *results;   // a state is active unless idle, and complete unless running
    uint32_t leaf;         // the deepest active state, or 0
    uint64_t entered_late; // the lateness with which the last tick entered states
} emg_machine;

static inline bool emg_state_contains(const emg_machine *machine, uint32_t state, uint32_t other) {
    return state <= other && other < machine->nodes[state].end;
}

#define EMG_TRACE(machine, ...)                                                                    \
    ((machine)->context->watched                                                                   \
         ? emg_events_say((machine)->context->events, EMERGE_EVENT_TRACE,                          \
                          (machine)->context->knowledge->self.id, __VA_ARGS__)                     \
         : (void)0)

#endif
