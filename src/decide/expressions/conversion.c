#include "decide/expressions/conversion.h"

emg_value emg_convert_or_fail(emg_call *call, emg_value value, uint32_t type, const char *what,
                              emg_text *buffer) {
    if (!call->failed && emg_type_is_compatible(value.type, type)) {
        if (type == EMERGE_TYPE_STRING && value.type != type) {
            return emg_string(emg_value_text(value, buffer));
        }
        if (type >= EMG_TYPE_PLACE || emg_value_convert(&value, type)) {
            return value;
        }
    }
    emg_text text;
    return emg_call_fail(call, "'%s' needs %s, but is given the %s %s", what,
                         emg_wide_type_name(type), emg_type_name(value.type),
                         emg_value_text(value, &text));
}
