// These functions tick and halt any one node. They run its guards, keep its result, and once it
// ends clear its memory, release its requests and reset its children from first to last.
#ifndef EMG_DECIDE_RUNTIME_NODE_TICK_H
#define EMG_DECIDE_RUNTIME_NODE_TICK_H

#include "decide/data/call.h"

emg_result emg_node_tick(const emg_tick_context *context, uint32_t index);
// For a node that is running.
void emg_node_halt(const emg_tick_context *context, uint32_t index);

// Halts the node if it is running, and leaves it idle.
static inline void emg_node_reset(const emg_tick_context *context, uint32_t index) {
    emg_result *result = &emg_brain_results(context->brain)[index];
    if (*result == EMERGE_RUNNING) {
        emg_node_halt(context, index);
    }
    *result = EMERGE_IDLE;
}

// From first to last, but for `kept`, which may be 0.
void emg_reset_children(const emg_tick_context *context, uint32_t parent, uint32_t kept);

#endif
