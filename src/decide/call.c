#include "decide/call.h"

#include "base/text.h"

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

bool emg_call_close(const emg_call *call) {
    if (call->failed) {
        const emg_element *element = call->node->element;
        EMG_FAULT(call->thought->events, call->thought->knowledge->self.id, "%s:%u: %s: %s",
                  element->file, (unsigned)element->line, emg_node_name(call->node), call->why);
    }
    return !call->failed;
}

static void tidy_up(const emg_call *call) {
    const emg_node_type *type = call->node->type;
    for (uint32_t i = 0; i < type->words; i++) {
        call->memory[i] = 0;
    }
    if (type->requests) {
        emg_actor_release(call->thought->actor, call->owner);
        emg_affinities_release(&call->thought->knowledge->affinities, call->owner);
    }
}

emg_result emg_node_tick(const emg_thought *thought, uint32_t index) {
    emg_result *result = &emg_brain_results(thought->brain)[index];
    emg_call call;
    emg_call_open(&call, thought, index);
    call.starting = *result != EMERGE_RUNNING;
    emg_result returned = call.node->type->tick(&call);
    *result = emg_call_close(&call) ? returned : EMERGE_FAILURE;
    if (*result != EMERGE_RUNNING) {
        tidy_up(&call);
    }
    return *result;
}

void emg_node_reset(const emg_thought *thought, uint32_t index) {
    emg_result *result = &emg_brain_results(thought->brain)[index];
    if (*result == EMERGE_RUNNING) {
        emg_call call;
        emg_call_open(&call, thought, index);
        if (call.node->type->halt) {
            call.node->type->halt(&call);
        }
        emg_call_close(&call);
        tidy_up(&call);
    }
    *result = EMERGE_IDLE;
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

int64_t emg_port_integer(emg_call *call, uint32_t port) {
    emg_text buffer;
    return emg_port_value(call, port, &buffer).integer;
}

emerge_id emg_port_handle(emg_call *call, uint32_t port) {
    return (emerge_id)emg_port_integer(call, port);
}

float emg_port_real(emg_call *call, uint32_t port, float low, float high) {
    emg_text buffer;
    double value = emg_port_value(call, port, &buffer).real;
    if (value >= (double)low && value <= (double)high) {
        return (float)value;
    }
    emg_call_fail(call, "'%s' must be from %s to %s, but is %s", call->node->type->ports[port].name,
                  emg_real_text((double)low, 7).text, emg_real_text((double)high, 7).text,
                  emg_real_text(value, 7).text);
    return 0;
}

float emg_port_size(emg_call *call, uint32_t port) {
    return emg_port_real(call, port, 0, EMERGE_MAX_COORDINATE);
}

bool emg_port_holds(emg_call *call, uint32_t port) {
    emg_text buffer;
    const emg_expression *script = call->node->ports[port];
    return !script || emg_truth(call, emg_evaluate(call, script, &buffer));
}

void emg_port_write(emg_call *call, uint32_t port, emg_value value) {
    const emg_expression *entry = call->node->ports[port];
    if (entry && !call->failed) {
        emg_assign(call, entry->slot, value);
    }
}
