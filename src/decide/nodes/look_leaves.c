#include "decide/nodes/look_leaves.h"

#include "decide/nodes/body_control.h"
#include "decide/runtime/timers.h"

static const emg_port look_ports[] = {{"target", EMG_TYPE_PLACE, .flags = EMG_PORT_REQUIRED}};

static emg_result look_at(emg_call *call) {
    const emg_knowledge *knowledge = call->context->knowledge;
    emg_text buffer;
    emg_value target = emg_port_value(call, 0, &buffer);
    emg_vec3 point = emg_value_vector(target);
    if (target.type == EMERGE_TYPE_HANDLE) {
        const emg_belief *belief = emg_beliefs_find(&knowledge->beliefs, target.handle);
        const emg_spot *spot = emg_spots_find(call->context->spots, target.handle);
        if (!belief && !spot) {
            return EMERGE_FAILURE;
        }
        point = belief ? belief->point : emg_eye_over(&knowledge->self, spot->position);
    }
    emg_actor_look_at(call->context->actor, call->owner, point);
    return EMERGE_RUNNING;
}

static const emg_port around_ports[] = {{"seconds", EMERGE_TYPE_REAL, .default_value = "3"},
                                        {"angle", EMERGE_TYPE_REAL, .default_value = "2"}};

enum {
    DEADLINE,
    START,
    FACING
};

// The eyes sweep to the left, to the right, and back to where the agent faced.
static emg_result look_around(emg_call *call) {
    uint64_t *memory = call->memory;
    if (emg_timer_has_run_out(call, 1)) {
        return EMERGE_SUCCESS;
    }
    emg_vec3 facing = emg_unpack_heading(call, memory[FACING]);
    memory[FACING] = emg_pack_heading(facing);
    memory[START] = call->starting ? emg_timer_moment(call->context->now) : memory[START];
    double share = emg_timer_progress(call->context, memory[START], memory[DEADLINE]);
    double angle = (double)emg_port_real(call, 1, 0, 6.2832F) / 2 * emg_sin(EMG_TAU * share);
    emg_look_along(call, emg_turn(facing, angle));
    return EMERGE_RUNNING;
}

emg_node_types emg_look_leaves(void) {
    static const emg_node_type types[] = {
        {"LookAt", EMG_PORTS(look_ports), .tick = look_at, EMG_REQUESTING_LEAF},
        {"LookAround", EMG_PORTS(around_ports), .tick = look_around, .words = 3,
         .time_words = 1 << DEADLINE | 1 << START, EMG_REQUESTING_LEAF},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
