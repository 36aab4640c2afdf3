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
                                           .points = EMERGE_MAX_SIGHT_POINTS};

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
        {desc->points >= 1 && desc->points <= EMERGE_MAX_SIGHT_POINTS,
         "points must be from 1 to EMERGE_MAX_SIGHT_POINTS"},
    };
    return EMG_FIRST_BROKEN(rules);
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
    // Format 1 has `looked_at` among the fields of the scan, and its own reader takes them all.
    EMG_STREAM_SINCE(stream, 2, time, &sight->looked_at, 0);
}

static void hide(emg_belief *record) {
    record->in_view &= (uint8_t)~EMERGE_SENSE_SIGHT;
    record->shows = false;
}

static void lose(emg_belief *belief, const emg_learner *learner) {
    if (belief->in_view & EMERGE_SENSE_SIGHT) {
        emg_belief_raise_event(belief, learner, EMERGE_EVENT_LOST);
    }
    hide(belief);
}

// Time that passed before the restart does not count toward noticing.
static void restart(void *sensor, const emg_observer *observer) {
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        lose(&beliefs->items[i], &observer->learner);
    }
    for (uint32_t i = 0; i < beliefs->tally.count; i++) {
        hide(&beliefs->tally.items[i]);
    }
    ((emg_sight *)sensor)->looked_at = observer->learner.now;
    emg_requests_end(observer->requests, emg_requests_first(observer->requests, &emg_scan_request));
}

typedef struct look {
    emg_eyes eyes;
    emg_beliefs *beliefs;
    const emg_learner *learner;
    emg_attention *attention;
    float elapsed;
} look;

static emerge_id id_of(const look *pass, const emg_sight_test *test) {
    return pass->eyes.scene->bodies->pool.ids.items[test->body];
}

// Returns what the agent would know of a body if it showed.
static emg_belief facts_of(const look *pass, const emg_sight_test *test) {
    const emg_body *body = &pass->eyes.scene->bodies->items[test->body];
    return (emg_belief){.body = id_of(pass, test),
                        .tags = body->tags & pass->eyes.desc->tags,
                        .position = body->position,
                        .team = emg_body_apparent_team(body),
                        .source = EMERGE_SOURCE_SIGHT,
                        .shows = true};
}

// A body that has just come to show did so, on average, half way since the last look.
static float awareness_after(const look *pass, const emg_sight_test *test,
                             const emg_belief *belief) {
    float notice_time = pass->eyes.desc->notice_time;
    float reach = pass->eyes.desc->range * test->clarity;
    float nearness = test->distance < reach ? 1 - test->distance / reach : 0;
    float pace = test->clarity * (test->is_whole ? 1 : 0.5F) * (1 + 3 * nearness);
    float gain = pace * pass->elapsed * (belief->shows ? 1 : 0.5F);
    float before = emg_belief_awareness(pass->beliefs, belief, pass->learner->now);
    return gain >= notice_time ? 1 : emg_min(before + gain / notice_time, 1);
}

// The belief moves to the end, so that beliefs are in the order in which they came into sight.
static void catch_sight(const look *pass, emg_belief *belief) {
    belief->in_view |= EMERGE_SENSE_SIGHT;
    belief->noticed = true;
    if (belief == emg_tally_find(pass->beliefs, belief->body)) {
        return;
    }
    emg_belief seen = *belief;
    EMG_REMOVE(pass->beliefs, (uint32_t)(belief - pass->beliefs->items));
    pass->beliefs->items[pass->beliefs->count++] = seen;
    emg_belief_raise_event(&seen, pass->learner, EMERGE_EVENT_SEEN);
}

static void believe(const look *pass, const emg_sight_test *test, emg_belief *belief) {
    const emg_body *body = &pass->eyes.scene->bodies->items[test->body];
    belief->awareness = awareness_after(pass, test, belief);
    belief->shows = true;
    belief->tags = body->tags & pass->eyes.desc->tags;
    belief->perceived_at = pass->learner->now;
    belief->position = body->position;
    belief->velocity = body->velocity;
    belief->point = test->point;
    belief->team = emg_body_apparent_team(body);
    belief->source = EMERGE_SOURCE_SIGHT;
    if (belief->awareness == 1 && !(belief->in_view & EMERGE_SENSE_SIGHT)) {
        catch_sight(pass, belief);
    }
}

static void lose_body(const look *pass, emerge_id body) {
    emg_belief *belief = emg_beliefs_find(pass->beliefs, body);
    emg_belief *tallied = emg_tally_find(pass->beliefs, body);
    if (belief) {
        lose(belief, pass->learner);
        emg_attention_refresh(pass->attention);
    } else if (tallied) {
        hide(tallied);
    }
}

static void learn(const look *pass, const emg_sight_test *test) {
    if (test->verdict != EMERGE_SIGHT_UNNOTICED) {
        lose_body(pass, id_of(pass, test));
        return;
    }
    const emg_belief facts = facts_of(pass, test);
    emg_belief *belief = emg_attention_admit(pass->attention, &facts);
    if (belief) {
        believe(pass, test, belief);
    }
}

static void lose_what_has_left(const look *pass, const emg_belief *records, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        emerge_id body = records[i].body;
        if (records[i].shows &&
            (!emg_bodies_find(pass->eyes.scene->bodies, body) ||
             emg_eyes_test(&pass->eyes, emg_id_index(body)).verdict != EMERGE_SIGHT_UNNOTICED)) {
            lose_body(pass, body);
        }
    }
}

static void keep_those_in_view(const look *pass, emg_ranks *found) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        emg_sight_test test = emg_eyes_test(&pass->eyes, emg_rank_item(found->items[i]));
        if (test.verdict == EMERGE_SIGHT_UNNOTICED) {
            const emg_belief facts = facts_of(pass, &test);
            found->items[kept++] = emg_attention_order(pass->attention, &facts, test.body);
        }
    }
    found->count = kept;
    emg_ranks_order(found);
}

static bool is_worth_a_ray(const look *pass, const emg_sight_test *test) {
    const emg_belief facts = facts_of(pass, test);
    return emg_beliefs_find(pass->beliefs, facts.body) ||
           emg_tally_find(pass->beliefs, facts.body) ||
           emg_attention_heeds(pass->attention, &facts);
}

// Looks at up to `most` of the next bodies, and spends no ray on one that it could not keep.
static void look_at_next(const look *pass, emg_ranks *found, uint32_t most) {
    emg_sight_test tests[EMG_SIGHT_BATCH];
    uint32_t count = 0;
    while (found->count > 0 && count < most && count < EMG_SIGHT_BATCH) {
        tests[count] = emg_eyes_test(&pass->eyes, emg_rank_item(emg_ranks_take(found)));
        count += is_worth_a_ray(pass, &tests[count]);
    }
    emg_eyes_trace(&pass->eyes, tests, count);
    for (uint32_t i = 0; i < count; i++) {
        learn(pass, &tests[i]);
    }
}

// Lists the bodies that only a ray can rule out, the most important first.
static emg_ranks *list_candidates(const look *pass) {
    const emg_observer *observer = pass->eyes.observer;
    const emg_sense_workspace *workspace = observer->scene->workspace;
    emg_nearby *nearby = &workspace->lanes.items[observer->lane->index]->nearby;
    if (!emg_index_find(&workspace->index, observer->scene->memory, observer->body->position,
                        pass->eyes.desc->range + pass->eyes.desc->lose_margin, nearby)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for sight");
    }
    lose_what_has_left(pass, pass->beliefs->items, pass->beliefs->count);
    lose_what_has_left(pass, pass->beliefs->tally.items, pass->beliefs->tally.count);
    emg_eyes_cull(&pass->eyes, &nearby->found);
    keep_those_in_view(pass, &nearby->found);
    return &nearby->found;
}

static bool serve_scan(void *agent, void *request, int64_t *rays) {
    const emg_observer *observer = agent;
    emg_scan *scan = request;
    emg_sight *sight = observer->sensors->of[EMG_SIGHT];
    const emg_time now = observer->scene->now;
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &observer->scene->minds,
                       &observer->learner);
    const look pass = {emg_eyes_open(&sight->desc, observer), &observer->knowledge->beliefs,
                       &observer->learner, &attention,
                       emg_max(emg_seconds(now - sight->looked_at), 0)};
    emg_ranks *found = list_candidates(&pass);
    uint32_t total = found->count;
    while (found->count > 0 && total - found->count < scan->done) {
        emg_ranks_take(found);
    }
    while (found->count > 0 && *rays >= sight->desc.points) {
        uint32_t before = observer->lane->rays;
        int64_t affordable = *rays / sight->desc.points;
        look_at_next(&pass, found, affordable < UINT32_MAX ? (uint32_t)affordable : UINT32_MAX);
        *rays -= observer->lane->rays - before;
    }
    scan->done = total - found->count;
    scan->request.state = found->count > 0 ? EMG_WORKING : EMG_ANSWERED;
    sight->looked_at = found->count > 0 ? sight->looked_at : now;
    return found->count == 0;
}

static void transfer_scan(void *request, emg_stream *stream) {
    emg_stream_u32(stream, &((emg_scan *)request)->done);
}

const emg_request_type emg_scan_request = {
    .id = 1,
    .queue = EMG_QUEUE_SENSES,
    .size = sizeof(emg_scan),
    .max_count = 1,
    .is_charged = true,
    .is_notice = true,
    .serve = serve_scan,
    .transfer = transfer_scan,
};

static void ask_for_scan(void *sensor, const emg_observer *observer) {
    const emg_learner *learner = &observer->learner;
    (void)sensor;
    if (observer->is_thinking && !emg_requests_first(observer->requests, &emg_scan_request) &&
        !emg_requests_add(observer->requests, learner->memory, &emg_scan_request, EMG_OWNER_AGENT,
                          learner->now)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for sight");
    }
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
    .sense = ask_for_scan,
    .transfer = transfer,
    .restart = restart,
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
    emg_eyes_trace(&eyes, &test, test.verdict == EMERGE_SIGHT_UNNOTICED);
    bool is_seen =
        test.verdict == EMERGE_SIGHT_UNNOTICED && belief && (belief->in_view & EMERGE_SENSE_SIGHT);
    return (emerge_sight_report){
        .verdict = is_seen ? EMERGE_SIGHT_SEEN : test.verdict,
        .point = test.point,
        .distance = test.distance,
        .awareness = belief ? emg_belief_awareness(beliefs, belief, observer->scene->now) : 0};
}
