#include "decide/compile/interests.h"

#include "decide/expressions/knowledge_functions.h"

static bool compares_function_with_zero(const emg_expression *expression) {
    if (expression->operation != EMG_THRESHOLD || !expression->operands[0]->function) {
        return false;
    }
    emg_value threshold = expression->constant;
    return threshold.type == EMERGE_TYPE_REAL ? threshold.real == 0 : threshold.integer == 0;
}

void emg_gather_interests(const emg_expression *expression, emg_interests *interests) {
    if (compares_function_with_zero(expression)) {
        emg_expression *compared = (emg_expression *)expression->operands[0];
        compared->function = emg_function_compared_with_zero(compared->function);
    }
    if (expression->function) {
        emg_note_interests(expression, interests);
    }
    for (uint32_t i = 0; i < EMG_MAX_OPERANDS; i++) {
        if (expression->operands[i]) {
            emg_gather_interests(expression->operands[i], interests);
        }
    }
}
