#include "decide/data/expression.h"

const char *emg_wide_type_name(uint32_t type) {
    if (type == EMG_TYPE_PLACE) {
        return "position or handle";
    }
    return type == EMG_TYPE_VECTOR ? "position or direction" : emg_type_name(type);
}

uint64_t emg_possible_tags(const emg_expression *expression) {
    if (!expression) {
        return 0;
    }
    if (expression->operation == EMG_BIT_OR) {
        return emg_possible_tags(expression->operands[0]) |
               emg_possible_tags(expression->operands[1]);
    }
    bool is_known =
        expression->operation == EMG_CONSTANT && expression->constant.type == EMERGE_TYPE_INTEGER;
    return is_known ? expression->constant.handle : UINT64_MAX;
}
