#include "act/steering.h"

#include "act/avoidance.h"

enum {
    MOST_WALLS = 3,
    MOST_LINES = 2 * EMERGE_MAX_NEIGHBOURS + 2
};

// An agent that is held up first insists, then squeezes. Walking freely undoes that half as fast.
#define INSISTS_AFTER (EMG_SECOND / 4)
#define SQUEEZES_AFTER (2 * INSISTS_AFTER)
#define LONGEST_DELAY (5 * INSISTS_AFTER)

typedef struct choice {
    float radius_scale; // the share of its width that it keeps from those who can make way
    const emg_mover *mover;
    emg_vec3 wanted;
    float speed;
    float closing_time;
    emg_half_plane lines[MOST_LINES];
    uint32_t count;
} choice;

static void add_line(choice *options, emg_half_plane line) {
    options->lines[options->count++] = line;
}

// Finds walls by trying its best velocity, so it needs only walks of any navigation.
static emg_vec3 choose(const choice *options) {
    emg_vec3 position = options->mover->knowledge->self.position;
    emg_walker walker = emg_mover_walker(options->mover);
    emg_half_plane lines[MOST_WALLS + MOST_LINES];
    for (uint32_t walls = 0;; walls++) {
        memcpy(lines + walls, options->lines, options->count * sizeof *lines);
        emg_vec3 best =
            emg_nearest_allowed(lines, walls + options->count, options->wanted, options->speed);
        if (best.x == 0 && best.y == 0) {
            return best;
        }
        emerge_navigation_answer walk =
            emg_walk(&walker, position, emg_along(position, best, options->closing_time));
        // With no normal it may be inside a wall, and must be let out.
        if (walk.outcome == EMERGE_PATH_WHOLE || (walk.normal.x == 0 && walk.normal.y == 0)) {
            return best;
        }
        emg_vec3 free =
            emg_scale(emg_flat(emg_sub(walk.point, position)), 1 / options->closing_time);
        if (walls == MOST_WALLS) {
            return free;
        }
        emg_vec3 into_wall = emg_scale(walk.normal, -1);
        float most = emg_dot(free, into_wall) - 1e-3F / options->closing_time;
        lines[walls] = (emg_half_plane){into_wall, emg_max(most, 0)};
    }
}

// It keeps out of the pusher's way, and shows those behind it where that takes it.
static emg_avoidance give_way(choice *options, const emg_neighbour *pusher) {
    const emg_self *self = &options->mover->knowledge->self;
    float needed =
        emg_min(emg_length(pusher->avoidance.preferred_velocity), options->mover->actor->max_speed);
    options->speed = emg_max(options->speed, needed);
    add_line(options, emg_leave_room(self, pusher, options->radius_scale));
    add_line(options,
             emg_steer_clear(self, pusher, pusher->avoidance.preferred_velocity, 1, EMG_FORESIGHT));
    return (emg_avoidance){emg_borrowed_right(pusher), choose(options), EMG_AVOIDANCE_INSISTING};
}

// Keeping apart comes before all that is listed already, and steering clear after it.
static void heed_neighbours(choice *options, const emg_avoidance *own, float foresight) {
    const emg_knowledge *knowledge = options->mover->knowledge;
    const emg_neighbour *others = knowledge->neighbours.items;
    uint32_t count = knowledge->neighbours.count;
    memmove(options->lines + count, options->lines, options->count * sizeof *options->lines);
    options->count += count;
    for (uint32_t i = 0; i < count; i++) {
        const emg_avoidance *theirs = &others[i].avoidance;
        float radius_scale = theirs->mode == EMG_AVOIDANCE_FIXED ? 1 : options->radius_scale;
        options->lines[i] =
            emg_keep_apart(&knowledge->self, &others[i], radius_scale, options->closing_time);
        bool must_pass =
            own->mode != EMG_AVOIDANCE_INSISTING || theirs->mode == EMG_AVOIDANCE_FIXED;
        if (emg_is_at_goal(options->mover, &others[i])) {
            // Only the closing speed is limited, or it would trail its quarry for ever.
            options->lines[i].most +=
                emg_max(emg_dot(others[i].velocity, options->lines[i].direction), 0);
        } else if (must_pass) {
            float share = theirs->mode == EMG_AVOIDANCE_WALKING ? 0.5F : 1;
            add_line(options, emg_steer_clear(&knowledge->self, &others[i], others[i].velocity,
                                              share, foresight));
        }
    }
}

static void count_delay(const emg_mover *mover, emg_vec3 wanted, emg_time dt) {
    emg_actor *actor = mover->actor;
    bool is_held_up = emg_dot(actor->velocity, wanted) < 0.5F * emg_dot(wanted, wanted);
    emg_time delay = actor->held_up_for + (is_held_up ? dt : -dt / 2);
    // The jump keeps it from insisting on every other tick.
    if (is_held_up && delay >= INSISTS_AFTER && delay < SQUEEZES_AFTER) {
        delay = SQUEEZES_AFTER;
    }
    actor->held_up_for = delay < 0 ? 0 : (delay < LONGEST_DELAY ? delay : LONGEST_DELAY);
    if (actor->held_up_for == 0) {
        actor->route.waiting_since = mover->learner.now;
    }
    // One who waits its turn is not stuck.
    if (actor->is_making_way && actor->route.corners.count > 0) {
        actor->route.headway_at += dt;
    }
}

static float radius_scale_of(const emg_actor *actor, const emerge_proximity_desc *proximity) {
    float urgency = emg_seconds(actor->held_up_for - SQUEEZES_AFTER) / emg_seconds(SQUEEZES_AFTER);
    return proximity ? 1 - proximity->squeeze * emg_clamp(urgency, 0, 1) : 1;
}

static emg_avoidance avoidance_of(const emg_mover *mover, const emerge_proximity_desc *proximity,
                                  emg_vec3 wanted) {
    const emg_actor *actor = mover->actor;
    bool is_idle = actor->move.kind == EMG_MOVE_NONE;
    if (is_idle) {
        bool makes_way = proximity && proximity->makes_way && !emg_tickets_newest(&actor->tickets);
        return (emg_avoidance){.mode = makes_way ? EMG_AVOIDANCE_IDLE : EMG_AVOIDANCE_FIXED};
    }
    bool holds_still = actor->move.kind == EMG_MOVE_ALONG && wanted.x == 0 && wanted.y == 0;
    if (!proximity || holds_still) {
        return (emg_avoidance){.mode = EMG_AVOIDANCE_FIXED};
    }
    return (emg_avoidance){
        emg_right_of_way(actor->route.waiting_since, mover->learner.agent), wanted,
        actor->held_up_for >= INSISTS_AFTER ? EMG_AVOIDANCE_INSISTING : EMG_AVOIDANCE_WALKING};
}

static emg_stride stride_of(const emg_mover *mover, float dt) {
    const emg_actor *actor = mover->actor;
    if (!emg_move_has_place(actor->move.kind)) {
        return (emg_stride){emg_limit(actor->move.goal, actor->max_speed), INFINITY};
    }
    emg_stride stride = emg_follow_route(mover, dt);
    for (uint32_t i = 0; i < mover->knowledge->neighbours.count; i++) {
        stride.velocity = emg_skirt(mover, &mover->knowledge->neighbours.items[i], stride);
    }
    return stride;
}

emg_avoidance emg_steer(const emg_mover *mover, const emerge_proximity_desc *proximity,
                        emg_time dt) {
    emg_actor *actor = mover->actor;
    emg_stride stride = stride_of(mover, emg_seconds(dt));
    bool has_place = emg_move_has_place(actor->move.kind);
    emg_avoidance avoidance =
        avoidance_of(mover, has_place && actor->move_action ? NULL : proximity, stride.velocity);
    bool is_crowded =
        avoidance.mode != EMG_AVOIDANCE_FIXED && mover->knowledge->neighbours.count > 0;
    const emg_neighbour *pusher =
        is_crowded ? emg_find_pusher(mover->knowledge, avoidance.priority, stride.velocity) : NULL;
    actor->velocity = stride.velocity;
    actor->is_making_way = pusher != NULL;
    is_crowded = is_crowded && (pusher || avoidance.mode != EMG_AVOIDANCE_IDLE);
    if (is_crowded || has_place) {
        choice options;
        options.mover = mover;
        options.wanted = emg_flat(stride.velocity);
        options.speed = emg_length(options.wanted);
        options.closing_time = emg_max(emg_seconds(dt), EMG_CLOSING_TIME);
        options.radius_scale = radius_scale_of(actor, proximity);
        options.count = 0;
        avoidance = pusher ? give_way(&options, pusher) : avoidance;
        if (is_crowded) {
            heed_neighbours(&options, &avoidance,
                            emg_clamp(stride.seconds_left, EMG_CLOSING_TIME, EMG_FORESIGHT));
        }
        actor->velocity = choose(&options);
    }
    if (proximity) {
        count_delay(mover, stride.velocity, dt);
    }
    return avoidance;
}
