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
emg_node_types emg_looking_leaves(void);
emg_node_types emg_spot_nodes(void);
emg_node_types emg_cover_nodes(void);
emg_node_types emg_threat_leaves(void);
emg_node_types emg_squad_nodes(void);

// Adds a callback, or a host action if `desc` has no `tick`. The name and the ports are checked.
emerge_status emg_declare_node(emg_library *library, emg_name name, const emerge_node_desc *desc);

// The ports of a host's leaf. A refusal goes to the library's error. An unset port reads as
// EMERGE_TYPE_ANY, and text may borrow `buffer`.
emerge_status emg_host_read_port(const emg_tick_context *context, emg_owner owner, const char *name,
                                 emg_value *value, emg_text *buffer);
emerge_status emg_host_write_port(const emg_tick_context *context, emg_owner owner,
                                  const char *name, emg_value value);

static inline emg_result emg_result_of(bool succeeded) {
    return succeeded ? EMERGE_SUCCESS : EMERGE_FAILURE;
}

// Renews a node's move, and says how it stands.
emg_result emg_go(const emg_call *call, emg_move move);

// The agent's top speed if the port is not set.
float emg_port_speed(emg_call *call, uint32_t port);

// The time now, plus the seconds in a port.
static inline uint64_t emg_port_deadline(emg_call *call, uint32_t port) {
    return (uint64_t)(call->context->now + emg_time_from((double)emg_port_size(call, port)));
}

// False if the agent does not know where that is, or the call has failed. A port that is not set
// gives the agent's own place.
bool emg_port_place(emg_call *call, uint32_t port, emg_vec3 *place);

// Looks along a level direction.
void emg_look_along(const emg_call *call, emg_vec3 direction);

#define EMG_REQUESTING_LEAF .kind = EMERGE_NODE_LEAF, .requests = true

// A level heading in one word of a node's memory.
static inline uint64_t emg_pack_heading(emg_vec3 heading) {
    uint32_t bits[2];
    memcpy(bits, &heading, sizeof bits);
    return (uint64_t)bits[1] << 32 | bits[0];
}

// Where the agent faces, unless the word holds a heading.
static inline emg_vec3 emg_unpack_heading(const emg_call *call, uint64_t word) {
    const uint32_t bits[3] = {(uint32_t)word, (uint32_t)(word >> 32), 0};
    emg_vec3 heading;
    memcpy(&heading, bits, sizeof heading);
    bool is_kept = fabsf(emg_dot(heading, heading) - 1) < 0.01F;
    return is_kept ? heading : emg_self_facing(&call->context->knowledge->self);
}

#endif
