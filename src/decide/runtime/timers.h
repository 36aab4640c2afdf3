// A node that waits keeps a deadline in a word of its memory. It sets and tests that word only with
// these functions.
//
// A timer runs out between two ticks, so the brain acts on it late. A timer that starts because of
// that counts from the moment when the first ran out, and so loops and chains of timers keep time.
// The brain's lateness carries that moment along the flow of control, up to a node that stays
// running. Whatever starts its child again only on the next tick keeps the lateness until then.
#ifndef EMG_DECIDE_RUNTIME_TIMERS_H
#define EMG_DECIDE_RUNTIME_TIMERS_H

#include "decide/runtime/ports.h"

// No time reaches this deadline.
#define EMG_NO_DEADLINE UINT64_MAX
// This is the lateness of what happens at the very moment of its cause.
#define EMG_ON_TIME 1

// This returns the deadline of a timer that starts now.
uint64_t emg_timer_start(const emg_tick_context *context, emg_time duration);
// This tells whether a deadline has come. If it has only just come, the brain is late by the rest.
bool emg_timer_is_due(const emg_tick_context *context, uint64_t deadline);
// This tells whether a repeating timer is due, and if so moves its deadline on by the seconds in a
// port. A deadline of 0 is due at once.
bool emg_timer_repeats(emg_call *call, uint64_t *deadline, uint32_t port);
// This returns how much of the time from `start` to a deadline that is not due has passed.
double emg_timer_progress(const emg_tick_context *context, uint64_t start, uint64_t deadline);

// This returns the word for a moment, which is never that for none: 0 or EMG_NO_DEADLINE.
static inline uint64_t emg_timer_moment(emg_time time) {
    return time == 0 || time == -1 ? 1 : (uint64_t)time;
}

// This moves the moment in a word to a clock that is ahead by `delay`, which may be negative.
uint64_t emg_timer_postpone(uint64_t word, emg_time delay);

// This returns the lateness to keep for the next tick, which is none unless it arose in this one.
static inline emg_lateness emg_lateness_to_keep(const emg_tick_context *context) {
    emg_lateness lateness = context->brain->lateness;
    return lateness <= context->elapsed ? lateness : 0;
}

// This takes up a lateness that the brain's last tick has kept.
static inline void emg_resume_lateness(const emg_tick_context *context, uint64_t kept) {
    uint64_t lateness = kept + (uint64_t)context->elapsed;
    if (kept != 0) {
        context->brain->lateness = lateness <= UINT32_MAX ? (emg_lateness)lateness : 0;
    }
}

// This reads a duration from a port whose unit is `unit` seconds.
static inline emg_time emg_port_duration(emg_call *call, uint32_t port, double unit) {
    return emg_time_from((double)emg_port_real(call, port, 0, 1e12F) * unit);
}

// This returns the deadline of a timer that starts now, and lasts the seconds in a port.
static inline uint64_t emg_port_deadline(emg_call *call, uint32_t port) {
    return emg_timer_start(call->context, emg_time_from((double)emg_port_size(call, port)));
}

// This tells whether the deadline in the node's first word has come. A starting node sets it from
// its first port, whose unit is `unit` seconds.
static inline bool emg_timer_has_run_out(emg_call *call, double unit) {
    if (call->starting) {
        *call->memory = emg_timer_start(call->context, emg_port_duration(call, 0, unit));
    }
    return emg_timer_is_due(call->context, *call->memory);
}

#endif
