#include "decide/data/call.h"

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
    emg_stay_awake(emg_sleep_of(call));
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
