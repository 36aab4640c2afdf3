#include "decide/expressions/operators.h"

#include "base/text.h"
#include "decide/expressions/conversion.h"

const char *emg_operator_symbol(uint32_t operation) {
    static const char *const symbols[] = {
        [EMG_OR] = "||",      [EMG_AND] = "&&",       [EMG_EQUAL] = "==",   [EMG_UNEQUAL] = "!=",
        [EMG_LESS] = "<",     [EMG_GREATER] = ">",    [EMG_AT_MOST] = "<=", [EMG_AT_LEAST] = ">=",
        [EMG_BIT_OR] = "|",   [EMG_BIT_XOR] = "^",    [EMG_BIT_AND] = "&",  [EMG_ADD] = "+",
        [EMG_SUBTRACT] = "-", [EMG_JOIN] = "..",      [EMG_MULTIPLY] = "*", [EMG_DIVIDE] = "/",
        [EMG_NEGATE] = "-",   [EMG_COMPLEMENT] = "~", [EMG_NOT] = "!"};
    return symbols[operation];
}

static bool is_comparison(uint32_t operation) {
    return operation >= EMG_EQUAL && operation <= EMG_AT_LEAST;
}

static bool is_text_or_number(uint32_t type) {
    return type == EMERGE_TYPE_STRING || emg_type_is_number(type);
}

static uint32_t vector_type(uint32_t operation, uint32_t left, uint32_t right) {
    bool adds = operation == EMG_ADD;
    bool moves = adds || operation == EMG_SUBTRACT;
    if (moves && emg_type_is_vector(left) && right == EMERGE_TYPE_DIRECTION) {
        return left;
    }
    if (adds && left == EMERGE_TYPE_DIRECTION && right == EMERGE_TYPE_POSITION) {
        return right;
    }
    bool scales = (operation == EMG_MULTIPLY || operation == EMG_DIVIDE) &&
                  left == EMERGE_TYPE_DIRECTION && emg_type_is_number(right);
    bool scales_right =
        operation == EMG_MULTIPLY && emg_type_is_number(left) && right == EMERGE_TYPE_DIRECTION;
    bool spans = operation == EMG_SUBTRACT && left == EMERGE_TYPE_POSITION && right == left;
    bool reverses = operation == EMG_NEGATE && left == EMERGE_TYPE_DIRECTION;
    return scales || scales_right || spans || reverses ? EMERGE_TYPE_DIRECTION : EMG_NO_TYPE;
}

uint32_t emg_operator_type(uint32_t operation, uint32_t left, uint32_t right) {
    bool is_test = is_comparison(operation) || operation <= EMG_AND || operation == EMG_NOT;
    if (left == EMERGE_TYPE_ANY || right == EMERGE_TYPE_ANY) {
        return is_test ? EMERGE_TYPE_BOOLEAN : EMERGE_TYPE_ANY;
    }
    bool is_plain = is_text_or_number(left) && is_text_or_number(right);
    if (is_comparison(operation)) {
        bool is_equality = operation <= EMG_UNEQUAL && left == right && left != EMERGE_TYPE_LIST;
        return is_plain || is_equality ? EMERGE_TYPE_BOOLEAN : EMG_NO_TYPE;
    }
    if (is_test) {
        return EMERGE_TYPE_BOOLEAN;
    }
    if (operation == EMG_JOIN ||
        (operation == EMG_ADD && left == EMERGE_TYPE_STRING && right == left)) {
        return is_plain ? EMERGE_TYPE_STRING : EMG_NO_TYPE;
    }
    if (emg_type_is_number(left) && emg_type_is_number(right)) {
        return emg_gives_real(operation, left) ? EMERGE_TYPE_REAL : EMERGE_TYPE_INTEGER;
    }
    return vector_type(operation, left, right);
}

static double number_of(emg_call *call, emg_value value) {
    if (value.type != EMERGE_TYPE_STRING) {
        return emg_value_number(value);
    }
    double number = 0;
    if (!emg_read_real(value.text, &number)) {
        emg_call_fail(call, "'%s' is compared with a number, but is none", value.text);
    }
    return number;
}

// Values that have no order, such as vectors, are only ever tested for equality.
static bool compare(emg_call *call, uint32_t operation, emg_value left, emg_value right) {
    if (left.type == right.type && left.type == EMERGE_TYPE_STRING) {
        return emg_order_satisfies(operation, strcmp(left.text, right.text));
    }
    if (emg_type_is_vector(left.type)) {
        return emg_order_satisfies(operation, left.xy[0] != right.xy[0] ||
                                                  left.xy[1] != right.xy[1] || left.z != right.z);
    }
    if (left.type != EMERGE_TYPE_STRING && right.type != EMERGE_TYPE_STRING) {
        return emg_compare_numbers(operation, left, right);
    }
    double a = number_of(call, left);
    double b = number_of(call, right);
    if (left.type == EMERGE_TYPE_REAL || right.type == EMERGE_TYPE_REAL) {
        return emg_compare_numbers(operation, emg_real(a), emg_real(b));
    }
    return emg_order_satisfies(operation, (a > b) - (a < b));
}

static emg_value on_integers(emg_call *call, uint32_t operation, emg_value left, emg_value right) {
    if (!emg_value_convert(&left, EMERGE_TYPE_INTEGER) ||
        !emg_value_convert(&right, EMERGE_TYPE_INTEGER)) {
        return emg_call_fail(call, "'%s' takes whole numbers", emg_operator_symbol(operation));
    }
    switch (operation) {
    case EMG_BIT_OR:
        return emg_integer(left.integer | right.integer);
    case EMG_BIT_XOR:
        return emg_integer(left.integer ^ right.integer);
    case EMG_BIT_AND:
        return emg_integer(left.integer & right.integer);
    case EMG_COMPLEMENT:
        return emg_integer(~left.integer);
    default:
        return emg_integer((int64_t)(0 - (uint64_t)left.integer));
    }
}

static double component(emg_value value, int axis) {
    if (!emg_type_is_vector(value.type)) {
        return emg_value_number(value);
    }
    return (double)(axis < 2 ? value.xy[axis] : value.z);
}

static emg_value on_vectors(uint32_t operation, emg_value left, emg_value right, uint32_t type) {
    float parts[3];
    for (int axis = 0; axis < 3; axis++) {
        double part = emg_calculate(operation, component(left, axis), component(right, axis));
        parts[axis] = fabs(part) <= EMERGE_MAX_COORDINATE ? (float)part : INFINITY;
    }
    return emg_value_unpack(type, parts);
}

static emg_value join(emg_call *call, emg_value left, emg_value right, emg_text *buffer) {
    emg_text other;
    const char *start = emg_value_text(left, left.type == EMERGE_TYPE_STRING ? &other : buffer);
    const char *end = emg_value_text(right, &other);
    size_t start_length = strlen(start);
    size_t end_length = strlen(end);
    if (start_length + end_length > EMERGE_MAX_STRING) {
        return emg_call_fail(call, "a string has at most %d bytes", EMERGE_MAX_STRING);
    }
    memmove(buffer->bytes, start, start_length);
    memcpy(buffer->bytes + start_length, end, end_length + 1);
    return emg_string(buffer->bytes);
}

emg_value emg_operate(emg_call *call, uint32_t operation, emg_value left, emg_value right,
                      emg_text *buffer) {
    uint32_t type = emg_operator_type(operation, left.type, right.type);
    if (call->failed || type == EMG_NO_TYPE) {
        return emg_call_fail(call, "'%s' does not take %s and %s", emg_operator_symbol(operation),
                             emg_type_name(left.type), emg_type_name(right.type));
    }
    if (type == EMERGE_TYPE_BOOLEAN) {
        return emg_boolean(operation == EMG_NOT ? !emg_to_boolean(call, left)
                                                : compare(call, operation, left, right));
    }
    if (type == EMERGE_TYPE_STRING) {
        return join(call, left, right, buffer);
    }
    if (type == EMERGE_TYPE_INTEGER) {
        return on_integers(call, operation, left, right);
    }
    emg_value result =
        type == EMERGE_TYPE_REAL
            ? emg_real(emg_calculate(operation, component(left, 0), component(right, 0)))
            : on_vectors(operation, left, right, type);
    if (!emg_value_is_valid(result)) {
        return emg_call_fail(call, "'%s' divides by zero, or its result is too large",
                             emg_operator_symbol(operation));
    }
    return result;
}

static bool as_number(emg_value value, double *number) {
    if (emg_type_is_number(value.type)) {
        *number = emg_value_number(value);
        return true;
    }
    return value.type == EMERGE_TYPE_STRING && emg_read_real(value.text, number);
}

bool emg_loosely_equal(emg_value a, emg_value b) {
    emg_text texts[2];
    double numbers[2];
    if (!a.type || !b.type) {
        return false;
    }
    return strcmp(emg_value_text(a, &texts[0]), emg_value_text(b, &texts[1])) == 0 ||
           (as_number(a, &numbers[0]) && as_number(b, &numbers[1]) &&
            fabs(numbers[0] - numbers[1]) <= (double)FLT_EPSILON);
}
