// An alarm is a member's request that its hivemind go to an alert level and search a place.
#include "squad/requests.h"
#include "squad/target_tracking.h"

static bool serve(void *agent, void *request, int64_t *budget) {
    const emg_squad *squad = ((emg_member *)agent)->squad;
    emg_alarm *alarm = request;
    const emg_belief clue = {.position = alarm->place, .perceived_at = squad->now};
    (void)budget;
    if (alarm->alert >= squad->hive->alert) {
        emg_set_alert(squad, alarm->alert, &clue);
    }
    if (alarm->is_radioed) {
        emg_broadcast(squad, (emg_message){.facts = clue, .alert = alarm->alert});
    }
    alarm->request.state = EMG_ANSWERED;
    return true;
}

static void transfer(void *request, emg_stream *stream) {
    emg_alarm *alarm = request;
    emg_stream_u32(stream, &alarm->alert);
    emg_stream_vec3(stream, &alarm->place);
    EMG_STREAM_SINCE(stream, 2, bool, &alarm->is_radioed, false);
    emg_stream_check(stream, alarm->alert <= EMERGE_ALERT_COMBAT && emg_in_bounds(alarm->place),
                     "alarm");
}

static void shift(void *request, emg_vec3 origin) {
    emg_alarm *alarm = request;
    alarm->place = emg_shifted(alarm->place, origin);
}

const emg_request_type emg_alarm_request = {
    .id = 70,
    .queue = EMG_QUEUE_ALARMS,
    .size = sizeof(emg_alarm),
    .max_count = 1,
    .is_notice = true,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};
