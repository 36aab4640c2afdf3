// A node asks its agent's body to move or to look through these functions. The request lasts until
// the node ends.
#ifndef EMG_DECIDE_NODES_BODY_CONTROL_H
#define EMG_DECIDE_NODES_BODY_CONTROL_H

#include "base/stance.h"
#include "decide/nodes/asking.h"
#include "decide/runtime/ports.h"

#define EMG_REQUESTING_LEAF .kind = EMERGE_NODE_LEAF, .requests = true

// This reads a speed, which is the agent's top speed if the port is not set. A limit that the host
// never chose is a fault the first time that it binds, but the node goes on.
static inline float emg_port_speed(emg_call *call, uint32_t port) {
    emg_actor *actor = call->context->actor;
    float speed = emg_port_is_set(call, port) ? emg_port_size(call, port) : actor->max_speed;
    if (speed > actor->max_speed && !actor->is_limit_known) {
        emg_call notice = *call;
        emg_call_fail(&notice, "'speed' is above the default max_speed of 5, which holds it back; "
                               "set the agent's max_speed");
        emg_call_raise_fault(&notice);
        actor->is_limit_known = true;
    }
    return speed;
}

static inline emg_vec3 emg_eye_over(const emg_self *self, emg_vec3 ground) {
    return emg_eye(ground, self->height, self->stance);
}

// This turns the eyes along a level direction.
static inline void emg_look_along(const emg_call *call, emg_vec3 direction) {
    const float metres = 10;
    const emg_self *self = &call->context->knowledge->self;
    emg_actor_look_at(call->context->actor, call->owner,
                      emg_along(emg_eye_over(self, self->position), direction, metres));
}

// This packs a level heading into one word of a node's memory.
static inline uint64_t emg_pack_heading(emg_vec3 heading) {
    uint32_t bits[2];
    memcpy(bits, &heading, sizeof bits);
    return (uint64_t)bits[1] << 32 | bits[0];
}

// A word that holds no heading unpacks as the way that the agent faces.
static inline emg_vec3 emg_unpack_heading(const emg_call *call, uint64_t word) {
    const uint32_t bits[3] = {(uint32_t)word, (uint32_t)(word >> 32), 0};
    emg_vec3 heading;
    memcpy(&heading, bits, sizeof heading);
    bool is_kept = fabsf(emg_dot(heading, heading) - 1) < 0.01F;
    return is_kept ? heading : emg_self_facing(&call->context->knowledge->self);
}

#endif
