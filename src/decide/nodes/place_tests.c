#include "decide/nodes/place_tests.h"

#include "base/rules.h"
#include "decide/nodes/threat_leaves.h"
#include "decide/runtime/children.h"
#include "tactics/places/tests.h"

#include <emerge/area.h>

enum {
    MIN,
    MAX,
    BEST,
    WEIGHT,
    SCALE,
    CURVE,
    ABOUT, // The rest differ by the kind of test.
    SECOND,
    CHANNEL,
    MARGIN
};

static const char *const curves[] = {"linear", "square", "root", "capped", NULL};
static const char *const stances[] = {"stand", "crouch", "prone", NULL};
static const char *const channels[] = {"sight", "fire", NULL};

#define SCORING_PORTS                                                                              \
    [MIN] = {"min", .type = EMERGE_TYPE_REAL}, [MAX] = {"max", .type = EMERGE_TYPE_REAL},          \
    [BEST] = {"best", .type = EMERGE_TYPE_REAL}, [WEIGHT] = {"weight", .type = EMERGE_TYPE_REAL},  \
    [SCALE] = {"scale", EMERGE_TYPE_REAL, .default_value = "1"},                                   \
    [CURVE] = {.name = "curve", .choices = curves}
#define ABOUT_A(name) [ABOUT] = {name, .type = EMG_TYPE_PLACE}
#define SIGHT_PORTS                                                                                \
    SCORING_PORTS, ABOUT_A("from"), [SECOND] = {.name = "stance", .choices = stances},             \
                                    [CHANNEL] = {.name = "channel", .choices = channels}

static const emg_port plain_ports[] = {SCORING_PORTS};
static const emg_port distance_ports[] = {SCORING_PORTS, ABOUT_A("to")};
static const emg_port height_ports[] = {SCORING_PORTS, ABOUT_A("above")};
static const emg_port danger_ports[] = {SCORING_PORTS, ABOUT_A("target")};
static const emg_port direction_ports[] = {
    SCORING_PORTS, ABOUT_A("from"), [SECOND] = {"toward", .type = EMG_TYPE_PLACE}};
static const emg_port crowding_ports[] = {
    SCORING_PORTS,
    ABOUT_A("target"), [SECOND] = {"range", EMERGE_TYPE_REAL, .default_value = "30"}};
static const emg_port area_ports[] = {
    SCORING_PORTS, [ABOUT] = {"area", EMERGE_TYPE_INTEGER, .flags = EMG_PORT_REQUIRED}};
static const emg_port seen_ports[] = {SIGHT_PORTS};
static const emg_port hidden_ports[] = {
    SIGHT_PORTS, [MARGIN] = {"margin", EMERGE_TYPE_REAL, .default_value = "1"}};
static const emg_port fire_ports[] = {
    SCORING_PORTS, ABOUT_A("target"), [SECOND] = {.name = "stance", .choices = stances}};
static const emg_port expression_ports[] = {
    SCORING_PORTS, [ABOUT] = {"if", .flags = EMG_PORT_SCRIPT | EMG_PORT_PURE},
    [SECOND] = {"value", EMERGE_TYPE_REAL, .flags = EMG_PORT_SCRIPT | EMG_PORT_PURE}};

// The types are in the order of their kinds.
static emg_test_kind kind_of(const emg_node *node) {
    return (emg_test_kind)(node->type - emg_place_tests().items);
}

static bool has_scoring(const emg_node *node) {
    return node->ports[MIN] || node->ports[MAX] || node->ports[BEST] || node->ports[WEIGHT];
}

// With no other instruction, such a test demands yes.
static bool is_yes_or_no(emg_test_kind kind) {
    return kind == EMG_TEST_AREA || kind == EMG_TEST_SEEN || kind == EMG_TEST_HIDDEN ||
           kind == EMG_TEST_LINE_OF_FIRE;
}

static const char *validate_expression(const emg_node *node) {
    const emg_node_type *child = node->children > 0 ? node[1].type : NULL;
    if (child && (!child->callback || child->most_children > 0)) {
        return "can hold only a leaf that is the host's callback";
    }
    if ((node->ports[SECOND] != NULL) != has_scoring(node)) {
        return "needs a 'value' together with a 'min', 'max', 'best' or 'weight'";
    }
    return child || node->ports[ABOUT] || node->ports[SECOND]
               ? NULL
               : "needs an 'if', a 'value' or a child";
}

static bool is_area(int64_t area) {
    return area >= 0 && area < EMERGE_MAX_AREAS;
}

// A test that could never pass, or whose curve bends nothing, is a mistake.
static const char *validate_numbers(const emg_node *node, emg_test_kind kind) {
    const emg_expression *const *ports = node->ports;
    const bool is_share = is_yes_or_no(kind) || kind == EMG_TEST_JITTER;
    emg_place_test test = emg_test_of(kind);
    emg_literal_real(ports[MIN], &test.min);
    emg_literal_real(ports[MAX], &test.max);
    emg_literal_real(ports[BEST], &test.best);
    emg_literal_real(ports[SCALE], &test.scale);
    const float asked = emg_max(test.min, test.best);
    const emg_rule rules[] = {
        {test.min <= test.max, "has a 'min' above its 'max'"},
        {test.scale >= 1e-6F, "needs a 'scale' above 0"},
        {!is_share || asked <= 1, "measures from 0 to 1"},
        {kind != EMG_TEST_DIRECTION ||
             (asked <= 3.1416F && (test.max < 7 || test.max >= EMG_BOUNDLESS)),
         "measures radians, from 0 to pi"},
        {(!ports[CURVE] && test.scale == 1) || ports[WEIGHT] || ports[BEST],
         "needs a 'weight' or a 'best' for its 'curve' or 'scale' to count"},
        {kind != EMG_TEST_AREA || !ports[ABOUT] || ports[ABOUT]->operation != EMG_CONSTANT ||
             is_area(ports[ABOUT]->constant.integer),
         "needs an 'area' from 0 to 63"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static const char *validate(const emg_node *nodes, uint32_t index) {
    const emg_node *node = &nodes[index];
    const emg_test_kind kind = kind_of(node);
    if (!nodes[node->parent].type->takes_tests) {
        return "is a test, so it belongs directly in a FindPlace";
    }
    for (uint32_t guard = 0; node->guards && guard < EMG_GUARD_COUNT; guard++) {
        if (node->guards[guard] && guard != EMG_SKIP_IF) {
            return "is a test, so of the scripts it takes only _skipIf";
        }
    }
    const char *problem = validate_numbers(node, kind);
    if (problem || kind == EMG_TEST_EXPRESSION) {
        return problem ? problem : validate_expression(node);
    }
    return has_scoring(node) || is_yes_or_no(kind) || kind == EMG_TEST_PATH_COST
               ? NULL
               : "would do nothing: give it a 'min', 'max', 'best' or 'weight'";
}

static float read_real(emg_call *call, uint32_t port, float otherwise) {
    return emg_port_is_set(call, port) ? emg_port_real(call, port, -EMG_BOUNDLESS, EMG_BOUNDLESS)
                                       : otherwise;
}

static void read_scoring(emg_call *call, emg_place_test *test) {
    const bool demands_yes = is_yes_or_no(test->kind) && !has_scoring(call->node);
    test->has_best = emg_port_is_set(call, BEST);
    test->min = read_real(call, MIN, demands_yes ? 1 : test->min);
    test->max = read_real(call, MAX, test->max);
    test->best = read_real(call, BEST, 0);
    test->weight = read_real(call, WEIGHT, test->has_best ? 1 : 0);
    test->scale = emg_port_real(call, SCALE, 1e-6F, EMG_BOUNDLESS);
    test->curve = (uint8_t)emg_port_integer(call, CURVE);
    if (test->min > test->max) {
        emg_call_fail(call, "'min' is above 'max'");
    }
}

static bool read_target(emg_call *call, emg_place_test *test) {
    emg_fire_target target = {0};
    const bool is_known = emg_port_target(call, ABOUT, &target);
    test->body = target.body;
    test->place = target.place;
    return is_known;
}

static bool read_watchers(emg_call *call, emg_place_test *test) {
    test->watchers = emg_port_is_set(call, ABOUT) ? EMG_ONE_WATCHER : EMG_ALL_THREATS;
    return test->watchers == EMG_ALL_THREATS || read_target(call, test);
}

// From another place the angle is counted from the agent, and from the agent, from its facing.
static bool read_direction(emg_call *call, emg_place_test *test) {
    const bool is_known =
        emg_port_place(call, ABOUT, &test->place) && emg_port_place(call, SECOND, &test->toward);
    if (!emg_port_is_set(call, ABOUT) && !emg_port_is_set(call, SECOND)) {
        test->toward = emg_add(test->place, emg_self_facing(emg_call_self(call)));
    }
    return is_known;
}

static bool read_sight(emg_call *call, emg_place_test *test) {
    test->stance = (uint8_t)emg_port_integer(call, SECOND);
    test->channel = emg_port_integer(call, CHANNEL) ? EMERGE_CHANNEL_FIRE : EMERGE_CHANNEL_SIGHT;
    test->size = test->kind == EMG_TEST_HIDDEN ? emg_port_size(call, MARGIN) : 0;
    return read_watchers(call, test);
}

static bool read_area(emg_call *call, emg_place_test *test) {
    const int64_t area = emg_port_integer(call, ABOUT);
    if (!is_area(area)) {
        emg_call_fail(call, "'area' must be from 0 to %d", EMERGE_MAX_AREAS - 1);
    }
    test->size = (float)area;
    return true;
}

static bool read_subject(emg_call *call, emg_place_test *test) {
    switch (test->kind) {
    case EMG_TEST_DISTANCE:
    case EMG_TEST_HEIGHT:
        return emg_port_place(call, ABOUT, &test->place);
    case EMG_TEST_CROWDING:
        test->size = emg_port_size(call, SECOND);
        return read_target(call, test);
    case EMG_TEST_LINE_OF_FIRE:
        test->stance = (uint8_t)emg_port_integer(call, SECOND);
        return read_target(call, test);
    case EMG_TEST_PATH_DANGER:
        return read_watchers(call, test);
    case EMG_TEST_DIRECTION:
        return read_direction(call, test);
    case EMG_TEST_SEEN:
    case EMG_TEST_HIDDEN:
        return read_sight(call, test);
    case EMG_TEST_AREA:
        return read_area(call, test);
    default:
        return true;
    }
}

bool emg_test_reads_threats(const emg_node *node) {
    switch (kind_of(node)) {
    case EMG_TEST_THREAT_DISTANCE:
        return true;
    case EMG_TEST_CROWDING:
    case EMG_TEST_SEEN:
    case EMG_TEST_HIDDEN:
    case EMG_TEST_LINE_OF_FIRE:
    case EMG_TEST_PATH_DANGER:
        return !node->ports[ABOUT];
    default:
        return false;
    }
}

bool emg_read_test(const emg_tick_context *context, uint32_t node, emg_place_query *query) {
    emg_call call;
    emg_text buffer;
    emg_call_open(&call, context, node);
    const emg_expression *skip = call.node->guards ? call.node->guards[EMG_SKIP_IF] : NULL;
    if (skip && emg_to_boolean(&call, emg_evaluate(&call, skip, &buffer))) {
        return true;
    }
    if (call.node->blank_port) {
        emg_call_fail(&call, "'%s' was left blank",
                      call.node->type->ports[call.node->blank_port - 1].name);
    }
    emg_place_test test = emg_test_of(kind_of(call.node));
    test.node = (uint16_t)node;
    test.line = call.node->element->line;
    read_scoring(&call, &test);
    const bool is_known = read_subject(&call, &test);
    emg_add_test(query, test);
    emg_record_outcome(context, node, is_known && !call.failed ? EMERGE_IDLE : EMERGE_FAILURE);
    return emg_call_close(&call) && is_known;
}

static bool child_succeeds(emg_call *call) {
    const emg_result result = emg_node_tick(call->context, emg_first_child(call));
    emg_reset_other_children(call, 0);
    if (result == EMERGE_RUNNING) {
        emg_call_fail(call, "the child of a Test has to answer at once");
    }
    return result == EMERGE_SUCCESS;
}

// A snapshot names the node, so it is checked.
float emg_evaluate_test(const emg_tick_context *context, const emg_place_test *test,
                        const emerge_place_candidate *candidate) {
    const emg_tree *tree = context->brain->tree;
    if (!tree || test->node >= tree->nodes.count ||
        tree->nodes.items[test->node].type != &emg_place_tests().items[EMG_TEST_EXPRESSION]) {
        return INFINITY;
    }
    emg_call call;
    context->brain->candidate = candidate;
    emg_call_open(&call, context, test->node);
    const bool passes =
        emg_port_is_true(&call, ABOUT) && (call.node->children == 0 || child_succeeds(&call));
    const float measure = passes ? read_real(&call, SECOND, 1) : INFINITY;
    context->brain->candidate = NULL;
    return emg_call_close(&call) ? measure : NAN;
}

static emg_result never_ticked(emg_call *call) {
    (void)call;
    return EMERGE_SUCCESS;
}

#define TEST(kind_of_test, name, ports)                                                            \
    [kind_of_test] = {name,                                                                        \
                      EMG_PORTS(ports),                                                            \
                      .tick = never_ticked,                                                        \
                      .validate = validate,                                                        \
                      .kind = EMERGE_NODE_LEAF,                                                    \
                      .role = EMG_ROLE_TEST}

emg_node_types emg_place_tests(void) {
    static const emg_node_type types[] = {
        TEST(EMG_TEST_DISTANCE, "Distance", distance_ports),
        TEST(EMG_TEST_THREAT_DISTANCE, "ThreatDistance", plain_ports),
        TEST(EMG_TEST_ALLY_DISTANCE, "AllyDistance", plain_ports),
        TEST(EMG_TEST_CROWDING, "Crowding", crowding_ports),
        TEST(EMG_TEST_DIRECTION, "Direction", direction_ports),
        TEST(EMG_TEST_HEIGHT, "Height", height_ports),
        TEST(EMG_TEST_AREA, "InArea", area_ports),
        TEST(EMG_TEST_JITTER, "Jitter", plain_ports),
        [EMG_TEST_EXPRESSION] = {"Test", EMG_PORTS(expression_ports), .tick = never_ticked,
                                 .validate = validate, .kind = EMERGE_NODE_DECORATOR,
                                 .most_children = 1, .role = EMG_ROLE_TEST},
        TEST(EMG_TEST_SEEN, "Seen", seen_ports),
        TEST(EMG_TEST_HIDDEN, "Hidden", hidden_ports),
        TEST(EMG_TEST_LINE_OF_FIRE, "LineOfFire", fire_ports),
        TEST(EMG_TEST_PATH_COST, "PathCost", plain_ports),
        TEST(EMG_TEST_PATH_DANGER, "PathDanger", danger_ports),
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
