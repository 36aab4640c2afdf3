#include "decide/compile/format_3.h"

#include "decide/nodes/decorators.h"

#include <string.h>

bool emg_is_format_3(const emg_element *element) {
    const emg_element *root = emg_root_of(element);
    return root->parent && !emg_attribute_of(root, "BTCPP_format") &&
           !emg_attribute_of(root, "emerge_format");
}

const emg_node_type *emg_format_3_type(const char **name) {
    static const char *const renamed[][2] = {{"SequenceStar", "SequenceWithMemory"},
                                             {"RetryUntilSuccesful", "RetryUntilSuccessful"}};
    for (uint32_t i = 0; i < EMG_COUNT_OF(renamed); i++) {
        *name = strcmp(*name, renamed[i][0]) == 0 ? renamed[i][1] : *name;
    }
    emg_node_types old = emg_format_3_nodes();
    for (uint32_t i = 0; i < old.count; i++) {
        if (strcmp(old.items[i].name, *name) == 0) {
            return &old.items[i];
        }
    }
    return NULL;
}

const char *emg_format_3_port_name(const char *port) {
    if (strcmp(port, "success_count") == 0) {
        return "success_threshold";
    }
    return strcmp(port, "failure_count") == 0 ? "failure_threshold" : port;
}
