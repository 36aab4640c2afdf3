#include "act/steering.h"

#include "act/avoidance.h"

#include <emerge/proximity.h>

enum {
    MOST_WALLS = 3,
    MOST_LINES = 2 * EMERGE_MAX_NEIGHBOURS + 1
};

// An agent insists once it has been held up for this long, and for a while after.
#define FORBEARANCE (EMG_SECOND / 4)

typedef struct choice {
    const emg_mover *mover;
    emg_vec3 wanted;
    float speed;
    float closing_time;
    emg_limit_line lines[MOST_LINES];
    uint32_t count;
} choice;

static void add_line(choice *options, emg_limit_line line) {
    options->lines[options->count++] = line;
}

// Finds walls by trying its best velocity, so it needs only walks of any navigation.
static emg_vec3 choose(const choice *options) {
    emg_vec3 position = options->mover->knowledge->self.position;
    emg_walker walker = emg_mover_walker(options->mover);
    emg_limit_line lines[MOST_WALLS + MOST_LINES];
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
        lines[walls] = (emg_limit_line){into_wall, emg_max(most, 0)};
    }
}

// It keeps out of the pusher's way, and shows those behind it where that takes it.
static emg_bearing give_way(choice *options, const emg_neighbour *pusher) {
    const emg_self *self = &options->mover->knowledge->self;
    float needed = emg_min(emg_length(pusher->bearing.wish), options->mover->actor->max_speed);
    options->speed = emg_max(options->speed, needed);
    add_line(options, emg_steer_clear(self, pusher, pusher->bearing.wish, 1, EMG_FORESIGHT));
    return (emg_bearing){emg_borrowed_right(pusher), choose(options), EMG_MANNER_INSISTING};
}

// Keeping apart comes before all that is listed already, and steering clear after it.
static void heed_neighbours(choice *options, const emg_bearing *own, float foresight) {
    const emg_knowledge *knowledge = options->mover->knowledge;
    const emg_neighbour *others = knowledge->neighbours.items;
    uint32_t count = knowledge->neighbours.count;
    memmove(options->lines + count, options->lines, options->count * sizeof *options->lines);
    options->count += count;
    for (uint32_t i = 0; i < count; i++) {
        const emg_bearing *theirs = &others[i].bearing;
        options->lines[i] = emg_keep_apart(&knowledge->self, &others[i], options->closing_time);
        if (own->manner != EMG_MANNER_INSISTING || theirs->manner == EMG_MANNER_FIXED) {
            float share = theirs->manner == EMG_MANNER_WALKING ? 0.5F : 1;
            add_line(options, emg_steer_clear(&knowledge->self, &others[i], others[i].velocity,
                                              share, foresight));
        }
    }
}

static void count_delay(emg_actor *actor, emg_vec3 wanted, emg_time dt) {
    bool is_held_up = emg_dot(actor->velocity, wanted) < 0.5F * emg_dot(wanted, wanted);
    emg_time delay = actor->held_up_for + (is_held_up ? dt : -dt / 2);
    delay = is_held_up && delay >= FORBEARANCE ? 3 * FORBEARANCE : delay;
    actor->held_up_for = delay > 0 ? delay : 0;
}

static emg_bearing bearing_of(const emg_mover *mover, emg_courtesy courtesy, emg_vec3 wanted) {
    const emg_actor *actor = mover->actor;
    bool is_idle = actor->move.kind == EMG_MOVE_NONE;
    if (is_idle) {
        bool makes_way = courtesy == EMG_MAKES_WAY && !emg_tickets_newest(&actor->tickets);
        return (emg_bearing){.manner = makes_way ? EMG_MANNER_IDLE : EMG_MANNER_FIXED};
    }
    bool holds_still = actor->move.kind == EMG_MOVE_ALONG && wanted.x == 0 && wanted.y == 0;
    if (courtesy == EMG_BLUNDERS || holds_still) {
        return (emg_bearing){.manner = EMG_MANNER_FIXED};
    }
    return (emg_bearing){emg_right_of_way(actor->route.began_at, mover->learner.agent), wanted,
                         actor->held_up_for >= FORBEARANCE ? EMG_MANNER_INSISTING
                                                           : EMG_MANNER_WALKING};
}

static emg_stride stride_of(const emg_mover *mover, float dt) {
    const emg_actor *actor = mover->actor;
    if (emg_move_has_place(actor->move.kind)) {
        return emg_follow_route(mover, dt);
    }
    return (emg_stride){emg_limit(actor->move.goal, actor->max_speed), INFINITY};
}

emg_bearing emg_steer(const emg_mover *mover, emg_courtesy courtesy, emg_time dt) {
    emg_actor *actor = mover->actor;
    emg_stride stride = stride_of(mover, emg_seconds(dt));
    bool has_place = emg_move_has_place(actor->move.kind);
    emg_bearing bearing = bearing_of(
        mover, has_place && actor->move_action ? EMG_BLUNDERS : courtesy, stride.velocity);
    bool is_crowded = bearing.manner != EMG_MANNER_FIXED && mover->knowledge->neighbours.count > 0;
    const emg_neighbour *pusher =
        is_crowded ? emg_find_pusher(mover->knowledge, bearing.right, stride.velocity) : NULL;
    actor->velocity = stride.velocity;
    actor->is_making_way = pusher != NULL;
    is_crowded = is_crowded && (pusher || bearing.manner != EMG_MANNER_IDLE);
    if (is_crowded || has_place) {
        choice options;
        options.mover = mover;
        options.wanted = emg_flat(stride.velocity);
        options.speed = emg_length(options.wanted);
        options.closing_time = emg_max(emg_seconds(dt), EMG_CLOSING_TIME);
        options.count = 0;
        bearing = pusher ? give_way(&options, pusher) : bearing;
        if (is_crowded) {
            heed_neighbours(&options, &bearing,
                            emg_clamp(stride.seconds_left, EMG_CLOSING_TIME, EMG_FORESIGHT));
        }
        actor->velocity = choose(&options);
    }
    if (courtesy != EMG_BLUNDERS) {
        count_delay(actor, stride.velocity, dt);
    }
    return bearing;
}
