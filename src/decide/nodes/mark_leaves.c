#include "decide/nodes/mark_leaves.h"

#include "decide/runtime/ports.h"
#include "know/marking.h"
#include "squad/requests.h"

enum {
    TARGET,
    TAGS,
    SHARE,
    SECONDS
};

#define MARKING_PORTS(target_flags)                                                                \
    [TARGET] = {"target", EMERGE_TYPE_HANDLE, .flags = (target_flags)},                            \
    [TAGS] = {"tags", EMERGE_TYPE_INTEGER, .flags = EMG_PORT_REQUIRED},                            \
    [SHARE] = {"share", EMERGE_TYPE_BOOLEAN, .default_value = "false"}

static const emg_port mark_ports[] = {
    MARKING_PORTS(EMG_PORT_REQUIRED), [SECONDS] = {"seconds", .type = EMERGE_TYPE_REAL}};
static const emg_port unmark_ports[] = {MARKING_PORTS(0)};

static bool tell_mates(const emg_tick_context *context, const emg_marking *marking) {
    emg_marking_order *order =
        emg_requests_have_room(context->requests, &emg_marking_request)
            ? emg_requests_add(context->requests, context->library->memory, &emg_marking_request,
                               EMG_OWNER_AGENT, context->now)
            : NULL;
    if (order) {
        order->marking = *marking;
    }
    return order != NULL;
}

static emg_result apply(emg_call *call, emg_time lapses_at) {
    const emg_tick_context *context = call->context;
    const bool has_target = emg_port_is_set(call, TARGET);
    emg_marking marking = {.lapses_at = lapses_at};
    marking.body = has_target ? emg_port_handle(call, TARGET) : EMERGE_NONE;
    marking.tags = emg_port_handle(call, TAGS);
    const bool shares = emg_port_is_true(call, SHARE) && context->hive;
    if (call->failed || (has_target && !marking.body)) {
        return EMERGE_FAILURE;
    }
    if (has_target &&
        (!emg_id_is_body(marking.body) || marking.body == context->knowledge->self.id)) {
        emg_call_fail(call, "only another body can have a mark");
    } else if (!emg_apply_marking(&context->knowledge->beliefs, context->library->memory, &marking,
                                  context->now)) {
        emg_call_fail(call, "out of memory");
    } else if (shares && !tell_mates(context, &marking)) {
        emg_call_fail(call, "the agent shares %d marks in this tick already, or memory ran out",
                      emg_marking_request.max_count);
    }
    return emg_result_of(!call->failed);
}

static emg_result mark(emg_call *call) {
    return apply(call, emg_lapse_after(emg_port_size(call, SECONDS), call->context->now));
}

static emg_result unmark(emg_call *call) {
    return apply(call, EMG_AT_ONCE);
}

emg_node_types emg_mark_leaves(void) {
    static const emg_node_type types[] = {
        {"Mark", EMG_PORTS(mark_ports), .tick = mark, .kind = EMERGE_NODE_LEAF},
        {"Unmark", EMG_PORTS(unmark_ports), .tick = unmark, .kind = EMERGE_NODE_LEAF},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
