#include "decide/nodes/spot_picker.h"

#include "decide/nodes/scopes.h"
#include "decide/nodes/threat_leaves.h"
#include "tactics/places/evaluation.h"
#include "tactics/places/report.h"
#include "tactics/places/tests.h"

#define FIRST_RADIUS 8.0F // metres within which the nearest spot is looked for first
#define ANY_DISTANCE (4.0F * EMERGE_MAX_COORDINATE)

enum {
    SPOT,
    TAGS,
    WITHOUT,
    MAX_DISTANCE,
    NEAR,
    EXCEPT,
    PREFER
};

typedef enum preference {
    NEAREST,
    RANDOM,
    NEXT,
    STALEST
} preference;

static const char *const preferences[] = {"nearest", "random", "next", "stalest", NULL};
static const emg_port pick_ports[] = {
    [SPOT] = {"spot", EMERGE_TYPE_HANDLE, .direction = EMERGE_PORT_OUT},
    [TAGS] = {"tags", .type = EMERGE_TYPE_INTEGER},
    [WITHOUT] = {"without", .type = EMERGE_TYPE_INTEGER},
    [MAX_DISTANCE] = {"max_distance", .type = EMERGE_TYPE_REAL},
    [NEAR] = {"near", .type = EMG_TYPE_PLACE},
    [EXCEPT] = {"except", .type = EMERGE_TYPE_HANDLE},
    [PREFER] = {.name = "prefer", .choices = preferences},
};

// A spot that the hivemind has never visited is as stale as can be.
static float staleness(const void *hive, const emg_tactician *agent, const emg_place_test *test,
                       const emerge_place_candidate *candidate) {
    const emg_time visited_at = emg_last_visit(hive, candidate->found);
    (void)test;
    return visited_at < 0 ? EMG_BOUNDLESS : emg_seconds(agent->now - visited_at);
}

// Arithmetic tests only read the reservations.
static emg_tactician tactician_of(const emg_tick_context *context) {
    return (emg_tactician){.knowledge = context->knowledge,
                           .teams = context->teams,
                           .spots = context->spots,
                           .reservations = (emg_reservations *)context->reservations,
                           .judge = {staleness, context->hive},
                           .memory = context->library->memory,
                           .now = context->now,
                           .is_watched = context->watched};
}

static emerge_id choose(const emg_tactician *agent, const emg_place_query *query) {
    emg_place_run run;
    emg_open_run(&run, agent, query);
    return emg_choose_at_once(&run, NULL).found;
}

static void keep_tests(emg_place_query *query, uint32_t count, emg_place_test last) {
    query->test_count = count;
    emg_add_test(query, last);
}

// The radius grows until there is a spot within it, which is then the nearest of all.
static emerge_id choose_nearest(const emg_tactician *agent, emg_place_query *query) {
    const float limit = query->radius;
    emg_add_test(query, emg_weigh(EMG_TEST_DISTANCE, query->centre, -1));
    query->radius = emg_min(FIRST_RADIUS, limit);
    emerge_id spot = choose(agent, query);
    while (!spot && query->radius < limit) {
        const bool has_few = agent->reservations->index.pickable.points.count < 64;
        query->radius = has_few || query->radius > 1000 ? limit : emg_min(3 * query->radius, limit);
        spot = choose(agent, query);
    }
    return spot;
}

// Of the spots that were never visited, the nearest is the stalest.
static emerge_id choose_stalest(const emg_tactician *agent, emg_place_query *query) {
    const uint32_t filters = query->test_count;
    emg_place_test unvisited = emg_test_of(EMG_TEST_STALENESS);
    unvisited.min = EMG_BOUNDLESS;
    emg_add_test(query, unvisited);
    const emerge_id spot = choose_nearest(agent, query);
    if (spot) {
        return spot;
    }
    keep_tests(query, filters, emg_weigh(EMG_TEST_STALENESS, query->centre, 1));
    return choose(agent, query);
}

// An agent with no squad has the spots to itself, so the next in turn is the stalest.
static emerge_id choose_by(preference wanted, emerge_id previous, const emg_tick_context *context,
                           emg_place_query *query) {
    const emg_tactician agent = tactician_of(context);
    const bool goes_in_turn = wanted == NEXT || (wanted == STALEST && !context->hive);
    if (wanted == RANDOM) {
        query->draw = emg_random_next(&context->knowledge->random);
        emg_add_test(query, emg_weigh(EMG_TEST_JITTER, query->centre, -1));
    } else if (goes_in_turn && emg_spots_find(context->spots, previous)) {
        emg_place_test turn = emg_weigh(EMG_TEST_TURN, query->centre, -1);
        turn.body = previous;
        emg_add_test(query, turn);
    } else {
        return wanted == STALEST && context->hive ? choose_stalest(&agent, query)
                                                  : choose_nearest(&agent, query);
    }
    return choose(&agent, query);
}

// This runs the query that settled the choice once more, and keeps its candidates.
static void explain(const emg_tick_context *context, const emg_place_query *query) {
    const emg_tactician agent = tactician_of(context);
    emg_tactics *tactics = emg_tactics_open(context->tactics, agent.memory);
    emg_query_instance *report = tactics ? emg_report_open(tactics, agent.memory, false) : NULL;
    if (report) {
        emg_place_run run;
        report->query = *query;
        emg_open_run(&run, &agent, &report->query);
        emg_choose_at_once(&run, report);
    }
}

// Returns false if the node will find nothing until the spots change, wherever the agent is.
static bool any_spot_has_tags(const emg_tick_context *context, const emg_query *filter) {
    const emg_point_index *index = &context->reservations->index.pickable;
    for (uint32_t i = 0; i < index->points.count; i++) {
        if (emg_spot_fits(&context->spots->by_index.items[index->points.items[i].item], filter)) {
            return true;
        }
    }
    return false;
}

static emg_result pick_spot(emg_call *call) {
    const emg_tick_context *context = call->context;
    emg_text buffer;
    emg_place_query query;
    memset(&query, 0, offsetof(emg_place_query, tests));
    const emerge_id previous = emg_port_peek(call, SPOT, &buffer).handle;
    query.generator = EMG_AMONG_SPOTS;
    query.filter.except = emg_port_peek(call, EXCEPT, &buffer).handle;
    query.filter.tags = emg_port_handle(call, TAGS);
    query.filter.without = emg_port_handle(call, WITHOUT);
    query.radius = emg_port_size(call, MAX_DISTANCE);
    query.radius = query.radius > 0 ? query.radius : ANY_DISTANCE;
    emg_add_test(&query, emg_demand(EMG_TEST_TAGS));
    emg_add_test(&query, emg_demand(EMG_TEST_ROOM));
    const preference wanted = (preference)emg_port_integer(call, PREFER);
    const bool is_known = emg_port_place(call, NEAR, &query.centre);
    const emerge_id spot = is_known ? choose_by(wanted, previous, context, &query) : EMERGE_NONE;
    if (is_known && context->watched) {
        explain(context, &query);
    }
    if (spot || wanted == RANDOM || any_spot_has_tags(context, &query.filter)) {
        emg_stay_awake(emg_sleep_of(call));
    }
    emg_port_write(call, SPOT, emg_handle(spot));
    return emg_result_of(spot != EMERGE_NONE);
}

emg_node_types emg_spot_picker(void) {
    static const emg_node_type type = {"PickSpot",
                                       EMG_PORTS(pick_ports),
                                       .tick = pick_spot,
                                       .note_interests = emg_note_spot_interest,
                                       .kind = EMERGE_NODE_LEAF,
                                       .can_sleep = true};
    return (emg_node_types){&type, 1};
}
