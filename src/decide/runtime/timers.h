// A node that waits keeps its deadline in a word of its memory. These functions work out such a
// deadline from a port.
#ifndef EMG_DECIDE_RUNTIME_TIMERS_H
#define EMG_DECIDE_RUNTIME_TIMERS_H

#include "decide/runtime/ports.h"

// This returns the time now, plus the seconds in a port.
static inline uint64_t emg_port_deadline(emg_call *call, uint32_t port) {
    return (uint64_t)(call->context->now + emg_time_from((double)emg_port_size(call, port)));
}

// This tells whether the deadline in the node's first word has come. A starting node sets it from
// its first port, whose unit is `unit` seconds.
static inline bool emg_timer_has_run_out(emg_call *call, double unit) {
    emg_time now = call->context->now;
    if (call->starting) {
        *call->memory =
            (uint64_t)(now + emg_time_from((double)emg_port_real(call, 0, 0, 1e12F) * unit));
    }
    return (uint64_t)now >= *call->memory;
}

#endif
