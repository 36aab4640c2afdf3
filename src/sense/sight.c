#include "sense/sight.h"

#include "base/rules.h"
#include "sense/sense_type.h"
#include "sense/workspace.h"

static const emerge_sight_desc defaults = {.enabled = 1,
                                           .tags = UINT64_MAX,
                                           .range = 20,
                                           .lose_margin = 3,
                                           .field_of_view = (float)(EMG_TAU / 3),
                                           .vertical_field_of_view = (float)(EMG_TAU / 3),
                                           .notice_time = 1,
                                           .points = EMERGE_MAX_SIGHT_POINTS,
                                           .follow_interval = 0.1F,
                                           .scan_interval = 0.2F,
                                           .glance_interval = 1};

static const char *validate(const void *given) {
    const emerge_sight_desc *desc = given;
    const emg_rule rules[] = {
        {desc->range >= 0 && desc->range <= 10000, "range must be from 0 to 10,000"},
        {desc->lose_margin >= 0 && desc->lose_margin <= 10000,
         "lose_margin must be from 0 to 10,000"},
        {desc->field_of_view > 0 && desc->field_of_view <= 6.2832F,
         "field_of_view must be above 0 and at most 2 pi: it is in radians"},
        {desc->vertical_field_of_view > 0 && desc->vertical_field_of_view <= 3.1416F,
         "vertical_field_of_view must be above 0 and at most pi: it is in radians"},
        {emg_is_size(desc->near_range) && emg_is_size(desc->notice_time),
         "near_range and notice_time must be from 0 to a million"},
        {emg_is_size(desc->follow_interval) && emg_is_size(desc->scan_interval) &&
             emg_is_size(desc->glance_interval),
         "follow_interval, scan_interval and glance_interval must be from 0 to a million"},
        {desc->points >= 1 && desc->points <= EMERGE_MAX_SIGHT_POINTS,
         "points must be from 1 to EMERGE_MAX_SIGHT_POINTS"},
        {desc->reserved == 0, "reserved must be 0"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static const char *validate_use(const void *given) {
    const emerge_sight_desc *desc = given;
    return emg_tags_fit(desc->tags, desc->sought_tags, 0)
               ? NULL
               : "sought_tags has none of the tags that it can tell, so it would see nothing";
}

static void transfer(void *sensor, const emg_knowledge *knowledge, emg_stream *stream) {
    emg_sight *sight = sensor;
    emerge_sight_desc *desc = &sight->desc;
    (void)knowledge;
    emg_stream_u32(stream, &desc->enabled);
    emg_stream_u64(stream, &desc->tags);
    emg_stream_u64(stream, &desc->sought_tags);
    emg_stream_float(stream, &desc->range);
    emg_stream_float(stream, &desc->lose_margin);
    emg_stream_float(stream, &desc->field_of_view);
    emg_stream_float(stream, &desc->vertical_field_of_view);
    emg_stream_float(stream, &desc->near_range);
    emg_stream_float(stream, &desc->notice_time);
    emg_stream_u32(stream, &desc->points);
    emg_stream_u32(stream, &desc->ignores_friends);
    EMG_STREAM_SINCE(stream, 2, float, &desc->follow_interval, defaults.follow_interval);
    EMG_STREAM_SINCE(stream, 2, float, &desc->scan_interval, defaults.scan_interval);
    EMG_STREAM_SINCE(stream, 2, float, &desc->glance_interval, defaults.glance_interval);
    emg_schedule_transfer(&sight->schedule, stream);
    if (emg_stream_loading(stream) && !validate(desc)) {
        sight->lens = emg_lens_of(desc);
    }
}

static bool configure(void *sensor, const void *desc, const emg_observer *observer) {
    emg_sight *sight = sensor;
    (void)observer;
    sight->desc = *(const emerge_sight_desc *)desc;
    sight->lens = emg_lens_of(desc);
    sight->schedule.idle_until = 0;
    return true;
}

static bool has_vanished(const emg_observer *observer, emerge_id id) {
    const emg_body *body = emg_bodies_find(observer->scene->bodies, id);
    return !body || emg_is_hidden_from(body, EMERGE_SENSE_SIGHT);
}

static void lose_sight(const emg_observer *observer, bool of_all) {
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_belief *belief = &beliefs->items[i];
        if ((of_all || has_vanished(observer, belief->body)) && emg_hide_from_sight(belief)) {
            emg_belief_raise_event(belief, &observer->learner, EMERGE_EVENT_LOST);
        }
    }
    for (uint32_t i = 0; i < beliefs->tally.count; i++) {
        if (of_all || has_vanished(observer, beliefs->tally.items[i].body)) {
            emg_hide_from_sight(&beliefs->tally.items[i]);
        }
    }
}

static void restart(void *sensor, const emg_observer *observer) {
    lose_sight(observer, true);
    emg_schedule_restart(&((emg_sight *)sensor)->schedule, observer->learner.now);
    emg_requests_end(observer->requests, emg_requests_first(observer->requests, &emg_scan_request));
}

static void shift(void *sensor, emg_vec3 origin) {
    emg_sight_schedule *schedule = &((emg_sight *)sensor)->schedule;
    schedule->position = emg_shifted(schedule->position, origin);
}

EMG_NOINLINE static void ask_for_scan(const emg_observer *observer) {
    const emg_learner *learner = &observer->learner;
    if (!emg_requests_first(observer->requests, &emg_scan_request) &&
        !emg_requests_add(observer->requests, learner->memory, &emg_scan_request, EMG_OWNER_AGENT,
                          learner->now)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for sight");
    }
}

// A body that is destroyed or hidden does not wait for a look, so none in sight has a stale handle.
static void sense(void *sensor, const emg_observer *observer) {
    emg_sight *sight = sensor;
    const emg_stillness *stillness = &observer->scene->workspace->stillness;
    if (!observer->is_thinking) {
        return;
    }
    if (sight->checked_at == EMG_NEVER || sight->checked_at < stillness->vanished_at) {
        lose_sight(observer, false);
        sight->checked_at = stillness->now;
    }
    if (emg_schedule_is_due(&sight->schedule, &sight->desc, observer)) {
        ask_for_scan(observer);
    }
}

static void foretell(void *sensor, const emg_observer *observer, emg_quiet *quiet) {
    emg_sight *sight = sensor;
    const bool is_due = emg_schedule_is_due(&sight->schedule, &sight->desc, observer);
    emg_end_quiet_by(quiet, is_due ? 0 : sight->schedule.idle_until);
}

static void draw(const void *sensor, const emg_observer *observer, const emg_pen *pen) {
    emg_eyes eyes = emg_eyes_open(sensor, observer);
    emg_eyes_draw(&eyes, pen);
}

const emg_sense_type emg_sight_sense = {
    .size = sizeof(emg_sight),
    .desc_size = sizeof defaults,
    .defaults = &defaults,
    .layer = EMERGE_LAYER_SIGHT,
    .request = &emg_scan_request,
    .validate = validate,
    .validate_use = validate_use,
    .sense = sense,
    .transfer = transfer,
    .configure = configure,
    .foretell = foretell,
    .restart = restart,
    .shift = shift,
    .draw = draw,
};

emerge_sight_report emg_sight_explain(const emg_sight *sight, const emg_observer *observer,
                                      emerge_id body) {
    static const emerge_sight_desc shut = {0};
    const emg_beliefs *beliefs = &observer->knowledge->beliefs;
    const emg_belief *belief = emg_beliefs_find(beliefs, body);
    emg_eyes eyes = emg_eyes_open(sight ? &sight->desc : &shut, observer);
    emg_sight_test test = emg_eyes_test(&eyes, emg_id_index(body));
    test.verdict = sight ? test.verdict : EMERGE_SIGHT_OFF;
    if (emg_test_shows(&test)) {
        emg_eyes_trace(&eyes, &test);
    }
    bool is_seen =
        test.verdict == EMERGE_SIGHT_UNNOTICED && belief && (belief->in_view & EMERGE_SENSE_SIGHT);
    return (emerge_sight_report){
        .verdict = is_seen ? EMERGE_SIGHT_SEEN : test.verdict,
        .point = test.point,
        .distance = test.distance,
        .awareness = belief ? emg_belief_awareness(beliefs, belief, observer->scene->now) : 0};
}
