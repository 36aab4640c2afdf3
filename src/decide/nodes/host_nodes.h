// The host's callbacks and actions become node types here, so that trees use them like built-in
// ones.
#ifndef EMG_DECIDE_NODES_HOST_NODES_H
#define EMG_DECIDE_NODES_HOST_NODES_H

#include "decide/data/tick_context.h"

// This adds a callback, or a host action if `desc` has no `tick`. The caller has validated the name
// and the ports.
emerge_status emg_declare_node(emg_library *library, emg_name name, const emerge_node_desc *desc);

// The host reads and writes its own nodes' ports by name through these. A refusal goes to the
// library's error. An unset port reads as EMERGE_TYPE_ANY, and text may borrow `buffer`.
emerge_status emg_host_read_port(const emg_tick_context *context, emg_owner owner, const char *name,
                                 emg_value *value, emg_text *buffer);
emerge_status emg_host_write_port(const emg_tick_context *context, emg_owner owner,
                                  const char *name, emg_value value);

#endif
