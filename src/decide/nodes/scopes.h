// A scope is a node that holds something, such as a claim, for as long as its child runs or, with
// no child, as a state's task.
#ifndef EMG_DECIDE_NODES_SCOPES_H
#define EMG_DECIDE_NODES_SCOPES_H

#include "decide/runtime/children.h"
#include "decide/runtime/ports.h"

#define EMG_SCOPE .kind = EMERGE_NODE_DECORATOR, .most_children = 1, .requests = true

// A scope runs its child, if it has one, while `standing` is success. Else it returns `standing`.
static inline emg_result emg_run_within(const emg_call *call, emg_result standing) {
    if (standing != EMERGE_SUCCESS) {
        emg_reset_other_children(call, 0);
        return standing;
    }
    return call->node->children ? emg_node_tick(call->context, emg_first_child(call))
                                : EMERGE_RUNNING;
}

// This runs the child too, but succeeds at `deadline` if the port `seconds` is set.
static inline emg_result emg_run_until(const emg_call *call, uint32_t seconds, uint64_t deadline) {
    bool is_over = emg_port_is_set(call, seconds) && (uint64_t)call->context->now >= deadline;
    return is_over ? EMERGE_SUCCESS : emg_run_within(call, EMERGE_SUCCESS);
}

// This makes or keeps the node's one claim. With no room, it fails the call and returns NULL.
emg_claim *emg_call_claim(emg_call *call, emerge_id what);

// This claims a spot. The result is running until the claim is judged, and success while it is
// held.
emg_result emg_hold_spot(emg_call *call, emerge_id spot);

#endif
