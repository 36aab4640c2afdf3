#include "decide/call.h"

#include "base/text.h"
#include "decide/script/evaluate.h"

#include <stdarg.h>
#include <stdio.h>

emg_value emg_call_fail(emg_call *call, const char *format, ...) {
    if (!call->failed) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(call->why, sizeof call->why, format, arguments);
        va_end(arguments);
        call->failed = true;
    }
    return (emg_value){.type = EMERGE_TYPE_ANY};
}

void emg_call_raise_fault(const emg_call *call) {
    const emg_element *element = call->node->element;
    EMG_FAULT(call->context->events, call->context->knowledge->self.id, "%s:%u: %s: %s",
              element->file, (unsigned)element->line, emg_node_name(call->node), call->why);
}

emg_result emg_refuse_result(const emg_call *call, uint32_t returned) {
    emg_call failure;
    emg_call_open(&failure, call->context, call->node->index);
    emg_call_fail(&failure, "the callback returned %u, which is no result", (unsigned)returned);
    emg_call_raise_fault(&failure);
    return EMERGE_FAILURE;
}

// False if there is no such guard.
static bool guard_gives(emg_call *call, emg_guard guard, bool truth) {
    emg_text buffer;
    const emg_expression *script = call->node->guards[guard];
    return script && emg_truth(call, emg_evaluate(call, script, &buffer)) == truth && !call->failed;
}

// The result that a guard gives in the node's place, or EMERGE_IDLE.
static emg_result check_guards(emg_call *call) {
    if (call->node->blank_port) {
        emg_call_fail(call, "'%s' was left blank",
                      call->node->type->ports[call->node->blank_port - 1].name);
        return EMERGE_FAILURE;
    }
    if (call->starting && guard_gives(call, EMG_FAILURE_IF, true)) {
        return EMERGE_FAILURE;
    }
    if (call->starting && guard_gives(call, EMG_SUCCESS_IF, true)) {
        return EMERGE_SUCCESS;
    }
    if ((call->starting && guard_gives(call, EMG_SKIP_IF, true)) ||
        guard_gives(call, EMG_WHILE, false)) {
        return EMERGE_SKIPPED;
    }
    return call->failed ? EMERGE_FAILURE : EMERGE_IDLE;
}

static void run_afterwards(emg_call *call, emg_guard guard) {
    emg_text buffer;
    if (call->node->guards && call->node->guards[guard]) {
        call->failed = false;
        emg_evaluate(call, call->node->guards[guard], &buffer);
        emg_call_close(call);
    }
}

static void tidy_up(const emg_call *call) {
    const emg_node_type *type = call->node->type;
    for (uint32_t i = 0; i < type->words && !type->remembers; i++) {
        call->memory[i] = 0;
    }
    if (type->requests) {
        emg_actor_release(call->context->actor, call->context->requests, call->owner);
        emg_affinities_release(&call->context->knowledge->affinities, call->owner);
    }
    if (call->node->children > 0) {
        emg_reset_children(call->context, call->node->index, 0);
    }
}

EMG_NOINLINE static emg_result end_node(emg_call *call, emg_result result) {
    uint32_t index = call->node->index;
    result = emg_call_close(call) ? result : EMERGE_FAILURE;
    emg_brain_results(call->context->brain)[index] =
        result == EMERGE_SKIPPED ? EMERGE_IDLE : result;
    emg_leave_trail(call->context, index, result);
    tidy_up(call);
    if (result != EMERGE_SKIPPED && call->node->guards) {
        run_afterwards(call, result == EMERGE_SUCCESS ? EMG_AFTER_SUCCESS : EMG_AFTER_FAILURE);
        run_afterwards(call, EMG_AFTER_EITHER);
    }
    return result;
}

EMG_NOINLINE static emg_result tick_guarded(emg_call *call) {
    emg_result result = check_guards(call);
    if (result == EMERGE_IDLE) {
        return call->node->type->tick(call);
    }
    emg_node_reset(call->context, call->node->index);
    return result;
}

emg_result emg_node_tick(const emg_tick_context *context, uint32_t index) {
    emg_result *stored = &emg_brain_results(context->brain)[index];
    emg_call call;
    emg_call_open(&call, context, index);
    call.starting = *stored != EMERGE_RUNNING;
    emg_result result = call.node->guards ? tick_guarded(&call) : call.node->type->tick(&call);
    if (result != EMERGE_RUNNING || call.failed) {
        return end_node(&call, result);
    }
    *stored = EMERGE_RUNNING;
    return EMERGE_RUNNING;
}

void emg_node_halt(const emg_tick_context *context, uint32_t index) {
    emg_call call;
    emg_call_open(&call, context, index);
    call.halting = true;
    if (call.node->type->halt) {
        call.node->type->halt(&call);
    }
    emg_call_close(&call);
    tidy_up(&call);
    run_afterwards(&call, EMG_AFTER_HALT);
    emg_leave_trail(context, index, EMG_HALTED);
}

void emg_reset_children(const emg_tick_context *context, uint32_t parent, uint32_t kept) {
    const emg_node *nodes = context->brain->tree->nodes.items;
    emg_result *results = emg_brain_results(context->brain);
    EMG_EACH_CHILD (child, nodes, parent) {
        if (results[child] == EMERGE_IDLE || child == kept) {
            continue;
        }
        if (results[child] == EMERGE_RUNNING) {
            emg_node_halt(context, child);
        }
        results[child] = EMERGE_IDLE;
    }
}

bool emg_timer_has_run_out(emg_call *call, double unit) {
    emg_time now = call->context->now;
    if (call->starting) {
        *call->memory =
            (uint64_t)(now + emg_time_from((double)emg_port_real(call, 0, 0, 1e12F) * unit));
    }
    return (uint64_t)now >= *call->memory;
}

emg_value emg_port_peek(emg_call *call, uint32_t port, emg_text *buffer) {
    const emg_expression *source = call->node->ports[port];
    bool is_unset = source && source->operation == EMG_ENTRY &&
                    call->context->knowledge->board.items[source->slot].type == EMERGE_TYPE_ANY;
    return is_unset ? (emg_value){.type = EMERGE_TYPE_ANY} : emg_port_value(call, port, buffer);
}

emg_value emg_port_value(emg_call *call, uint32_t port, emg_text *buffer) {
    const emg_expression *source = call->node->ports[port];
    if (!source) {
        return (emg_value){.type = EMERGE_TYPE_ANY};
    }
    if (source->operation == EMG_CONSTANT) {
        return source->constant;
    }
    const emg_port *declared = &call->node->type->ports[port];
    return emg_expect(call, emg_evaluate(call, source, buffer), declared->type, declared->name,
                      buffer);
}

int64_t emg_port_evaluate_integer(emg_call *call, uint32_t port) {
    emg_text buffer;
    return emg_port_value(call, port, &buffer).integer;
}

EMG_NOINLINE static float refuse_real(emg_call *call, uint32_t port, float low, float high,
                                      double value) {
    emg_call_fail(call, "'%s' must be from %s to %s, but is %s", call->node->type->ports[port].name,
                  emg_real_text((double)low, 7).text, emg_real_text((double)high, 7).text,
                  emg_real_text(value, 7).text);
    return 0;
}

float emg_port_evaluate_real(emg_call *call, uint32_t port, float low, float high) {
    emg_text buffer;
    double value = emg_port_value(call, port, &buffer).real;
    return value >= (double)low && value <= (double)high
               ? (float)value
               : refuse_real(call, port, low, high, value);
}

void emg_port_write(emg_call *call, uint32_t port, emg_value value) {
    const emg_expression *entry = call->node->ports[port];
    if (entry && !call->failed) {
        emg_assign(call, entry->slot, value);
    }
}
