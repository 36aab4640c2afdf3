#include "decide/runtime/timers.h"

// A word may come from a snapshot, so it is brought into the range where sums cannot overflow. It
// is negative if the agent has come from a world with an older clock.
static emg_time time_in(uint64_t word) {
    if (word != EMG_NO_DEADLINE && ~word < EMG_FOREVER) {
        return -(emg_time)~word - 1;
    }
    return word < 2 * EMG_FOREVER ? (emg_time)word : 2 * EMG_FOREVER;
}

uint64_t emg_timer_postpone(uint64_t word, emg_time delay) {
    const bool has_moment = word != 0 && time_in(word) < EMG_FOREVER;
    return has_moment ? emg_timer_moment(time_in(word) + delay) : word;
}

uint64_t emg_timer_start(const emg_tick_context *context, emg_time duration) {
    emg_time late = context->brain->lateness > 0 ? context->brain->lateness - 1 : 0;
    // A lateness that was kept from the last tick is judged as if the timer had started then.
    emg_time noticed_at = context->now - (late >= context->elapsed ? context->elapsed : 0);
    bool is_missed = emg_is_due(context->now - late + duration, noticed_at);
    emg_time deadline = context->now - (is_missed ? 0 : late) + duration;
    emg_stay_awake(&context->brain->sleep);
    emg_set_alarm(&context->brain->sleep, deadline);
    return (uint64_t)deadline;
}

static bool has_come(const emg_tick_context *context, emg_time deadline) {
    bool is_due = emg_is_due(deadline, context->now);
    emg_set_alarm(&context->brain->sleep, is_due ? EMG_FOREVER : deadline);
    return is_due;
}

bool emg_timer_is_due(const emg_tick_context *context, uint64_t deadline) {
    emg_time time = time_in(deadline);
    if (emg_has_just_come(time, context->now, context->elapsed)) {
        emg_time late = emg_overshoot(time, context->now, context->elapsed);
        context->brain->lateness = late < UINT32_MAX ? (emg_lateness)late + 1 : 0;
        emg_stay_awake(&context->brain->sleep);
    }
    return has_come(context, time);
}

bool emg_timer_repeats(emg_call *call, uint64_t *deadline, uint32_t port) {
    emg_time now = call->context->now;
    emg_time last = time_in(*deadline);
    if (!has_come(call->context, last)) {
        return false;
    }
    // Even the shortest period ends at a later moment, so that a tick of no time repeats nothing.
    emg_time period = emg_time_from((double)emg_port_size(call, port));
    period = period > EMG_SAME_MOMENT ? period : EMG_SAME_MOMENT + 1;
    *deadline = last == 0 ? emg_timer_start(call->context, period)
                          : (uint64_t)(emg_next_start(last, period, now) + period);
    emg_stay_awake(emg_sleep_of(call));
    emg_set_alarm(emg_sleep_of(call), time_in(*deadline));
    return true;
}

double emg_timer_progress(const emg_tick_context *context, uint64_t start, uint64_t deadline) {
    emg_time from = time_in(start);
    return from < context->now ? (double)(context->now - from) / (double)(time_in(deadline) - from)
                               : 0;
}
