// Running expressions for one agent. What is most common is inline.
//
// Each of these fails the call where it cannot do its work. Text may borrow `buffer`.
#ifndef EMG_DECIDE_SCRIPT_EVALUATE_H
#define EMG_DECIDE_SCRIPT_EVALUATE_H

#include "decide/call.h"

typedef emg_value emg_evaluator(emg_call *call, const emg_expression *expression, emg_text *buffer);

// By operation.
extern emg_evaluator *const emg_evaluators[];

static inline emg_value emg_evaluate(emg_call *call, const emg_expression *expression,
                                     emg_text *buffer) {
    if (expression->operation == EMG_CONSTANT) {
        return expression->constant;
    }
    if (expression->operation == EMG_ENTRY) {
        const emg_value *entry = &call->context->knowledge->board.items[expression->slot];
        if (entry->type != EMERGE_TYPE_ANY) {
            return *entry;
        }
    }
    return emg_evaluators[expression->operation](call, expression, buffer);
}

emg_value emg_convert_or_fail(emg_call *call, emg_value value, uint32_t type, const char *what,
                              emg_text *buffer);

static inline emg_value emg_expect(emg_call *call, emg_value value, uint32_t type, const char *what,
                                   emg_text *buffer) {
    if (!call->failed && value.type == type) {
        return value;
    }
    if (!call->failed && value.type == EMERGE_TYPE_INTEGER && type == EMERGE_TYPE_REAL) {
        return emg_real((double)value.integer);
    }
    return emg_convert_or_fail(call, value, type, what, buffer);
}

bool emg_truth_or_fail(emg_call *call, emg_value value);

static inline bool emg_truth(emg_call *call, emg_value value) {
    return value.type == EMERGE_TYPE_BOOLEAN ? value.integer != 0 && !call->failed
                                             : emg_truth_or_fail(call, value);
}

// Runs a script. True if there is none.
static inline bool emg_port_holds(emg_call *call, uint32_t port) {
    emg_text buffer;
    const emg_expression *script = call->node->ports[port];
    return !script || emg_truth(call, emg_evaluate(call, script, &buffer));
}

emg_value emg_assign(emg_call *call, uint32_t slot, emg_value value);

#endif
