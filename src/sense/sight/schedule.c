#include "sense/sight/schedule.h"

void emg_schedule_transfer(emg_sight_schedule *schedule, emg_stream *stream) {
    // Format 1 has one time, among the fields of the scan, and its own reader takes them all.
    for (int rate = 0; rate < EMG_RATE_COUNT; rate++) {
        EMG_STREAM_SINCE(stream, 2, time, &schedule->looked_at[rate], 0);
    }
    EMG_STREAM_SINCE(stream, 2, vec3, &schedule->position, (emg_vec3){0});
    EMG_STREAM_SINCE(stream, 2, vec3, &schedule->gaze, (emg_vec3){0});
    EMG_STREAM_SINCE(stream, 2, u8, &schedule->quickest, 0);
    emg_stream_check(stream, schedule->quickest <= EMG_RATE_SCAN, "rate of sight");
}

void emg_schedule_restart(emg_sight_schedule *schedule, emg_time now) {
    *schedule = (emg_sight_schedule){.looked_at = {now, now, now, now}};
}

// No period is so long that it would swallow the time to notice.
static emg_time period_of(const emerge_sight_desc *desc, emg_sight_rate rate) {
    float glance = emg_min(desc->glance_interval, desc->notice_time);
    float scan = emg_min(desc->scan_interval, desc->notice_time / 4);
    const float periods[] = {0, emg_min(desc->follow_interval, scan), scan, emg_max(glance, scan)};
    return emg_time_from((double)periods[rate]);
}

// Periods end on the beats of a clock that is set differently for each agent, which spreads the
// looks over the ticks.
static emg_time next_beat(const emg_sight_schedule *schedule, const emerge_sight_desc *desc,
                          emg_sight_rate rate, emerge_id agent) {
    emg_time period = period_of(desc, rate);
    emg_time offset = emg_stagger(emg_id_index(agent), EMG_SECOND);
    if (period == 0) {
        return 0;
    }
    emg_time beats = emg_beats(schedule->looked_at[rate] + offset, period);
    return (beats + 1) * period - offset - EMG_SAME_MOMENT;
}

bool emg_schedule_has_run_out(emg_sight_schedule *schedule, const emerge_sight_desc *desc,
                              const emg_observer *observer) {
    emg_time first = EMG_FOREVER;
    for (emg_sight_rate rate = schedule->quickest; rate < EMG_RATE_COUNT && first > 0; rate++) {
        emg_time beat = next_beat(schedule, desc, rate, observer->learner.agent);
        first = beat < first ? beat : first;
    }
    schedule->idle_until = first;
    return observer->learner.now >= first;
}

emg_sight_rate emg_schedule_begin(emg_sight_schedule *schedule, const emerge_sight_desc *desc,
                                  const emg_observer *observer) {
    emg_sight_rate rate = EMG_RATE_GLANCE;
    bool has_new_view = emg_has_new_view(schedule, observer->body);
    if (has_new_view) {
        // What is in the new view has not been showing since the last glance.
        emg_schedule_restart(schedule, schedule->looked_at[EMG_RATE_ALWAYS]);
    }
    while (!has_new_view && rate > EMG_RATE_ALWAYS &&
           observer->learner.now < next_beat(schedule, desc, rate, observer->learner.agent)) {
        rate--;
    }
    // This look need not weigh the bodies that are too slow for it, so the next slower one must.
    schedule->quickest = rate == EMG_RATE_ALWAYS ? EMG_RATE_FOLLOW : EMG_RATE_SCAN;
    return rate;
}

void emg_schedule_finish(emg_sight_schedule *schedule, emg_sight_rate rate,
                         const emg_observer *observer) {
    for (emg_sight_rate served = 0; served <= rate; served++) {
        schedule->looked_at[served] = observer->learner.now;
    }
    if (rate >= EMG_RATE_SCAN) {
        schedule->position = observer->body->position;
        schedule->gaze = observer->body->gaze;
    }
    schedule->idle_until = 0;
}

emg_sight_rate emg_schedule_record(emg_sight_schedule *schedule, const emg_belief *record,
                                   emg_regard regard, emg_time now) {
    emg_sight_rate rate = emg_rate_for_record(record, regard, now);
    if (rate < schedule->quickest) {
        schedule->quickest = (uint8_t)rate;
        schedule->idle_until = 0;
    }
    return rate;
}
