#include "tactics/cover_query.h"

#include "base/failures.h"
#include "base/rules.h"
#include "tactics/places/evaluation.h"
#include "tactics/places/report.h"
#include "tactics/places/request.h"
#include "tactics/places/tests.h"

#define RECENTLY (10 * EMG_SECOND)
#define EXPOSURE_COST 100.0F // for being seen by all other threats: more than any walk

enum {
    MOST_RIVALS = 256 // reservations that are made between a draft and its turn
};

static float fighting_range(const emg_cover_query *asked) {
    return asked->distance + asked->max_distance;
}

static void add_demands(emg_place_query *query, const emg_cover_query *asked) {
    static const emg_test_kind kinds[] = {
        EMG_TEST_TAGS,      EMG_TEST_COVER_HEIGHT, EMG_TEST_ROOM,        EMG_TEST_FACING,
        EMG_TEST_UNFLANKED, EMG_TEST_HIDDEN,       EMG_TEST_LINE_OF_FIRE};
    for (uint32_t i = 0; i < EMG_COUNT_OF(kinds) - !asked->needs_line_of_fire; i++) {
        emg_place_test test = emg_demand(kinds[i]);
        test.body = asked->target;
        test.place = asked->place;
        test.channel = EMERGE_CHANNEL_FIRE;
        emg_add_test(query, test);
    }
}

static void add_bonus(emg_place_query *query, emerge_id cover, float weight) {
    emg_place_test test = emg_weigh(EMG_TEST_LOYALTY, query->centre, weight);
    test.body = cover;
    if (cover) {
        emg_add_test(query, test);
    }
}

static void add_weights(emg_place_query *query, const emg_cover_query *asked,
                        const emg_tactician *agent) {
    const emg_tactics *tactics = agent->tactics;
    const emerge_cover_policy *policy = &tactics->policy;
    emg_place_test range = emg_weigh(EMG_TEST_DISTANCE, asked->place, policy->distance_weight);
    range.has_best = true;
    range.best = asked->distance;
    emg_place_test spread = emg_weigh(EMG_TEST_CROWDING, asked->place, -policy->spread_weight);
    spread.size = fighting_range(asked);
    emg_place_test exposure = emg_weigh(EMG_TEST_SEEN, asked->place, -EXPOSURE_COST);
    exposure.body = asked->target;
    exposure.watchers = EMG_FACED_THREATS;
    exposure.channel = EMERGE_CHANNEL_FIRE;

    emg_add_test(query, range);
    emg_add_test(query, spread);
    emg_add_test(query, exposure);
    emg_add_test(query, emg_weigh(EMG_TEST_PATH_COST, asked->place, -policy->travel_weight));
    emg_add_test(query, emg_weigh(EMG_TEST_PATH_DANGER, asked->place, -policy->danger_weight));
    add_bonus(query, tactics->last_choice, policy->loyalty);
    if (!emg_is_due(tactics->changed_at + RECENTLY, agent->now)) {
        add_bonus(query, tactics->choice_before, -policy->return_cost);
    }
}

// Runs the query up to a stage, in the lane's scratch space.
static emg_query_instance *evaluate(emg_place_run *run, const emg_tactician *agent,
                                    const emg_cover_query *asked, emg_query_stage stage) {
    emg_query_instance *instance = &agent->chooser->instance;
    instance->query = (emg_place_query){.filter = {.tags = asked->tags, .except = asked->except},
                                        .start = agent->knowledge->self.position,
                                        .centre = agent->knowledge->self.position,
                                        .danger = asked->place,
                                        .radius = asked->max_distance,
                                        .longest_path = 2 * asked->max_distance,
                                        .max_tests = agent->tactics->policy.max_tests,
                                        .generator = EMG_AMONG_COVER};
    add_demands(&instance->query, asked);
    add_weights(&instance->query, asked, agent);
    emg_instance_restart(instance);
    emg_open_run(run, agent, &instance->query);
    emg_evaluate_until(run, instance, stage, UINT64_MAX);
    return instance;
}

// A choice costs one more than its tests, or than its work if that is more.
static void choose(const emg_tactician *agent, const emg_cover_query *asked,
                   emg_cover_draft *choice) {
    emg_place_run run;
    const emg_query_instance *instance = evaluate(&run, agent, asked, EMG_FINISHED);
    const emerge_place_candidate *winner = emg_winner_of(instance);
    const uint64_t work = run.work / EMG_WORK_OF_A_TEST;
    choice->cover = winner ? winner->found : EMERGE_NONE;
    choice->tests = run.tests;
    choice->cost = 1 + (int64_t)(work > run.tests ? work : run.tests);
    if (agent->is_watched) {
        emg_report_keep(agent->tactics, agent->memory, instance, true);
    }
}

static bool take(const emg_tactician *agent, const emg_cover_query *asked, emerge_id cover) {
    emg_tactics *tactics = agent->tactics;
    if (!cover || !emg_take_spot(agent, &asked->request, cover)) {
        return false;
    }
    if (cover != tactics->last_choice) {
        tactics->choice_before = tactics->last_choice;
        tactics->last_choice = cover;
        tactics->changed_at = agent->now;
    }
    return true;
}

// A reservation made since could hold a candidate, or crowd one.
static bool is_draft_valid(const emg_tactician *agent, const emg_cover_query *asked) {
    const float margin = 1;
    const emg_cover_draft *draft = agent->draft;
    const emg_reservations *reservations = agent->reservations;
    bool is_valid = draft && draft->query == asked && reservations->ground.count == draft->ground &&
                    reservations->entries.count <= draft->reservations + MOST_RIVALS;
    for (uint32_t i = is_valid ? draft->reservations : 0;
         is_valid && i < reservations->entries.count; i++) {
        const emg_vec3 taken =
            emg_spots_find(reservations->spots, reservations->entries.items[i].spot)->position;
        is_valid =
            emg_distance(taken, asked->place) > fighting_range(asked) + margin &&
            emg_distance(taken, agent->knowledge->self.position) > asked->max_distance + margin;
    }
    return is_valid;
}

// A choice that has begun is finished.
static bool serve(void *tactician, void *request, int64_t *budget) {
    const emg_tactician *agent = tactician;
    emg_cover_query *asked = request;
    emg_cover_draft choice = {0};
    if (*budget <= 0) {
        return false;
    }
    if (is_draft_valid(agent, asked)) {
        choice = *agent->draft;
        agent->caster.lane->rays += choice.rays;
    } else {
        choose(agent, asked, &choice);
    }
    emg_request_answer(&asked->request, take(agent, asked, choice.cover));
    agent->chooser->tests += choice.tests;
    *budget -= choice.cost;
    return true;
}

uint32_t emg_foresee_covers(const emg_tactician *agent, bool counts_only) {
    uint32_t count = 0;
    EMG_EACH_REQUEST (const emg_cover_query, asked, agent->requests, &emg_cover_request) {
        if (emg_is_pending(&asked->request)) {
            emg_place_run run;
            emg_query_instance *instance = evaluate(&run, agent, asked, EMG_TESTING);
            count +=
                counts_only ? emg_count_foreseen(instance) : emg_foresee_instance(&run, instance);
        }
    }
    return count;
}

// A watched agent chooses in its turn, which keeps its reasons. So does one that meets a fault.
int64_t emg_draft_cover_choice(const emg_tactician *agent, emg_cover_draft *draft) {
    const emg_cover_query *asked = emg_requests_first(agent->requests, &emg_cover_request);
    while (asked && !emg_is_pending(&asked->request)) {
        asked = emg_request_next(&asked->request);
    }
    if (!asked || agent->is_watched) {
        return 0;
    }
    choose(agent, asked, draft);
    draft->query = agent->caster.lane->events.faults == 0 ? asked : NULL;
    draft->rays = agent->caster.lane->rays;
    draft->reservations = agent->reservations->entries.count;
    draft->ground = agent->reservations->ground.count;
    return draft->cost;
}

static void transfer(void *request, emg_stream *stream) {
    emg_cover_query *query = request;
    emg_stream_handle(stream, &query->target);
    emg_stream_handle(stream, &query->except);
    emg_stream_u64(stream, &query->tags);
    emg_stream_vec3(stream, &query->place);
    emg_stream_float(stream, &query->distance);
    emg_stream_float(stream, &query->max_distance);
    emg_stream_bool(stream, &query->needs_line_of_fire);
    emg_stream_check(stream, emg_is_size(query->distance) && emg_is_size(query->max_distance),
                     "query for cover");
}

static void shift(void *request, emg_vec3 origin) {
    emg_cover_query *query = request;
    query->place = emg_shifted(query->place, origin);
}

const emg_request_type emg_cover_request = {
    .id = 22,
    .queue = EMG_QUEUE_TACTICS,
    .size = sizeof(emg_cover_query),
    .max_count = EMERGE_MAX_CLAIMS + EMG_MAX_FAILURES,
    .retry_period = EMG_SECOND / 2,
    .is_charged = true,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};
