#include "terrain/stepped_walks.h"

#include "base/rules.h"

#define ON_GROUND 0.005F // metres
#define ON_LINE 0.05F
#define GRAZE 0.01F // the sine of the angle within which a step goes along an edge

enum {
    FEW_STEPS = 8, // For a longer walk, one path is cheaper if it is straight.
    MOST_STEPS = 1024
};

typedef emerge_navigation_answer answer;

typedef struct stepper {
    const emerge_navigation_backend *backend;
    const emerge_navigation_query *query;
    emerge_status status;
} stepper;

// Returns whether the backend's path is the walk itself, and sets `end` to where it ends.
static bool has_straight_path(stepper *walk, emg_vec3 *end) {
    emerge_navigation_query query = *walk->query;
    emg_vec3 corners[EMERGE_MAX_PATH];
    answer path = {.size = sizeof path};
    query.flags &= EMERGE_NAVIGATION_SOUND;
    query.max_length = emg_min(1.5F * emg_distance(query.from, query.to), EMERGE_MAX_COORDINATE);
    walk->status =
        walk->backend->find_path(walk->backend->context, &query, corners, EMERGE_MAX_PATH, &path);
    bool is_straight = walk->status == EMERGE_OK && path.outcome == EMERGE_PATH_WHOLE &&
                       path.count >= 1 && path.count <= EMERGE_MAX_PATH;
    for (uint32_t i = 0; is_straight && i < path.count; i++) {
        *end = corners[i];
        is_straight = emg_distance_to_segment(emg_flat(*end), emg_flat(query.from),
                                              emg_flat(query.to)) <= ON_LINE;
    }
    return is_straight && emg_flat_distance(*end, query.to) <= ON_GROUND;
}

static bool find_ground(stepper *walk, emg_vec3 near, emg_vec3 *ground) {
    emerge_navigation_query query = *walk->query;
    answer found = {.size = sizeof found};
    query.from = near;
    query.to = near;
    if (walk->status == EMERGE_OK) {
        walk->status = walk->backend->find_ground(walk->backend->context, &query, &found);
    }
    if (found.outcome > EMERGE_PATH_WHOLE || !emg_in_bounds(found.point)) {
        walk->status = EMERGE_ERROR_ARGUMENT;
    }
    *ground = found.point;
    return walk->status == EMERGE_OK && found.outcome == EMERGE_PATH_WHOLE;
}

static bool is_closing(emg_vec3 from, emg_vec3 to, emg_vec3 ground) {
    const emg_vec3 step = emg_flat(emg_sub(to, from));
    const emg_vec3 out = emg_flat(emg_sub(to, ground));
    return emg_length(out) > 1e-4F &&
           emg_dot(step, out) > GRAZE * emg_length(out) * emg_length(step);
}

// A step that ends off the ground may have cut a corner, so `to` and `ground` are moved back to
// where it closes on the edge, which is sought by halving. If it never does, a walker that is off
// the ground already is going along its edge, or back to it.
static bool is_blocked(stepper *walk, emg_vec3 from, emg_vec3 *to, emg_vec3 *ground) {
    const float gap = emg_flat_distance(*ground, *to);
    if (gap <= ON_GROUND || is_closing(from, *to, *ground)) {
        return gap > ON_GROUND;
    }
    const emg_vec3 step = emg_sub(*to, from);
    emg_vec3 beside;
    float share = 0.5F;
    for (int parts = 4; parts <= 32; parts *= 2) {
        const emg_vec3 earlier = emg_along(from, step, share);
        const bool is_found = find_ground(walk, earlier, &beside);
        if (is_found && is_closing(from, earlier, beside)) {
            *to = earlier;
            *ground = beside;
            return true;
        }
        const bool is_on_ground = is_found && emg_flat_distance(earlier, beside) <= 1e-4F;
        share += (is_on_ground ? 1.0F : -1.0F) / (float)parts;
    }
    return !find_ground(walk, from, &beside) ||
           gap > emg_flat_distance(beside, from) + emg_length(step) / 8;
}

// The ground that is nearest to a blocked step gives the wall's normal, and a point of its line.
static answer stop_at_wall(emg_vec3 from, emg_vec3 to, emg_vec3 ground) {
    const emg_vec3 normal = emg_unit_or(emg_flat(emg_sub(ground, to)), (emg_vec3){0, 0, 0});
    const float closing = emg_dot(emg_sub(from, to), normal);
    const float room = emg_dot(emg_sub(from, ground), normal);
    const float share = closing > 0 ? emg_clamp(room / closing, 0, 1) : 0;
    return (answer){.outcome = EMERGE_PATH_PARTIAL,
                    .point = emg_along(from, emg_sub(to, from), share),
                    .normal = normal};
}

static answer take_steps(stepper *walk, float steps) {
    const emerge_navigation_query *query = walk->query;
    const emg_vec3 way = emg_flat(emg_sub(query->to, query->from));
    emg_vec3 at = query->from;
    for (int done = 0; (float)done < steps; done++) {
        emg_vec3 next = emg_along(query->from, way, (float)(done + 1) / steps);
        emg_vec3 ground;
        next.z = at.z;
        // The start may be at the height of a mouth.
        const float most_rise = done == 0 ? query->height : 2 * emg_walk_step(query->radius) + 0.5F;
        if (done == MOST_STEPS || !find_ground(walk, next, &ground) ||
            fabsf(ground.z - at.z) > most_rise) {
            return (answer){.outcome = EMERGE_PATH_PARTIAL,
                            .point = at,
                            .normal = emg_scale(way, done == 0 ? 0 : -1)};
        }
        if (is_blocked(walk, at, &next, &ground)) {
            return stop_at_wall(at, next, ground);
        }
        at = (emg_vec3){next.x, next.y, ground.z};
    }
    return (answer){.outcome = EMERGE_PATH_WHOLE, .point = at};
}

emerge_status emg_walk_in_steps(const emerge_navigation_backend *backend,
                                const emerge_navigation_query *query, answer *found) {
    stepper walk = {backend, query, EMERGE_OK};
    const float steps =
        floorf(emg_flat_distance(query->from, query->to) / emg_walk_step(query->radius)) + 1;
    if (steps > FEW_STEPS && backend->find_path && has_straight_path(&walk, &found->point)) {
        found->outcome = EMERGE_PATH_WHOLE;
    } else {
        *found = take_steps(&walk, steps);
    }
    if (found->outcome == EMERGE_PATH_WHOLE) {
        found->point = (emg_vec3){query->to.x, query->to.y, found->point.z};
        if (fabsf(found->point.z - query->to.z) > query->height) {
            found->outcome = EMERGE_PATH_PARTIAL;
        }
    }
    return walk.status;
}
