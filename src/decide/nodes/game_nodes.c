#include "decide/nodes/game_nodes.h"

#include "decide/runtime/children.h"
#include "decide/runtime/timers.h"

#include <float.h>

enum {
    MAX_CHOICES = 64 // one bit of memory for each
};

static const emg_port chance_ports[] = {
    {"probability", EMERGE_TYPE_REAL, .flags = EMG_PORT_REQUIRED}};

static emg_result chance(emg_call *call) {
    float probability = call->starting ? emg_port_real(call, 0, 0, 1) : 1;
    if (call->starting && emg_random_unit(&call->context->knowledge->random) >= probability) {
        return EMERGE_FAILURE;
    }
    return emg_node_tick(call->context, emg_first_child(call));
}

static const emg_port cooldown_ports[] = {
    {"seconds", EMERGE_TYPE_REAL, .flags = EMG_PORT_REQUIRED}};

static void start_timer(emg_call *call) {
    *call->memory = emg_port_deadline(call, 0);
}

// A child that fails at once has not run, so it starts no cooldown.
static emg_result cooldown(emg_call *call) {
    if (call->starting && !emg_timer_is_due(call->context, *call->memory)) {
        return EMERGE_FAILURE;
    }
    emg_result result = emg_node_tick(call->context, emg_first_child(call));
    if (result == EMERGE_SUCCESS || (result != EMERGE_RUNNING && !call->starting)) {
        start_timer(call);
    }
    return result;
}

static const emg_port service_ports[] = {
    {"interval", EMERGE_TYPE_REAL, .flags = EMG_PORT_REQUIRED}};

static emg_result service(emg_call *call) {
    uint32_t background = emg_first_child(call);
    bool is_due = emg_timer_repeats(call, call->memory, 0);
    if (is_due || emg_result_at(call, background) == EMERGE_RUNNING) {
        emg_node_tick(call->context, background);
    }
    return emg_node_tick(call->context, emg_nodes_of(call)[background].end);
}

static double score_of(emg_call *call, uint32_t child, emg_guard guard, double otherwise) {
    const emg_expression **scripts = emg_nodes_of(call)[child].guards;
    if (!scripts || !scripts[guard]) {
        return otherwise;
    }
    emg_text buffer;
    emg_value score = emg_evaluate(call, scripts[guard], &buffer);
    return emg_expect(call, score, EMERGE_TYPE_REAL, "its child's score", &buffer).real;
}

// This returns the number of a child that has not been tried, or -1. One pass draws by weight: each
// child replaces the choice so far with the chance of its share of the weight so far.
static int choose(emg_call *call, bool at_random) {
    int chosen = -1;
    int number = -1;
    double total_or_best = at_random ? 0 : -DBL_MAX;
    EMG_EACH_OWN_CHILD(child, call) {
        if (*call->memory >> ++number & 1) {
            continue;
        }
        double score = score_of(call, child, at_random ? EMG_WEIGHT : EMG_UTILITY, at_random);
        if (at_random && score > 0) {
            total_or_best += score;
            bool wins =
                (double)emg_random_unit(&call->context->knowledge->random) * total_or_best < score;
            chosen = wins ? number : chosen;
        } else if (!at_random && score > total_or_best) {
            total_or_best = score;
            chosen = number;
        }
    }
    return call->failed ? -1 : chosen;
}

static int running_child(const emg_call *call) {
    int number = 0;
    EMG_EACH_OWN_CHILD(child, call) {
        if (emg_result_at(call, child) == EMERGE_RUNNING) {
            return number;
        }
        number++;
    }
    return -1;
}

// A selector is a fallback that chooses the order of its children.
static emg_result select_child(emg_call *call, bool at_random, bool is_reactive) {
    int number = is_reactive ? -1 : running_child(call);
    for (number = number < 0 ? choose(call, at_random) : number; number >= 0;
         number = choose(call, at_random)) {
        uint32_t child = emg_nth_child(call, (uint32_t)number);
        emg_result result = emg_node_tick(call->context, child);
        if (result == EMERGE_RUNNING || result == EMERGE_SUCCESS) {
            emg_reset_other_children(call, child);
            return result;
        }
        *call->memory |= UINT64_C(1) << number;
    }
    return EMERGE_FAILURE;
}

static emg_result select_at_random(emg_call *call) {
    return select_child(call, true, false);
}

static const emg_port utility_ports[] = {
    {"reactive", EMERGE_TYPE_BOOLEAN, .default_value = "false"}};

static emg_result select_by_utility(emg_call *call) {
    bool is_reactive = emg_port_integer(call, 0);
    *call->memory = is_reactive ? 0 : *call->memory;
    return select_child(call, false, is_reactive);
}

static const emg_port event_ports[] = {
    {"event", EMERGE_TYPE_STRING, .flags = EMG_PORT_LITERAL | EMG_PORT_REQUIRED},
    {"payload", .direction = EMERGE_PORT_OUT}};

static emg_result wait_for_event(emg_call *call) {
    emg_name name =
        emg_names_find(call->context->library->names, emg_port_literal(call->node, 0).text);
    const emg_value *event = emg_inbox_take(&call->context->brain->inbox, name);
    if (event) {
        emg_port_write(call, 1, *event);
    }
    return event ? EMERGE_SUCCESS : EMERGE_RUNNING;
}

emg_node_types emg_game_nodes(void) {
    static const emg_node_type types[] = {
        {"Chance", EMG_PORTS(chance_ports), .tick = chance, EMG_DECORATOR},
        {"Cooldown", EMG_PORTS(cooldown_ports), .tick = cooldown, .halt = start_timer, .words = 1,
         .time_words = 1, .keeps_memory = true, EMG_DECORATOR, .can_sleep = true},
        {"Service", EMG_PORTS(service_ports), .tick = service, .words = 1, .time_words = 1,
         EMG_CONTROL(2, 2), .can_sleep = true},
        {"RandomSelector", .tick = select_at_random, .words = 1, EMG_CONTROL(1, MAX_CHOICES)},
        {"UtilitySelector", EMG_PORTS(utility_ports), .tick = select_by_utility, .words = 1,
         EMG_CONTROL(1, MAX_CHOICES), .can_sleep = true},
        {"WaitForEvent", EMG_PORTS(event_ports), .tick = wait_for_event, .kind = EMERGE_NODE_LEAF,
         .can_sleep = true},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
