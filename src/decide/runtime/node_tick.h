// These functions tick and halt any one node. They run its guards, keep its result, and once it
// ends clear its memory, release its requests and reset its children from first to last.
#ifndef EMG_DECIDE_RUNTIME_NODE_TICK_H
#define EMG_DECIDE_RUNTIME_NODE_TICK_H

#include "decide/data/call.h"

// This starts or resumes a node, and returns its result. A fault makes the node fail.
emg_result emg_node_tick(const emg_tick_context *context, uint32_t index);
// This halts a node that is running. The caller then sets the node's result.
void emg_node_halt(const emg_tick_context *context, uint32_t index);

// This halts the node if it is running, and leaves it idle.
static inline void emg_node_reset(const emg_tick_context *context, uint32_t index) {
    emg_result *result = &emg_brain_results(context->brain)[index];
    if (*result == EMERGE_RUNNING) {
        emg_node_halt(context, index);
    }
    *result = EMERGE_IDLE;
}

// This resets a node's children from first to last, except the child `kept`, which may be 0.
void emg_reset_children(const emg_tick_context *context, uint32_t parent, uint32_t kept);

#endif
