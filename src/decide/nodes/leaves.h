// The built-in leaves, and those that the host declares.
#ifndef EMG_DECIDE_NODES_LEAVES_H
#define EMG_DECIDE_NODES_LEAVES_H

#include "decide/call.h"

typedef struct emg_node_types {
    const emg_node_type *items;
    uint32_t count;
} emg_node_types;

emg_node_types emg_basic_leaves(void);
emg_node_types emg_moving_leaves(void);
emg_node_types emg_knowing_leaves(void);

// Adds a callback, or a host action if `desc` has no `tick`. The name and the ports are checked.
emerge_status emg_declare_node(emg_library *library, emg_name name, const emerge_node_desc *desc);

// The ports of a host's leaf. A refusal goes to the library's error. An unset port reads as
// EMERGE_TYPE_ANY, and text may borrow `buffer`.
emerge_status emg_host_read_port(const emg_thought *thought, emg_owner owner, const char *name,
                                 emg_value *value, emg_text *buffer);
emerge_status emg_host_write_port(const emg_thought *thought, emg_owner owner, const char *name,
                                  emg_value value);

static inline emg_result emg_result_of(bool succeeded) {
    return succeeded ? EMERGE_SUCCESS : EMERGE_FAILURE;
}

static inline emg_result emg_result_of_move(emg_progress progress) {
    return progress == EMG_UNDER_WAY ? EMERGE_RUNNING : emg_result_of(progress == EMG_ARRIVED);
}

#endif
