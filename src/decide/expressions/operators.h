// The operators of expressions are defined here twice over: on types for the compiler, and on
// values for the evaluator.
#ifndef EMG_DECIDE_EXPRESSIONS_OPERATORS_H
#define EMG_DECIDE_EXPRESSIONS_OPERATORS_H

#include "decide/data/call.h"

#include <float.h>

// This returns the type of an operator's result: EMERGE_TYPE_ANY if only running tells, or
// EMG_NO_TYPE if it never takes such operands. A prefix operator is given its operand twice.
enum {
    EMG_NO_TYPE = 255
};
uint32_t emg_operator_type(uint32_t operation, uint32_t left, uint32_t right);
const char *emg_operator_symbol(uint32_t operation);

// This applies an operator from EMG_EQUAL on. Text is joined in `buffer`, which `left` may already
// borrow.
emg_value emg_operate(emg_call *call, uint32_t operation, emg_value left, emg_value right,
                      emg_text *buffer);

// This compares two values as text, or else as numbers. A value that is not set equals nothing.
bool emg_loosely_equal(emg_value a, emg_value b);

// This tells whether a comparison is true of two values whose `order` is negative, zero or
// positive.
static inline bool emg_order_satisfies(uint32_t comparison, int order) {
    enum {
        BELOW = 1,
        LEVEL = 2,
        ABOVE = 4
    };
    static const uint8_t fitting[] = {
        [EMG_EQUAL] = LEVEL,   [EMG_UNEQUAL] = BELOW | ABOVE, [EMG_LESS] = BELOW,
        [EMG_GREATER] = ABOVE, [EMG_AT_MOST] = BELOW | LEVEL, [EMG_AT_LEAST] = ABOVE | LEVEL};
    return fitting[comparison] >> ((order >= 0) + (order > 0)) & 1;
}

// Reals that are very close count as equal, as in BehaviorTree.CPP.
static inline bool emg_compare_numbers(uint32_t comparison, emg_value left, emg_value right) {
    if (left.type != EMERGE_TYPE_REAL && right.type != EMERGE_TYPE_REAL) {
        return emg_order_satisfies(comparison,
                                   (left.integer > right.integer) - (left.integer < right.integer));
    }
    double a = emg_value_number(left);
    double b = emg_value_number(right);
    bool is_close = comparison <= EMG_UNEQUAL && fabs(a - b) <= (double)FLT_EPSILON;
    return emg_order_satisfies(comparison, is_close ? 0 : (a > b) - (a < b));
}

// This tells whether an operator makes a real of operands that are numbers.
static inline bool emg_gives_real(uint32_t operation, uint32_t left) {
    return (operation >= EMG_ADD && operation <= EMG_DIVIDE && operation != EMG_JOIN) ||
           (operation == EMG_NEGATE && left == EMERGE_TYPE_REAL);
}

static inline double emg_calculate(uint32_t operation, double left, double right) {
    switch (operation) {
    case EMG_ADD:
        return left + right;
    case EMG_SUBTRACT:
        return left - right;
    case EMG_MULTIPLY:
        return left * right;
    case EMG_DIVIDE:
        return right != 0 ? left / right : (double)INFINITY;
    default:
        return -left;
    }
}

#endif
