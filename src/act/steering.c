#include "act/steering.h"

#include "act/arrival.h"
#include "act/avoidance.h"
#include "act/barriers.h"
#include "act/detours.h"
#include "act/right_of_way.h"
#include "act/station_keeping.h"

#include <float.h>

enum {
    MOST_WALLS = 3,
    MOST_PLANES = 4 * EMERGE_MAX_NEIGHBOURS
};

// An agent that is held up first insists, then squeezes if it may. Walking freely undoes that half
// as fast.
#define INSISTS_AFTER (EMG_SECOND / 4)
#define SQUEEZES_AFTER (2 * INSISTS_AFTER)
#define JAMMED_AFTER (4 * INSISTS_AFTER)
#define LONGEST_DELAY (5 * INSISTS_AFTER)

#define LONGEST_TURN 3.0F   // seconds for which an agent insists in vain
#define STEPPING_SPEED 1.5F // metres a second, at which even a slow walker gets out of the way
// Two bodies may use up the gap between them in this many seconds, or a tick if that is longer.
#define MEETING_TIME 0.05F
// In a jam the velocity lags by this many seconds, or half as long while the agent yields.
#define JAM_LAG 0.15F

// A steering holds what one agent has worked out for one tick.
typedef struct steering {
    const emerge_proximity_desc *proximity;
    emg_time dt;
    emg_preferred_motion motion;
    emg_precedence others;
} steering;

typedef struct velocity_query {
    float radius_scale; // the share of its width that it keeps from those who can make way
    const emg_mover *mover;
    emg_vec3 preferred;
    float speed;
    float dt;
    bool minds_doors;
    emg_half_plane planes[MOST_PLANES];
    uint32_t count;
} velocity_query;

static void add_plane(velocity_query *query, emg_half_plane plane) {
    query->planes[query->count++] = plane;
}

// Finds walls by trying to walk at the best velocity so far, so it needs only a walk query of any
// navigation backend.
static emg_vec3 choose(const velocity_query *query) {
    emg_vec3 position = query->mover->knowledge->self.position;
    emg_walker walker = emg_mover_walker(query->mover);
    const float closing_time = emg_max(query->dt, EMG_CLOSING_TIME);
    emg_half_plane planes[MOST_WALLS + MOST_PLANES];
    for (uint32_t walls = 0;; walls++) {
        memcpy(planes + walls, query->planes, query->count * sizeof *planes);
        emg_vec3 best =
            emg_nearest_allowed(planes, walls + query->count, query->preferred, query->speed);
        if (best.x == 0 && best.y == 0) {
            return best;
        }
        if (emg_find_barrier(&walker, position, emg_scale(best, closing_time), query->minds_doors,
                             &planes[walls])) {
            if (walls == MOST_WALLS) {
                return (emg_vec3){0, 0, 0};
            }
            continue;
        }
        emerge_navigation_answer walk =
            emg_walk(&walker, position, emg_along(position, best, closing_time));
        // A blocked walk with no normal may have begun inside a wall, and the agent must be let
        // out.
        if (walk.outcome == EMERGE_PATH_WHOLE || (walk.normal.x == 0 && walk.normal.y == 0)) {
            return best;
        }
        emg_vec3 free = emg_scale(emg_flat(emg_sub(walk.point, position)), 1 / closing_time);
        if (walls == MOST_WALLS) {
            return free;
        }
        emg_vec3 into_wall = emg_scale(walk.normal, -1);
        float limit = emg_max(emg_dot(free, into_wall) - 1e-3F / closing_time, 0);
        // Far from the origin, rounding would turn a walk along the wall into it.
        float rounding = FLT_EPSILON * emg_max(fabsf(position.x), fabsf(position.y));
        limit -= rounding > 1e-3F ? rounding / closing_time : 0;
        planes[walls] = (emg_half_plane){into_wall, limit};
    }
}

// Keeps the agent out of the way of those in the set. Returns where that would take it
// if no one else were there, which is what those behind it need to know.
static emg_vec3 give_way(velocity_query *query, uint32_t set) {
    const emg_knowledge *knowledge = query->mover->knowledge;
    const emg_neighbour *others = knowledge->neighbours.items;
    for (uint32_t i = 0; set >> i; i++) {
        if (set >> i & 1) {
            float needed =
                emg_max(emg_length(others[i].avoidance.preferred_velocity), STEPPING_SPEED);
            query->speed = emg_max(query->speed, emg_min(needed, query->mover->actor->max_speed));
            add_plane(query, emg_leave_room(&knowledge->self, &others[i], query->radius_scale));
        }
    }
    for (uint32_t i = 0; set >> i; i++) {
        if ((set >> i & 1) && others[i].avoidance.mode != EMG_AVOIDANCE_YIELDING) {
            add_plane(query,
                      emg_steer_clear(&knowledge->self, &others[i],
                                      others[i].avoidance.preferred_velocity, 1, EMG_TIME_HORIZON));
        }
    }
    return choose(query);
}

static void queue_up(velocity_query *query, uint32_t set) {
    const emg_knowledge *knowledge = query->mover->knowledge;
    for (uint32_t i = 0; set >> i; i++) {
        if (set >> i & 1) {
            add_plane(query, emg_queue_behind(&knowledge->self, &knowledge->neighbours.items[i],
                                              query->radius_scale));
        }
    }
}

// The half-planes for keeping apart go before those listed already, and those for steering clear go
// after them.
static void heed_neighbours(velocity_query *query, const emg_avoidance *own, float horizon) {
    const emg_knowledge *knowledge = query->mover->knowledge;
    const emg_neighbour *others = knowledge->neighbours.items;
    uint32_t count = knowledge->neighbours.count;
    for (uint32_t i = query->count; i-- > 0;) {
        query->planes[count + i] = query->planes[i];
    }
    query->count += count;
    for (uint32_t i = 0; i < count; i++) {
        const emg_avoidance *theirs = &others[i].avoidance;
        float radius_scale = theirs->mode == EMG_AVOIDANCE_FIXED ? 1 : query->radius_scale;
        query->planes[i] = emg_keep_apart(&knowledge->self, &others[i], radius_scale,
                                          emg_max(query->dt, MEETING_TIME));
        bool must_pass = own->mode < EMG_AVOIDANCE_INSISTING || theirs->mode == EMG_AVOIDANCE_FIXED;
        if (emg_is_at_goal(query->mover, &others[i])) {
            // Only the closing speed is limited, or the agent would trail a moving goal for ever.
            query->planes[i].limit +=
                emg_max(emg_dot(others[i].velocity, query->planes[i].direction), 0);
        } else if (must_pass && !emg_is_skirted(query->mover, &others[i]) &&
                   !emg_is_dodging(query->mover, &others[i])) {
            float share = theirs->mode == EMG_AVOIDANCE_WALKING ? 0.5F : 1;
            add_plane(query, emg_steer_clear(&knowledge->self, &others[i], others[i].velocity,
                                             share, horizon));
        }
    }
}

static void count_delay(const emg_mover *mover, emg_vec3 preferred, emg_time dt) {
    emg_actor *actor = mover->actor;
    bool is_held_up = emg_dot(actor->velocity, preferred) < 0.5F * emg_dot(preferred, preferred);
    emg_time delay = actor->held_up_for + (is_held_up ? dt : -dt / 2);
    // The jump keeps the agent from insisting on every other tick.
    if (is_held_up && emg_is_due(INSISTS_AFTER, delay) && delay < SQUEEZES_AFTER) {
        delay = SQUEEZES_AFTER;
    }
    actor->held_up_for = delay < 0 ? 0 : (delay < LONGEST_DELAY ? delay : LONGEST_DELAY);
}

// Waiting for a turn and going round others use up patience slowly, so that the move still ends.
static void excuse_delay(emg_actor *actor, emg_time dt) {
    const emg_time slowness = 8;
    if (actor->route.corners.count > 0) {
        actor->route.headway_at += dt - dt / slowness;
    }
}

// An agent that is driving another back along a corridor walks freely, but is not through yet.
static bool is_through(const emg_mover *mover) {
    const emg_neighbours *neighbours = &mover->knowledge->neighbours;
    bool is_free = mover->actor->held_up_for == 0;
    for (uint32_t i = 0; i < neighbours->count && is_free; i++) {
        is_free = neighbours->items[i].avoidance.mode < EMG_AVOIDANCE_INSISTING;
    }
    return is_free;
}

// Those in the way may have nowhere to go, as in a dead end. The agent then lets them have a turn,
// and looks for another way past those who will not move at all.
static void backtrack(const emg_mover *mover, const emg_avoidance *own, float dt) {
    emg_route *route = &mover->actor->route;
    bool is_in_vain = own->mode == EMG_AVOIDANCE_INSISTING && !emg_is_inherited(own->priority) &&
                      emg_dot(mover->actor->velocity, own->preferred_velocity) <
                          0.25F * emg_dot(own->preferred_velocity, own->preferred_velocity);
    route->blocked_for = is_in_vain ? route->blocked_for + dt : emg_max(route->blocked_for - dt, 0);
    if (route->blocked_for > LONGEST_TURN) {
        route->blocked_for = 0;
        emg_plan_round_bystanders(mover);
        route->waiting_since = mover->learner.now;
    }
}

static float radius_scale_of(const emg_actor *actor, const emerge_proximity_desc *proximity) {
    float urgency = emg_seconds(actor->held_up_for - SQUEEZES_AFTER) / emg_seconds(SQUEEZES_AFTER);
    return proximity ? 1 - proximity->squeeze * emg_clamp(urgency, 0, 1) : 1;
}

static emg_avoidance avoidance_of(const emg_mover *mover, const emerge_proximity_desc *proximity,
                                  emg_vec3 preferred) {
    const emg_actor *actor = mover->actor;
    bool is_idle = actor->move.kind == EMG_MOVE_NONE;
    if (is_idle) {
        bool makes_way = proximity && proximity->makes_way && !emg_tickets_newest(&actor->tickets);
        return (emg_avoidance){.mode = makes_way ? EMG_AVOIDANCE_IDLE : EMG_AVOIDANCE_FIXED};
    }
    // A queue must let through those whose turn it is, and those who have come across.
    if (proximity && emg_route_is_queuing(&actor->route)) {
        return (emg_avoidance){.mode = EMG_AVOIDANCE_IDLE};
    }
    bool holds_still = actor->move.kind == EMG_MOVE_ALONG && preferred.x == 0 && preferred.y == 0;
    if (!proximity || holds_still) {
        return (emg_avoidance){.mode = EMG_AVOIDANCE_FIXED};
    }
    // To insist on the middle of a group would scatter it.
    bool insists = emg_is_due(INSISTS_AFTER, actor->held_up_for) && !emg_nears_gathering(mover);
    return (emg_avoidance){.priority =
                               emg_right_of_way(actor->route.waiting_since, mover->learner.agent),
                           .preferred_velocity = preferred,
                           .mode = insists ? EMG_AVOIDANCE_INSISTING : EMG_AVOIDANCE_WALKING};
}

static emg_preferred_motion preferred_motion_of(const emg_mover *mover, float dt) {
    const emg_actor *actor = mover->actor;
    if (!emg_move_has_place(actor->move.kind)) {
        return (emg_preferred_motion){emg_limit(actor->move.goal, actor->max_speed), INFINITY,
                                      INFINITY};
    }
    emg_preferred_motion motion = emg_follow_route(mover, dt);
    motion.velocity = emg_skirt_bystanders(mover, motion);
    return motion;
}

// In a jam, who goes first changes from tick to tick, and an agent that obeyed at once would
// twitch. So it eases toward the velocity that it chose. Only walls and keeping apart, whose
// half-planes come first, cannot wait.
static emg_vec3 ease(velocity_query *query, emg_vec3 chosen, float lag) {
    const emg_vec3 last = emg_flat(query->mover->actor->velocity);
    query->preferred = emg_along(last, emg_sub(chosen, last), query->dt / (query->dt + lag));
    query->count = query->mover->knowledge->neighbours.count;
    return choose(query);
}

// Returns the velocity nearest the preferred one that walls and neighbours allow.
static emg_vec3 avoid(const emg_mover *mover, const steering *step, emg_avoidance *own) {
    velocity_query query;
    query.mover = mover;
    query.preferred = emg_flat(step->motion.velocity);
    query.speed = emg_length(query.preferred);
    query.dt = emg_seconds(step->dt);
    query.radius_scale = radius_scale_of(mover->actor, step->proximity);
    query.minds_doors = step->others.yields_to && !emg_move_has_place(mover->actor->move.kind);
    query.count = 0;

    if (step->others.yields_to) {
        own->preferred_velocity = give_way(&query, step->others.yields_to);
    }
    if (own->mode > EMG_AVOIDANCE_IDLE) {
        queue_up(&query, step->others.waits_behind);
        heed_neighbours(&query, own,
                        emg_clamp(step->motion.seconds_left, EMG_CLOSING_TIME, EMG_TIME_HORIZON));
    }
    const emg_vec3 chosen = choose(&query);
    const bool is_jammed = (step->others.yields_to || step->others.waits_behind) &&
                           emg_is_due(JAMMED_AFTER, mover->actor->held_up_for);
    return is_jammed ? ease(&query, chosen, step->others.yields_to ? JAM_LAG / 2 : JAM_LAG)
                     : chosen;
}

static void keep_time(const emg_mover *mover, const steering *step, const emg_avoidance *own) {
    emg_actor *actor = mover->actor;
    bool is_off_its_way =
        actor->route.passing.is_under_way || actor->route.headway < -EMG_LONGEST_SETBACK;
    bool is_going_round = is_off_its_way && actor->held_up_for == 0;
    if (step->others.yields_to || step->others.waits_behind || is_going_round) {
        excuse_delay(actor, step->dt);
    }
    count_delay(mover, step->motion.velocity, step->dt);
    if (emg_move_has_place(actor->move.kind)) {
        backtrack(mover, own, emg_seconds(step->dt));
    }
    if (!emg_move_is_at_rest(&actor->move) && is_through(mover)) {
        actor->route.waiting_since = mover->learner.now;
    }
}

// One who walks freely passes others by velocity obstacles alone, which is the quicker way.
static bool must_negotiate(const emg_avoidance *own) {
    return own->mode == EMG_AVOIDANCE_WALKING
               ? emg_dot(own->preferred_velocity, own->preferred_velocity) == 0
               : own->mode != EMG_AVOIDANCE_FIXED;
}

emg_avoidance emg_steer(const emg_mover *mover, const emerge_proximity_desc *proximity,
                        emg_time dt) {
    emg_actor *actor = mover->actor;
    steering step = {proximity, dt, preferred_motion_of(mover, emg_seconds(dt)), {0}};
    const bool has_place = emg_move_has_place(actor->move.kind);
    const bool has_company = mover->knowledge->neighbours.count > 0;
    emg_avoidance own = avoidance_of(mover, emg_actor_is_moved_by_host(actor) ? NULL : proximity,
                                     step.motion.velocity);
    if (has_company && must_negotiate(&own)) {
        step.others = emg_negotiate(mover, &own);
    }
    actor->is_making_way = step.others.yields_to != 0;
    actor->velocity = has_place || (has_company && own.mode > EMG_AVOIDANCE_IDLE)
                          ? avoid(mover, &step, &own)
                          : step.motion.velocity;
    if (proximity) {
        keep_time(mover, &step, &own);
        emg_show_gathering(mover, &own);
    }
    actor->is_jostled =
        has_place && has_company && actor->held_up_for > 0 && !actor->route.passing.is_under_way;
    return own;
}
