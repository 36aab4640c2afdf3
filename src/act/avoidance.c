#include "act/avoidance.h"

#define CLEARANCE 0.05F     // metres
#define YIELD_DISTANCE 1.3F // round an agent that insists, as a multiple of the summed radii

// The lowest bits of a priority count how often it can still be inherited.
enum {
    INHERITANCES = 7
};

uint64_t emg_right_of_way(emg_time waiting_since, emerge_id agent) {
    uint64_t wait_rank = ~((uint64_t)waiting_since >> 18) & ((UINT64_C(1) << 37) - 1);
    return (wait_rank << 24 | emg_id_index(agent)) << 3 | INHERITANCES;
}

uint64_t emg_inherited_priority(const emg_neighbour *yield_to) {
    return yield_to->avoidance.priority - 1;
}

// Two bodies on the very same point part in a direction that comes from the agent's id.
static emg_vec3 offset_to(const emg_self *self, const emg_neighbour *other) {
    emg_vec3 offset = emg_flat(emg_sub(other->position, self->position));
    if (emg_dot(offset, offset) > 1e-10F) {
        return offset;
    }
    return emg_scale(emg_heading((double)(emg_scramble(self->id) >> 48)), 1e-4F);
}

// Returns whether the agent, at its preferred velocity, would crowd the neighbour or be in its way.
static bool would_hinder(const emg_self *self, const emg_neighbour *other, emg_vec3 preferred) {
    emg_vec3 offset = offset_to(self, other);
    float both = self->radius + other->radius;
    emg_vec3 closing = emg_sub(preferred, other->avoidance.preferred_velocity);
    float when = emg_dot(offset, closing) / emg_max(emg_dot(closing, closing), 1e-12F);
    emg_vec3 nearest = emg_along(offset, closing, -emg_min(when, EMG_TIME_HORIZON));
    return emg_length(offset) < both * YIELD_DISTANCE ||
           (when > 0 && emg_length(nearest) < both + 2 * CLEARANCE);
}

emg_half_plane emg_leave_room(const emg_self *self, const emg_neighbour *other,
                              float radius_scale) {
    emg_vec3 offset = offset_to(self, other);
    float distance = emg_length(offset);
    return (emg_half_plane){
        emg_scale(offset, 1 / distance),
        (distance - radius_scale * YIELD_DISTANCE * (self->radius + other->radius)) /
            (2 * EMG_CLOSING_TIME)};
}

const emg_neighbour *emg_find_yield_target(const emg_knowledge *knowledge, uint64_t priority,
                                           emg_vec3 preferred) {
    const emg_neighbour *yield_to = NULL;
    for (uint32_t i = 0; i < knowledge->neighbours.count; i++) {
        const emg_neighbour *other = &knowledge->neighbours.items[i];
        if (other->avoidance.mode == EMG_AVOIDANCE_INSISTING &&
            other->avoidance.priority > priority && (other->avoidance.priority & INHERITANCES) &&
            would_hinder(&knowledge->self, other, preferred)) {
            yield_to = other;
            priority = other->avoidance.priority;
        }
    }
    return yield_to;
}

emg_half_plane emg_keep_apart(const emg_self *self, const emg_neighbour *other, float radius_scale,
                              float seconds) {
    emg_vec3 offset = offset_to(self, other);
    float distance = emg_length(offset);
    float gap = emg_max(distance - radius_scale * (self->radius + other->radius), 0);
    return (emg_half_plane){emg_scale(offset, 1 / distance), gap / 2 / seconds};
}

// The closing velocities that would bring two bodies together within `seconds` form a cone with a
// round tip, the velocity obstacle. This returns the side of it that is nearest `closing`.
static emg_half_plane nearest_side(emg_vec3 offset, float radius, emg_vec3 closing, float seconds) {
    float distance = emg_length(offset);
    emg_vec3 toward = emg_scale(offset, 1 / distance);
    if (distance <= radius) {
        return (emg_half_plane){toward, (distance - radius) / (3 * EMG_CLOSING_TIME)};
    }
    float sine = radius / distance;
    emg_vec3 to_tip = emg_sub(emg_scale(offset, 1 / seconds), closing);
    emg_vec3 inward = emg_unit_or(to_tip, toward);
    // Slowing down is no way past, so an agent on a collision course turns aside.
    if (emg_dot(inward, toward) > sine && emg_length(to_tip) > 1.5F * radius / seconds) {
        return (emg_half_plane){inward, (emg_dot(offset, inward) - radius) / seconds};
    }
    float cosine = sqrtf(1 - sine * sine);
    float side = emg_cross_z(toward, closing) > 0 ? -cosine : cosine;
    return (emg_half_plane){emg_along(emg_scale(toward, sine), emg_left_of(toward), side), 0};
}

emg_half_plane emg_steer_clear(const emg_self *self, const emg_neighbour *other, emg_vec3 velocity,
                               float share, float seconds) {
    emg_vec3 closing = emg_flat(emg_sub(self->velocity, velocity));
    emg_half_plane side = nearest_side(offset_to(self, other),
                                       self->radius + other->radius + CLEARANCE, closing, seconds);
    float excess = emg_dot(closing, side.direction) - side.limit;
    return (emg_half_plane){side.direction,
                            emg_dot(self->velocity, side.direction) - share * excess};
}

static bool has_room_beside(const emg_mover *mover, const emg_neighbour *other, emg_vec3 side) {
    emg_walker walker = emg_mover_walker(mover);
    float gap = mover->knowledge->self.radius + other->radius;
    return emg_can_walk(&walker, other->position, emg_along(other->position, side, gap));
}

emg_vec3 emg_pick_passing_side(const emg_mover *mover, const emg_neighbour *other,
                               emg_preferred_motion motion) {
    const emg_self *self = &mover->knowledge->self;
    emg_vec3 offset = offset_to(self, other);
    float distance = emg_length(offset);
    float radius = self->radius + other->radius + 2 * CLEARANCE;
    float speed = emg_length(motion.velocity);
    if (other->avoidance.mode != EMG_AVOIDANCE_FIXED ||
        !would_hinder(self, other, motion.velocity) ||
        distance - radius >= speed * motion.seconds_left) {
        return motion.velocity;
    }
    emg_vec3 toward = emg_scale(offset, 1 / distance);
    emg_vec3 near_side =
        emg_scale(emg_left_of(toward), emg_cross_z(toward, motion.velocity) > 0 ? 1 : -1);
    emg_vec3 far_side = emg_scale(near_side, -1);
    if (has_room_beside(mover, other, near_side) || !has_room_beside(mover, other, far_side)) {
        return motion.velocity;
    }
    float sine = emg_min(radius / distance, 1);
    return emg_scale(emg_along(emg_scale(far_side, sine), toward, sqrtf(1 - sine * sine)), speed);
}
