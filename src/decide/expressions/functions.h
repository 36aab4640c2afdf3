// The parser looks up the functions that an expression may use in this list.
#ifndef EMG_DECIDE_EXPRESSIONS_FUNCTIONS_H
#define EMG_DECIDE_EXPRESSIONS_FUNCTIONS_H

#include "decide/data/expression.h"

// This returns the function with this index, or NULL past the last.
const emg_function *emg_function_at(uint32_t index);

#endif
