#include "decide/data/expression.h"

const char *emg_wide_type_name(uint32_t type) {
    if (type == EMG_TYPE_PLACE) {
        return "position or handle";
    }
    return type == EMG_TYPE_VECTOR ? "position or direction" : emg_type_name(type);
}
