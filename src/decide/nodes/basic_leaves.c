// Leaves that compute, wait and tell.
#include "decide/nodes/leaves.h"

static emg_result succeed(emg_call *call) {
    (void)call;
    return EMERGE_SUCCESS;
}

static emg_result fail(emg_call *call) {
    (void)call;
    return EMERGE_FAILURE;
}

static const emg_port script_ports[] = {
    {.name = "code", .flags = EMG_PORT_SCRIPT | EMG_PORT_REQUIRED}};

static emg_result run_script(emg_call *call) {
    emg_text buffer;
    emg_port_value(call, 0, &buffer);
    return EMERGE_SUCCESS;
}

static emg_result test_script(emg_call *call) {
    return emg_result_of(emg_port_holds(call, 0));
}

static const emg_port wait_ports[] = {{"seconds", EMERGE_TYPE_REAL, .flags = EMG_PORT_REQUIRED}};

static emg_result pass_time(emg_call *call) {
    emg_time now = call->thought->now;
    if (call->starting) {
        *call->memory = (uint64_t)(now + emg_time_from((double)emg_port_size(call, 0)));
    }
    return (uint64_t)now >= *call->memory ? EMERGE_SUCCESS : EMERGE_RUNNING;
}

enum {
    EVENT,
    OTHER,
    POSITION,
    VALUE
};

static const emg_port raise_ports[] = {
    [EVENT] = {"event", EMERGE_TYPE_STRING, .flags = EMG_PORT_REQUIRED},
    [OTHER] = {"other", .type = EMERGE_TYPE_HANDLE},
    [POSITION] = {"position", .type = EMERGE_TYPE_POSITION},
    [VALUE] = {"value", .type = EMERGE_TYPE_REAL},
};

static emg_result raise_event(emg_call *call) {
    emg_text buffer;
    emerge_event event = {.type = EMERGE_EVENT_RAISED, .agent = call->thought->knowledge->self.id};
    event.other = emg_port_handle(call, OTHER);
    event.position = emg_value_vector(emg_port_value(call, POSITION, &buffer));
    event.value = emg_port_real(call, VALUE, -1e30F, 1e30F);
    emg_value name = emg_port_value(call, EVENT, &buffer);
    if (!call->failed) {
        emg_events_raise(call->thought->events, &event, name.text);
    }
    return EMERGE_SUCCESS;
}

emg_node_types emg_basic_leaves(void) {
    static const emg_node_type types[] = {
        {"AlwaysSuccess", .tick = succeed, .kind = EMERGE_NODE_LEAF},
        {"AlwaysFailure", .tick = fail, .kind = EMERGE_NODE_LEAF},
        {"Script", EMG_PORTS(script_ports), .tick = run_script, .kind = EMERGE_NODE_LEAF},
        {"ScriptCondition", EMG_PORTS(script_ports), .tick = test_script, .kind = EMERGE_NODE_LEAF},
        {"Wait", EMG_PORTS(wait_ports), .tick = pass_time, .kind = EMERGE_NODE_LEAF, .words = 1},
        {"RaiseEvent", EMG_PORTS(raise_ports), .tick = raise_event, .kind = EMERGE_NODE_LEAF},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
