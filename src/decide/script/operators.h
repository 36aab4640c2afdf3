// What the operators of expressions make of values.
#ifndef EMG_DECIDE_SCRIPT_OPERATORS_H
#define EMG_DECIDE_SCRIPT_OPERATORS_H

#include "decide/script/expression.h"

// The type of the result, EMERGE_TYPE_ANY if only running tells, or EMG_NO_TYPE if the operands can
// never do. A prefix operator is given its operand twice.
enum {
    EMG_NO_TYPE = 255
};
uint32_t emg_operator_type(uint32_t operation, uint32_t left, uint32_t right);
const char *emg_operator_symbol(uint32_t operation);

// For those from EMG_EQUAL on. Text is joined in `buffer`, which `left` may already borrow.
emg_value emg_operate(emg_call *call, uint32_t operation, emg_value left, emg_value right,
                      emg_text *buffer);

#endif
