// These functions of expressions work on numbers, vectors and lists.
#ifndef EMG_DECIDE_EXPRESSIONS_PLAIN_FUNCTIONS_H
#define EMG_DECIDE_EXPRESSIONS_PLAIN_FUNCTIONS_H

#include "decide/data/expression.h"

emg_functions emg_plain_functions(void);

#endif
