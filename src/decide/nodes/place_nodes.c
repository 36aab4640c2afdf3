#include "decide/nodes/place_nodes.h"

#include "decide/nodes/knowledge_leaves.h"
#include "decide/nodes/place_tests.h"
#include "decide/nodes/scopes.h"
#include "decide/nodes/threat_leaves.h"
#include "tactics/places/request.h"
#include "tactics/places/tests.h"

#define LONGEST_DETOUR 4.0F             // times the way to the farthest candidate
#define SHORTEST_LIMIT 50.0F            // metres of path that are always allowed
#define LEAST_INTERVAL (EMG_SECOND / 4) // between two queries, however often threats appear

enum {
    PLACE,
    FOUND,
    AMONG,
    AROUND,
    RADIUS,
    MIN_RADIUS,
    SPACING,
    RISE,
    TAGS,
    WITHOUT,
    EXCEPT,
    ATTITUDE,
    MAX_AGE,
    RANDOM,
    LOYALTY,
    CLAIM,
    REACHABLE,
    INTERVAL
};

enum {
    HAS_ANSWER,
    ASKS_AGAIN_AT,
    THREAT_COUNT, // These two describe the threats that the answer has allowed for.
    NEWEST_THREAT
};

static const char *const generators[] = {"grid", "rings", "path", "spots", "cover", "bodies", NULL};
static const emg_port find_ports[] = {
    [PLACE] = {"place", EMERGE_TYPE_POSITION, .direction = EMERGE_PORT_OUT},
    [FOUND] = {"found", EMERGE_TYPE_HANDLE, .direction = EMERGE_PORT_OUT},
    [AMONG] = {.name = "among", .choices = generators},
    [AROUND] = {"around", .type = EMG_TYPE_PLACE},
    [RADIUS] = {"radius", EMERGE_TYPE_REAL, .default_value = "15"},
    [MIN_RADIUS] = {"min_radius", .type = EMERGE_TYPE_REAL},
    [SPACING] = {"spacing", EMERGE_TYPE_REAL, .default_value = "1.5"},
    [RISE] = {"rise", EMERGE_TYPE_REAL, .default_value = "6"},
    [TAGS] = {"tags", .type = EMERGE_TYPE_INTEGER},
    [WITHOUT] = {"without", .type = EMERGE_TYPE_INTEGER},
    [EXCEPT] = {"except", .type = EMERGE_TYPE_HANDLE},
    [ATTITUDE] = {.name = "attitude", .choices = emg_attitude_words},
    [MAX_AGE] = {"max_age", .type = EMERGE_TYPE_REAL},
    [RANDOM] = {"random", .type = EMERGE_TYPE_REAL},
    [LOYALTY] = {"loyalty", .type = EMERGE_TYPE_REAL},
    [CLAIM] = {"claim", EMERGE_TYPE_BOOLEAN, .default_value = "true"},
    [REACHABLE] = {"reachable", .type = EMERGE_TYPE_BOOLEAN},
    [INTERVAL] = {"interval", .type = EMERGE_TYPE_REAL},
};

static emg_generator generator_of(const emg_expression *const *ports) {
    return ports[AMONG] ? (emg_generator)ports[AMONG]->constant.integer : EMG_AMONG_GRID;
}

// Sizes that only running can tell are checked then.
static const char *validate_sizes(const emg_expression *const *ports) {
    emg_place_query query = {.generator = (uint8_t)generator_of(ports)};
    const bool are_known = emg_literal_real(ports[RADIUS], &query.radius) &&
                           emg_literal_real(ports[MIN_RADIUS], &query.min_radius) &&
                           emg_literal_real(ports[SPACING], &query.spacing) &&
                           emg_literal_real(ports[RISE], &query.rise);
    return are_known ? emg_validate_place_query(&query) : NULL;
}

static const char *validate_ports(const emg_expression *const *ports) {
    const emg_generator among = generator_of(ports);
    if (among < EMG_AMONG_SPOTS &&
        (ports[FOUND] || ports[TAGS] || ports[WITHOUT] || ports[EXCEPT])) {
        return "takes 'found', 'tags', 'without' and 'except' only among spots, cover or bodies";
    }
    return among != EMG_AMONG_BODIES && (ports[ATTITUDE] || ports[MAX_AGE])
               ? "takes 'attitude' and 'max_age' only among bodies"
               : validate_sizes(ports);
}

static const char *validate(const emg_node *nodes, uint32_t index) {
    uint32_t tests = 0;
    EMG_EACH_CHILD (child, nodes, index) {
        tests += nodes[child].role == EMG_ROLE_TEST;
        if (nodes[child].role != EMG_ROLE_TEST && nodes[child].end != nodes[index].end) {
            return "holds its tests, and after them at most one node to run";
        }
    }
    if (nodes[index].ports[INTERVAL] && tests == nodes[index].children) {
        return "asks again only while a child runs, so with an 'interval' it needs one";
    }
    return tests > EMERGE_MAX_PLACE_TESTS ? "has at most 16 tests"
                                          : validate_ports(nodes[index].ports);
}

static void note_interests(const emg_expression *const *ports, emg_interests *interests) {
    if (generator_of(ports) == EMG_AMONG_BODIES) {
        emg_interests_seek(interests, emg_possible_tags(ports[TAGS]),
                           emg_possible_tags(ports[WITHOUT]),
                           ports[ATTITUDE] ? (uint32_t)ports[ATTITUDE]->constant.integer : 0);
        interests->seeks_another = true;
    } else if (generator_of(ports) >= EMG_AMONG_SPOTS) {
        emg_note_spot_interest(ports, interests);
    }
}

// Reading the query.

static void read_filter(emg_call *call, emg_place_query *query) {
    emg_text buffer;
    query->filter.tags = emg_port_handle(call, TAGS);
    query->filter.without = emg_port_handle(call, WITHOUT);
    query->filter.except = emg_port_peek(call, EXCEPT, &buffer).handle;
    query->filter.attitude = (uint32_t)emg_port_integer(call, ATTITUDE);
    query->filter.max_age = emg_time_from((double)emg_port_size(call, MAX_AGE));
    if (query->generator == EMG_AMONG_BODIES) {
        emg_leave_out_harmless(call->context->knowledge, &query->filter);
    }
}

static void read_extent(emg_call *call, emg_place_query *query) {
    query->radius = emg_port_size(call, RADIUS);
    query->min_radius = emg_port_size(call, MIN_RADIUS);
    query->spacing = emg_port_size(call, SPACING);
    query->rise = emg_port_size(call, RISE);
    query->longest_path =
        emg_max(LONGEST_DETOUR * (emg_distance(query->start, query->centre) + query->radius),
                SHORTEST_LIMIT);
    const char *problem = emg_validate_place_query(query);
    if (problem) {
        emg_call_fail(call, "FindPlace %s", problem);
    }
}

static emg_vec3 nearest_danger(const emg_call *call, emg_vec3 centre) {
    emg_threats threats;
    emg_call_threats(call, &threats);
    const emg_belief *nearest = emg_nearest_threat(&threats, centre, false);
    return nearest ? nearest->position : centre;
}

// The last answer is the one in the node's entry, which is saved and shifted with the blackboard.
static void add_loyalty(emg_call *call, emg_place_query *query) {
    emg_text buffer;
    const emg_value place = emg_port_peek(call, PLACE, &buffer);
    const emerge_id found = emg_port_peek(call, FOUND, &buffer).handle;
    const float usual = query->is_random ? 0 : 1;
    emg_place_test test =
        emg_weigh(EMG_TEST_LOYALTY, emg_value_vector(place),
                  emg_port_is_set(call, LOYALTY) ? emg_port_size(call, LOYALTY) : usual);
    test.body = found;
    if (test.weight > 0 && (found || place.type == EMERGE_TYPE_POSITION)) {
        emg_add_test(query, test);
    }
}

// The `max` of a test of the path replaces the limit on its length. No metre costs under a tenth.
static void add_own_tests(emg_call *call, emg_place_query *query) {
    bool takes_path = false;
    for (uint32_t i = 0; i < query->test_count; i++) {
        const emg_place_test *test = &query->tests[i];
        takes_path |= emg_expense_of(test) == EMG_PATH;
        if (test->kind == EMG_TEST_PATH_COST && test->max < EMG_BOUNDLESS) {
            query->longest_path = emg_clamp(10 * test->max, 0, EMG_BOUNDLESS);
        }
    }
    if (emg_is_among_spots(query)) {
        emg_add_test(query, emg_demand(EMG_TEST_TAGS));
    }
    if (query->claims && query->generator != EMG_AMONG_BODIES) {
        emg_add_test(query,
                     emg_demand(emg_is_among_spots(query) ? EMG_TEST_ROOM : EMG_TEST_UNCLAIMED));
    }
    const bool needs_way = emg_port_is_set(call, REACHABLE) ? emg_port_integer(call, REACHABLE) != 0
                                                            : query->generator != EMG_AMONG_BODIES;
    if (needs_way && !takes_path) {
        emg_add_test(query, emg_test_of(EMG_TEST_PATH_COST));
    }
    add_loyalty(call, query);
}

bool emg_read_place_query(emg_call *call, emg_place_query *query) {
    *query = (emg_place_query){.start = emg_call_self(call)->position,
                               .max_tests = UINT32_MAX,
                               .generator = (uint8_t)generator_of(call->node->ports),
                               .is_random = emg_port_is_set(call, RANDOM),
                               .claims = emg_port_integer(call, CLAIM) != 0};
    bool is_known = emg_port_place(call, AROUND, &query->centre);
    query->tolerance = emg_port_size(call, RANDOM);
    if (query->generator == EMG_AMONG_COVER) {
        query->danger = nearest_danger(call, query->centre);
    }
    query->draw = emg_random_next(&call->context->knowledge->random);
    read_extent(call, query);
    read_filter(call, query);
    EMG_EACH_OWN_CHILD(child, call) {
        is_known = is_known && !call->failed &&
                   (emg_nodes_of(call)[child].role != EMG_ROLE_TEST ||
                    emg_read_test(call->context, child, query));
    }
    add_own_tests(call, query);
    return is_known && !call->failed;
}

// Asking.

static bool reads_threats(const emg_call *call) {
    bool reads = generator_of(call->node->ports) == EMG_AMONG_COVER;
    EMG_EACH_OWN_CHILD(child, call) {
        const emg_node *node = &emg_nodes_of(call)[child];
        reads |= node->role == EMG_ROLE_TEST && emg_test_reads_threats(node);
    }
    return reads;
}

// Returns whether a threat has been added since the last call. Beliefs are in the order in which
// they were formed, so one that has taken another's place is last.
static bool note_threats(emg_call *call) {
    emg_threats threats;
    emg_call_threats(call, &threats);
    const emerge_id newest =
        threats.count > 0 ? threats.beliefs[threats.count - 1]->body : EMERGE_NONE;
    const bool has_new =
        threats.count > call->memory[THREAT_COUNT] ||
        (threats.count == call->memory[THREAT_COUNT] && newest != call->memory[NEWEST_THREAT]);
    call->memory[THREAT_COUNT] = threats.count;
    call->memory[NEWEST_THREAT] = newest;
    return has_new;
}

// Returns false if the query cannot be put.
static bool put_query(emg_call *call) {
    const emg_tick_context *context = call->context;
    emg_query_instance *instance = emg_open_instance(*context->tactics, context->library->memory,
                                                     context->requests, call->owner);
    if (!instance) {
        emg_call_fail(call, "out of memory");
    }
    note_threats(call);
    return instance && emg_read_place_query(call, &instance->query);
}

static emg_place_answer *answer_of(const emg_call *call) {
    return emg_requests_find(call->context->requests, &emg_place_request, call->owner);
}

// It succeeds once the node's request has an answer.
static emg_result ask(emg_call *call) {
    const emg_place_answer *answer = answer_of(call);
    if (answer && !answer->request.is_kept && emg_is_pending(&answer->request)) {
        return EMERGE_RUNNING;
    }
    emg_question question = emg_call_question(call, &emg_place_request, emg_situation_hash(call));
    if (emg_call_is_held_back(call) || !emg_port_place(call, AROUND, &question.about)) {
        return EMERGE_FAILURE;
    }
    const emg_advice advice = emg_call_consult(call, &question);
    answer = answer_of(call);
    if (advice == EMG_GO_AHEAD && answer) {
        return emg_call_answer(call, &question, &answer->request);
    }
    const bool has_asked = advice != EMG_FAIL_AT_ONCE && put_query(call) &&
                           emg_call_request(call, &emg_place_request, advice);
    return has_asked && advice == EMG_GO_AHEAD ? EMERGE_RUNNING : EMERGE_FAILURE;
}

static bool is_new(emg_call *call, const emg_place_answer *answer) {
    emg_text buffer;
    return answer->found && emg_port_is_set(call, FOUND)
               ? emg_port_peek(call, FOUND, &buffer).handle != answer->found
               : emg_distance(emg_value_vector(emg_port_peek(call, PLACE, &buffer)),
                              answer->place) > 0.01F;
}

static void hand_on_answer(emg_call *call, const emg_place_answer *answer) {
    if (is_new(call, answer)) {
        emg_reset_other_children(call, 0);
    }
    emg_port_write(call, PLACE, emg_position(answer->place));
    emg_port_write(call, FOUND, emg_handle(answer->found));
    call->memory[HAS_ANSWER] = 1;
    call->memory[ASKS_AGAIN_AT] =
        emg_port_is_set(call, INTERVAL) ? emg_port_deadline(call, INTERVAL) : EMG_NO_DEADLINE;
}

static bool is_time_to_ask(emg_call *call, const emg_place_answer *answer) {
    const emg_tick_context *context = call->context;
    return emg_timer_is_due(context, call->memory[ASKS_AGAIN_AT]) ||
           (emg_port_is_set(call, INTERVAL) &&
            emg_is_due(answer->request.asked_at + LEAST_INTERVAL, context->now) &&
            reads_threats(call) && note_threats(call));
}

// The child runs on with the last answer while the query is asked again. A deadline of 0 stands
// for that time.
static emg_result keep_answer(emg_call *call, emg_place_answer *answer) {
    if (!answer || answer->request.state == EMG_FAILED) {
        return EMERGE_FAILURE;
    }
    if (call->memory[ASKS_AGAIN_AT] == 0) {
        if (!emg_is_pending(&answer->request)) {
            hand_on_answer(call, answer);
        }
    } else if (is_time_to_ask(call, answer)) {
        call->memory[ASKS_AGAIN_AT] = 0;
        answer->request.state = EMG_ASKED;
        answer->request.asked_at = call->context->now;
        return emg_result_of(put_query(call));
    }
    return EMERGE_SUCCESS;
}

// Returns 0 if the node holds only tests.
static uint32_t child_to_run(const emg_call *call) {
    uint32_t last = 0;
    EMG_EACH_OWN_CHILD(child, call) {
        last = emg_nodes_of(call)[child].role == EMG_ROLE_TEST ? 0 : child;
    }
    return last;
}

static emg_result find_place(emg_call *call) {
    if (!emg_call_tactics(call)) {
        return EMERGE_FAILURE;
    }
    emg_result standing = call->memory[HAS_ANSWER] ? EMERGE_SUCCESS : ask(call);
    if (standing != EMERGE_SUCCESS) {
        return standing;
    }
    emg_place_answer *answer = answer_of(call);
    standing = keep_answer(call, answer);
    if (standing == EMERGE_SUCCESS &&
        emg_requests_find(call->context->requests, &emg_claim_request, call->owner)) {
        standing = emg_hold_spot(call, answer->found);
    }
    const uint32_t child = child_to_run(call);
    return standing == EMERGE_SUCCESS && child
               ? emg_call_pass_on(call, emg_node_tick(call->context, child))
               : standing;
}

emg_node_types emg_place_nodes(void) {
    static const emg_node_type type = {"FindPlace",
                                       EMG_PORTS(find_ports),
                                       .tick = find_place,
                                       .note_interests = note_interests,
                                       .validate = validate,
                                       EMG_CONTROL(0, EMG_MAX_NODES),
                                       .words = 4,
                                       .time_words = 1 << ASKS_AGAIN_AT,
                                       .handle_words = 1 << NEWEST_THREAT,
                                       .requests = true,
                                       .takes_tests = true};
    return (emg_node_types){&type, 1};
}
