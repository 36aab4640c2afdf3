// Leaves that ask things of the body. Each renews its request on every tick, so it gets the body
// back when a deeper state lets go of it.
#include "decide/nodes/leaves.h"
#include "know/best_heading.h"
#include "know/query.h"

static float read_speed(emg_call *call, uint32_t port) {
    return emg_port_is_set(call, port) ? emg_port_size(call, port)
                                       : call->thought->actor->max_speed;
}

static emg_result stop(emg_call *call) {
    emg_actor_move_along(call->thought->actor, call->owner, (emg_vec3){0, 0, 0});
    return EMERGE_RUNNING;
}

enum {
    SPEED,
    GOAL,
    RADIUS
};

static const emg_port move_ports[] = {
    [SPEED] = {"speed", .type = EMERGE_TYPE_REAL},
    [GOAL] = {"goal", EMG_TYPE_PLACE, .flags = EMG_PORT_REQUIRED},
    [RADIUS] = {"radius", EMERGE_TYPE_REAL, .default_value = "0.5"},
};

static emg_result move_to(emg_call *call) {
    const emg_thought *thought = call->thought;
    emg_text buffer;
    emg_vec3 goal;
    float speed = read_speed(call, SPEED);
    float radius = emg_port_size(call, RADIUS);
    if (!emg_place_of(thought->knowledge, emg_port_value(call, GOAL, &buffer), &goal) ||
        call->failed) {
        return EMERGE_FAILURE;
    }
    return emg_result_of_move(emg_actor_move_to(thought->actor, &thought->knowledge->self,
                                                call->owner, goal, speed, radius));
}

enum {
    INERTIA = SPEED + 1,
    WANDER
};

static const emg_port follow_ports[] = {
    [SPEED] = {"speed", .type = EMERGE_TYPE_REAL},
    [INERTIA] = {"inertia", EMERGE_TYPE_REAL, .default_value = "0.15"},
    [WANDER] = {"wander", EMERGE_TYPE_REAL, .default_value = "0"},
};

// The last heading is kept here, as the host may turn the body slowly or not at all.
static uint64_t pack_heading(emg_vec3 heading) {
    uint32_t bits[2];
    memcpy(bits, &heading, sizeof bits);
    return (uint64_t)bits[1] << 32 | bits[0];
}

static emg_vec3 last_heading(const emg_call *call) {
    const uint32_t bits[3] = {(uint32_t)*call->memory, (uint32_t)(*call->memory >> 32), 0};
    emg_vec3 heading;
    memcpy(&heading, bits, sizeof heading);
    bool is_kept = fabsf(emg_dot(heading, heading) - 1) < 0.01F;
    return is_kept ? heading : emg_self_facing(&call->thought->knowledge->self);
}

// A random walk spreads with the root of time, so this wanders alike at any frame rate.
static emg_vec3 wander_from(emg_vec3 heading, float wander, const emg_thought *thought) {
    float most = wander * sqrtf(3 * emg_seconds(thought->elapsed));
    return emg_turn(heading, (double)emg_random_between(&thought->knowledge->random, -most, most));
}

static emg_result follow_heading(emg_call *call) {
    const emg_thought *thought = call->thought;
    float speed = read_speed(call, SPEED);
    float inertia = emg_port_real(call, INERTIA, 0, 100);
    float wander = emg_port_real(call, WANDER, 0, 100);
    emg_vec3 heading = last_heading(call);
    if (wander > 0) {
        heading = wander_from(heading, wander, thought);
    }
    heading =
        emg_best_heading(thought->knowledge, thought->compasses, thought->now, heading, inertia)
            .direction;
    *call->memory = pack_heading(heading);
    emg_actor_move_along(thought->actor, call->owner, emg_scale(heading, speed));
    return EMERGE_RUNNING;
}

static const emg_port look_ports[] = {{"target", EMG_TYPE_PLACE, .flags = EMG_PORT_REQUIRED}};

static emg_result look_at(emg_call *call) {
    const emg_knowledge *knowledge = call->thought->knowledge;
    emg_text buffer;
    emg_value target = emg_port_value(call, 0, &buffer);
    emg_vec3 point = emg_value_vector(target);
    if (target.type == EMERGE_TYPE_HANDLE) {
        const emg_belief *belief = emg_beliefs_find(&knowledge->beliefs, target.handle);
        if (!belief) {
            return EMERGE_FAILURE;
        }
        point = belief->point;
    }
    emg_actor_look_at(call->thought->actor, call->owner, point);
    return EMERGE_RUNNING;
}

static const char *const stances[] = {"stand", "crouch", "prone", NULL};
static const emg_port stance_ports[] = {
    {.name = "stance", .flags = EMG_PORT_REQUIRED, .choices = stances}};

static emg_result take_stance(emg_call *call) {
    emg_actor_take_stance(call->thought->actor, call->owner, (uint32_t)emg_port_integer(call, 0));
    return EMERGE_RUNNING;
}

emg_node_types emg_moving_leaves(void) {
#define MOVING .kind = EMERGE_NODE_LEAF, .requests = true
    static const emg_node_type types[] = {
        {"Stop", .tick = stop, MOVING},
        {"MoveTo", EMG_PORTS(move_ports), .tick = move_to, MOVING},
        {"FollowHeading", EMG_PORTS(follow_ports), .tick = follow_heading, .words = 1, MOVING},
        {"LookAt", EMG_PORTS(look_ports), .tick = look_at, MOVING},
        {"Stance", EMG_PORTS(stance_ports), .tick = take_stance, MOVING},
    };
#undef MOVING
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
