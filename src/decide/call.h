// One node at work for one agent: ticking and halting it, its ports, and what goes wrong.
#ifndef EMG_DECIDE_CALL_H
#define EMG_DECIDE_CALL_H

#include "decide/brain.h"

struct emg_call {
    const emg_tick_context *context;
    const emg_node *node;
    uint64_t *memory; // zero at a start
    emg_owner owner;
    bool starting;
    bool halting;
    bool has_requests; // its callback has asked something of the body
    // After a failure all reads give zeros, so a node need only check before it acts.
    bool failed;
    char why[256];
};

static inline void emg_call_open(emg_call *call, const emg_tick_context *context, uint32_t index) {
    call->context = context;
    call->node = &context->brain->tree->nodes.items[index];
    call->memory = context->brain->block + call->node->memory;
    call->owner = index + 1;
    call->starting = false;
    call->halting = false;
    call->has_requests = false;
    call->failed = false;
}

static inline emerge_id emg_call_id(const emg_call *call) {
    return emg_id_make(EMG_KIND_CALL, call->context->slot, call->owner);
}

// What all of an agent's callbacks are told.
static inline emerge_call emg_call_describe(const emg_tick_context *context) {
    return (emerge_call){.agent = context->knowledge->self.id,
                         .user_data = context->user_data,
                         .elapsed = emg_seconds(context->elapsed)};
}

// Keeps the first cause, and returns an unset value.
emg_value emg_call_fail(emg_call *call, const char *format, ...) EMG_PRINTF(2);
void emg_call_raise_fault(const emg_call *call);

// Raises a fault if the call has failed, and returns whether it has not.
static inline bool emg_call_close(const emg_call *call) {
    if (call->failed) {
        emg_call_raise_fault(call);
    }
    return !call->failed;
}

static inline bool emg_is_result(uint32_t returned) {
    return returned >= EMERGE_RUNNING && returned <= EMERGE_SKIPPED;
}

// Raises a fault for what a callback returned, and gives the result that stands for it.
emg_result emg_refuse_result(const emg_call *call, uint32_t returned);

emg_result emg_node_tick(const emg_tick_context *context, uint32_t index);
// For a node that is running.
void emg_node_halt(const emg_tick_context *context, uint32_t index);

// Halts the node if it is running, and leaves it idle.
static inline void emg_node_reset(const emg_tick_context *context, uint32_t index) {
    emg_result *result = &emg_brain_results(context->brain)[index];
    if (*result == EMERGE_RUNNING) {
        emg_node_halt(context, index);
    }
    *result = EMERGE_IDLE;
}

// From first to last, but for `kept`, which may be 0.
void emg_reset_children(const emg_tick_context *context, uint32_t parent, uint32_t kept);

// For a node whose memory is a deadline, and whose first port a time in units of so many seconds.
bool emg_timer_has_run_out(emg_call *call, double unit);

// Ports, by their place in the node type's table.

static inline bool emg_port_is_set(const emg_call *call, uint32_t port) {
    return call->node->ports[port] != NULL;
}

// For a port that has a literal or a default, and nothing else.
static inline emg_value emg_port_literal(const emg_node *node, uint32_t port) {
    return node->ports[port]->constant;
}

// The port's literal or entry, if it has one of that type. Else NULL.
static inline const emg_value *emg_port_ready(const emg_call *call, uint32_t port, uint32_t type) {
    const emg_expression *source = call->node->ports[port];
    if (!source || source->operation > EMG_ENTRY) {
        return NULL;
    }
    const emg_value *value = source->operation == EMG_ENTRY
                                 ? &call->context->knowledge->board.items[source->slot]
                                 : &source->constant;
    return value->type == type ? value : NULL;
}

// Converted to the port's type. Text may borrow `buffer`.
emg_value emg_port_value(emg_call *call, uint32_t port, emg_text *buffer);
// The same, but an entry that is not set is no failure.
emg_value emg_port_peek(emg_call *call, uint32_t port, emg_text *buffer);
// The long ways of the calls below.
int64_t emg_port_evaluate_integer(emg_call *call, uint32_t port);
float emg_port_evaluate_real(emg_call *call, uint32_t port, float low, float high);

// This and the next three give zero for a port that is not set.
static inline int64_t emg_port_integer(emg_call *call, uint32_t port) {
    return emg_port_is_set(call, port) ? emg_port_evaluate_integer(call, port) : 0;
}

static inline emerge_id emg_port_handle(emg_call *call, uint32_t port) {
    return (emerge_id)emg_port_integer(call, port);
}

// Fails the call unless the number is from `low` to `high`.
static inline float emg_port_real(emg_call *call, uint32_t port, float low, float high) {
    const emg_value *ready = emg_port_ready(call, port, EMERGE_TYPE_REAL);
    double value = ready ? ready->real : 0;
    bool is_known = ready ? !call->failed : !emg_port_is_set(call, port);
    return is_known && value >= (double)low && value <= (double)high
               ? (float)value
               : emg_port_evaluate_real(call, port, low, high);
}

// A length, a speed or a duration.
static inline float emg_port_size(emg_call *call, uint32_t port) {
    return emg_port_real(call, port, 0, EMERGE_MAX_COORDINATE);
}

// Does nothing for a port that is not set.
void emg_port_write(emg_call *call, uint32_t port, emg_value value);

#endif
