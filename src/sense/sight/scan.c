#include "sense/sight/scan.h"

#include "sense/sight/absences.h"
#include "sense/sight/doors.h"
#include "sense/sight/newcomers.h"
#include "sense/workspace.h"

enum {
    NEWCOMERS_AT_ONCE = 32,
    BODIES_PER_RAY = 32 // Considering so many bodies costs about as much as a host's ray.
};

// Newcomers rank after all the bodies that the agent has a record of.
#define NEWCOMER (UINT64_C(1) << 63)

typedef struct look {
    emg_scan *scan;
    emg_sight *sight;
    emg_eyes eyes;
    emg_attention *attention;
    emg_beliefs *beliefs;
    emg_sight_batch *batch;
    emg_ranks *found;
    int64_t *budget;
    emg_time now;
    bool is_open;   // in the batch
    uint32_t tests; // that it has in the batch
} look;

static void add(look *pass, const emg_sighting *sighting) {
    if (!pass->is_open) {
        emg_eyes_focus(&pass->eyes);
        emg_batch_open(pass->batch, &pass->eyes, &pass->sight->schedule, &pass->sight->kept,
                       pass->budget);
        pass->is_open = true;
    }
    emg_batch_add(pass->batch, sighting, pass->budget);
}

static void flush(look *pass) {
    emg_batch_flush(pass->batch, pass->budget);
    emg_attention_refresh(pass->attention);
    pass->is_open = false;
    pass->tests = 0;
}

// The budget is charged for the worst case, so it may have more once the rays are cast.
static bool can_afford_test(look *pass) {
    if (*pass->budget < pass->sight->desc.points) {
        flush(pass);
    }
    return *pass->budget >= pass->sight->desc.points;
}

static float seconds_since(const look *pass, emg_sight_rate rate) {
    return emg_max(emg_seconds(pass->now - pass->sight->schedule.looked_at[rate]), 0);
}

// Known bodies.

// A body makes room at once, and only the event waits for the batch.
static void lose_without_ray(look *pass, emg_belief *record, emg_regard regard) {
    if (!record->shows) {
        return;
    }
    if (emg_hide_from_sight(record) && record != emg_tally_find(pass->beliefs, record->body)) {
        add(pass,
            &(emg_sighting){.body = record->body, .regard = (uint8_t)regard, .has_left = true});
    }
    emg_schedule_record(&pass->sight->schedule, record, regard, pass->now);
}

static bool has_changed(const look *pass, const emg_belief *record, const emg_body *body) {
    return emg_perceived_tags(pass->beliefs, record) != (body->tags & pass->sight->desc.tags) ||
           record->team != emg_body_apparent_team(body);
}

// A scan also looks at a friend that has changed, such as by falling.
static bool is_due(const look *pass, const emg_belief *record, const emg_body *body,
                   emg_sight_rate rate) {
    return rate <= pass->scan->rate ||
           (pass->scan->rate == EMG_RATE_SCAN && has_changed(pass, record, body));
}

// The nearest threat in sight is a target, even if the brain keeps it in no entry.
static const emg_belief *nearest_threat(const look *pass) {
    const emg_observer *observer = pass->eyes.observer;
    const emg_belief *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < pass->beliefs->count; i++) {
        const emg_belief *belief = &pass->beliefs->items[i];
        if (belief->shows && emg_is_threat(observer->knowledge, observer->scene->teams, belief)) {
            float distance = emg_distance(belief->position, observer->body->position);
            nearest = distance < least ? belief : nearest;
            least = emg_min(distance, least);
        }
    }
    return nearest;
}

static void plan_for_record(look *pass, emg_belief *record, bool is_target) {

    const emg_regard regard =
        is_target ? EMG_REGARD_TARGET : emg_attention_regard(pass->attention, record);
    const emg_sight_rate rate =
        emg_schedule_record(&pass->sight->schedule, record, regard, pass->now);
    const emg_body *body = emg_bodies_find(pass->eyes.scene->bodies, record->body);
    if (!body || !is_due(pass, record, body, rate)) {
        return;
    }
    emg_eyes_focus(&pass->eyes);
    emg_sighting sighting = {record->body, .elapsed = seconds_since(pass, rate),
                             .regard = (uint8_t)regard, .is_early = rate > pass->scan->rate};
    if (emg_eyes_may_see(&pass->eyes, body)) {
        sighting.test = emg_eyes_test(&pass->eyes, emg_id_index(record->body));
    }
    if (!emg_test_shows(&sighting.test)) {
        if (!sighting.is_early) {
            lose_without_ray(pass, record, regard);
        }
    } else if (emg_id_index(record->body) >= pass->scan->next) {
        if (has_changed(pass, record, body)) {
            const emg_belief facts = emg_eyes_facts(&pass->eyes, sighting.test.body);
            sighting.regard = (uint8_t)emg_attention_regard(pass->attention, &facts);
        }
        emg_sense_scratch *scratch = emg_scratch_of(pass->eyes.observer);
        scratch->known.items[pass->found->count] = sighting;
        pass->found->items[pass->found->count] =
            (emg_rank)sighting.test.body << 32 | pass->found->count;
        pass->found->count++;
    }
}

// A quick look passes over most records without asking what the agent makes of them.
static bool may_be_due(look *pass, const emg_belief *record, bool is_target) {
    if (pass->scan->rate > EMG_RATE_ALWAYS) {
        return emg_rate_for_record(record, EMG_REGARD_TARGET, pass->now) <= pass->scan->rate;
    }
    return record->shows && (is_target || emg_is_glimpse(record) ||
                             emg_attention_holds(pass->attention, record->body));
}

static void plan_for_records(look *pass, emg_belief *records, uint32_t count,
                             const emg_belief *threat) {
    for (emg_belief *record = records; count > 0; count--, record++) {
        if (may_be_due(pass, record, record == threat)) {
            plan_for_record(pass, record, record == threat);
        }
    }
}

// Returns false if the budget has cut it short.
static bool look_at_known(look *pass) {
    const emg_observer *observer = pass->eyes.observer;
    emg_sense_scratch *scratch = emg_scratch_of(observer);
    const uint32_t records = pass->beliefs->count + pass->beliefs->tally.count;
    const uint32_t room = pass->beliefs->limit + pass->beliefs->tally.capacity;
    if (!EMG_RESERVE(observer->scene->memory, &scratch->known, room) ||
        !EMG_RESERVE(observer->scene->memory, pass->found, room)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for sight");
        return true;
    }
    pass->found->count = 0;
    plan_for_records(pass, pass->beliefs->items, pass->beliefs->count, nearest_threat(pass));
    plan_for_records(pass, pass->beliefs->tally.items, pass->beliefs->tally.count, NULL);
    emg_ranks_order(pass->found);
    while (pass->found->count > 0) {
        if (!can_afford_test(pass)) {
            return false;
        }
        const emg_sighting *next =
            &scratch->known.items[emg_rank_item(emg_ranks_take(pass->found))];
        add(pass, next);
        pass->scan->next = (emg_rank)next->test.body + 1;
        if (++pass->tests == EMG_LOOK_TESTS) {
            flush(pass);
        }
    }
    // What attention knows when it sifts the newcomers must not depend on hidden bodies.
    if (records > EMG_LOOK_TESTS - NEWCOMERS_AT_ONCE) {
        flush(pass);
    }
    return true;
}

// Newcomers.

static void look_at_newcomer(look *pass, uint32_t body) {
    const emg_belief facts = emg_eyes_facts(&pass->eyes, body);
    if (emg_attention_heeds(pass->attention, &facts)) {
        const emg_regard regard = emg_attention_regard(pass->attention, &facts);
        add(pass, &(emg_sighting){facts.body, emg_eyes_test(&pass->eyes, body),
                                  seconds_since(pass, emg_rate_for_newcomer(regard)),
                                  .regard = (uint8_t)regard});
        pass->tests++;
    }
}

// In a crowd the first few fill the memory, and spare the others their rays.
static bool look_at_newcomers(look *pass) {
    pass->tests = 0;
    while (pass->found->count > 0) {
        emg_rank rank = emg_ranks_take(pass->found) | NEWCOMER;
        if (pass->tests == NEWCOMERS_AT_ONCE) {
            flush(pass);
        }
        if (rank < pass->scan->next) {
            continue;
        }
        if (!can_afford_test(pass)) {
            return false;
        }
        look_at_newcomer(pass, emg_rank_item(rank));
        pass->scan->next = rank + 1;
    }
    return true;
}

// The search is paid for last, so that even the least budget gets further.
static bool look_for_newcomers(look *pass) {
    if (!can_afford_test(pass)) {
        return false;
    }
    uint32_t considered = emg_list_newcomers(&pass->eyes, pass->attention, pass->scan->rate);
    bool is_done = look_at_newcomers(pass);
    *pass->budget -= considered / BODIES_PER_RAY;
    return is_done;
}

static bool serve_scan(void *agent, void *request, int64_t *rays) {
    const emg_observer *observer = agent;
    emg_scan *scan = request;
    emg_sight *sight = observer->sensors->of[EMG_SIGHT];
    emg_sense_scratch *scratch = emg_scratch_of(observer);
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &observer->scene->minds,
                       &observer->learner);
    look pass = {.scan = scan,
                 .sight = sight,
                 .eyes = emg_eyes_unfocused(&sight->desc, sight->lens, observer),
                 .attention = &attention,
                 .beliefs = &observer->knowledge->beliefs,
                 .batch = &scratch->batch,
                 .found = &scratch->nearby.found,
                 .budget = rays,
                 .now = observer->scene->now};
    if (!can_afford_test(&pass)) {
        return false;
    }
    if (scan->request.state == EMG_ASKED) {
        scan->rate = (uint8_t)emg_schedule_begin(&sight->schedule, &sight->desc, observer);
        scan->request.state = EMG_WORKING;
        if (scan->rate >= EMG_RATE_SCAN && pass.beliefs->recollections.count > 0 &&
            emg_attention_concerns(&attention)->interests.misses) {
            emg_look_for_absences(&pass.eyes, pass.batch, rays);
        }
    }
    if (!look_at_known(&pass) || (scan->rate >= EMG_RATE_SCAN && !look_for_newcomers(&pass))) {
        return false;
    }
    if (scan->rate >= EMG_RATE_SCAN &&
        emg_feature_count(observer->scene->terrain->features, EMG_KIND_DOOR) > 0) {
        emg_look_at_doors(&pass.eyes, pass.batch, rays);
    }
    emg_schedule_finish(&sight->schedule, scan->rate, observer);
    scan->request.state = EMG_ANSWERED;
    return true;
}

void emg_finish_scans(const emg_scene *scene, const emg_lane *lane, int64_t *budget) {
    emg_batch_flush(&scene->workspace->lanes.items[lane->index]->batch, budget);
}

static void transfer_scan(void *request, emg_stream *stream) {
    emg_scan *scan = request;
    emg_stream_u64(stream, &scan->next);
    emg_stream_u8(stream, &scan->rate);
    emg_stream_check(stream, scan->rate < EMG_RATE_COUNT, "rate of a scan");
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
