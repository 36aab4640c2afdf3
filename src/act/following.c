#include "act/following.h"

#include "act/arrival.h"
#include "act/path_planning.h"

#define CHECK_PERIOD (EMG_SECOND / 4)
#define CLOSE_ENOUGH 0.02F // metres
#define SLIGHT_COST 0.15F  // metres of plain ground
#define LONGEST_LAG 3.0F   // seconds
#define WIDEST_MISS 0.25F  // of a corner, by a long step
#define COVERED 1.5F       // metres from a corner at which bystanders may keep an agent
#define LONGEST_SNAG 0.5F  // seconds
#define SMOOTHING 0.2F     // seconds over which the speed of a goal is averaged
#define WARINESS (2 * EMG_SECOND)

static emg_vec3 next_corner(const emg_mover *mover) {
    const emg_actor *actor = mover->actor;
    const emg_route *route = &actor->route;
    bool follows_goal =
        emg_route_is_on_last_leg(route) && route->ends_at_goal && !emg_awaits_path(mover);
    return follows_goal ? actor->move.goal : route->corners.items[route->corners.count - 1];
}

static bool is_no_dearer(const emg_filter *filter, emg_vec3 from, emg_vec3 corner, emg_vec3 after) {
    const float margin = filter->query->radius / 4;
    return emg_is_plain(filter) || emg_step_cost(filter, from, after, margin) <=
                                       emg_step_cost(filter, from, corner, 0) +
                                           emg_step_cost(filter, corner, after, 0) + SLIGHT_COST;
}

// Beside a backend's path the ground may be dear. So an agent that turns early aims at a point a
// little way along the next leg, until it is on that leg. Returns whether it does.
static bool rejoins_leg(emg_route *route, const emg_self *self, emg_vec3 after) {
    emg_vec3 *corner = &route->corners.items[route->corners.count - 1];
    const float leg = emg_flat_distance(*corner, after);
    const emg_vec3 along = emg_scale(emg_sub(after, *corner), 1 / emg_max(leg, CLOSE_ENOUGH));
    const emg_vec3 offset = emg_sub(self->position, *corner);
    const float stride = 4 * self->radius + WIDEST_MISS;
    if (leg < 2 * stride || fabsf(along.x * offset.y - along.y * offset.x) < WIDEST_MISS) {
        return false;
    }
    *corner = emg_add(*corner, emg_scale(along, stride));
    return true;
}

static void check_the_way(const emg_mover *mover, float step) {
    emg_route *route = &mover->actor->route;
    const emg_self *self = &mover->knowledge->self;
    emg_time now = mover->learner.now;
    emg_walker walker = emg_mover_walker(mover);
    bool is_due = emg_is_due(route->checked_at + CHECK_PERIOD, now);
    const emg_filter filter = emg_filter_of(&walker);
    // Only the planner knows what the ground of a backend costs.
    const bool looks_far = is_due && filter.grid && emg_is_plain(&filter);
    const float leeway = route->passing.is_under_way ? COVERED : 0;
    while (route->corners.count > 1 && !emg_route_is_before_link(route)) {
        float distance = emg_flat_distance(self->position, next_corner(mover));
        bool is_worth_a_try = looks_far || distance < 2 * self->radius + step + leeway;
        emg_vec3 after = route->corners.items[route->corners.count - 2];
        if (distance > emg_clamp(step / 2, CLOSE_ENOUGH, WIDEST_MISS) &&
            !(is_worth_a_try && is_no_dearer(&filter, self->position, next_corner(mover), after) &&
              emg_can_head_for(&walker, self->position, after))) {
            break;
        }
        route->lag *= 0.75F;
        if (!filter.grid && rejoins_leg(route, self, after)) {
            break;
        }
        route->corners.count--;
    }
    if (is_due) {
        route->checked_at = emg_next_start(route->checked_at + CHECK_PERIOD, CHECK_PERIOD, now);
        // Sliding along the wall gets the agent round a corner that it merely brushes.
        walker.query.radius *= emg_route_is_on_last_leg(route) ? 1 : 0.5F;
        if (!emg_can_head_for(&walker, self->position, next_corner(mover))) {
            emg_ask_for_path(mover);
        }
    }
}

static void reach_the_end(const emg_mover *mover) {
    emg_route *route = &mover->actor->route;
    emg_route_forget_path(route);
    route->attempt = 0;
    if (route->is_partial || route->kind == EMG_MOVE_AWAY || emg_awaits_path(mover)) {
        emg_ask_for_path(mover);
    } else if (!emg_is_level_with_goal(&mover->actor->move, &mover->knowledge->self)) {
        emg_give_up_route(mover, EMERGE_EVENT_UNREACHABLE);
    } else {
        route->progress = EMG_ARRIVED;
    }
}

// Returns how much nearer the goal is than at the last headway. On a moving deck the goal is
// carried along with the agent, and only this shows that walking gets it anywhere.
static float gain_on_goal(const emg_mover *mover) {
    const emg_actor *actor = mover->actor;
    return emg_route_is_on_last_leg(&actor->route)
               ? actor->route.goal_distance -
                     emg_flat_distance(mover->knowledge->self.position, actor->move.goal)
               : -INFINITY;
}

// Only what the agent gains toward its next corner or on its goal counts, so being jostled to and
// fro is no headway.
static bool is_stuck(const emg_mover *mover, emg_vec3 corner, float speed) {
    emg_route *route = &mover->actor->route;
    emg_time patience = mover->actor->patience;
    emg_vec3 position = mover->knowledge->self.position;
    emg_route_gain(route, emg_flat_distance(route->last_position, corner) -
                              emg_flat_distance(position, corner));
    route->last_position = position;
    float enough = emg_min(0.25F, 0.1F * speed * emg_seconds(patience));
    if (route->headway >= enough || (route->headway < 0 && gain_on_goal(mover) >= enough)) {
        route->headway = 0;
        route->headway_at = mover->learner.now;
        route->goal_distance = 0;
    }
    if (route->goal_distance == 0) {
        route->goal_distance = emg_flat_distance(position, mover->actor->move.goal);
    }
    return patience > 0 && emg_is_due(route->headway_at + patience, mover->learner.now);
}

// The host's body may be unable to step over what lies low. An agent whose body does not follow its
// intent therefore minds litter for a while, and for as long as it is then going round any.
static void notice_snag(const emg_mover *mover, float dt) {
    emg_route *route = &mover->actor->route;
    emg_knowledge *knowledge = mover->knowledge;
    const emg_time now = mover->learner.now;
    const float moved = emg_flat_distance(route->last_position, knowledge->self.position);
    const bool is_snagged =
        mover->actor->held_up_for == 0 && moved < 0.1F * emg_length(mover->actor->velocity) * dt;
    route->snagged_for = is_snagged ? route->snagged_for + dt : 0;
    if (route->snagged_for > LONGEST_SNAG ||
        (route->passing.is_under_way && emg_minds_litter(knowledge, now))) {
        knowledge->minds_litter_until = now + WARINESS;
    }
}

// A body that is slow to brake would swing past its corner for ever. The host does not say how
// slow, so it is learnt from how long the body goes the wrong way against its intent.
static float speed_to_turn_at(const emg_mover *mover, emg_vec3 offset, float dt) {
    const emg_self *self = &mover->knowledge->self;
    emg_route *route = &mover->actor->route;
    if (emg_dot(self->velocity, offset) < 0 &&
        emg_dot(self->velocity, mover->actor->velocity) < 0 && gain_on_goal(mover) < 0) {
        route->lag = emg_min(route->lag + dt, LONGEST_LAG);
    }
    return route->lag > 0 ? (emg_length(offset) + WIDEST_MISS) / route->lag : INFINITY;
}

// A goal may be a bare position that is rewritten now and then, so its speed has to be measured.
static void track_goal(emg_actor *actor, emg_vec3 position, float top_speed, float dt) {
    const float negligible = 1e-4F; // It keeps the average from decaying into denormal numbers.
    emg_route *route = &actor->route;
    const emg_vec3 goal = actor->move.goal;
    const float receded =
        emg_flat_distance(position, goal) - emg_flat_distance(position, route->last_goal);
    const float speed = route->goal_speed + (receded - route->goal_speed * dt) / (SMOOTHING + dt);
    route->goal_speed = speed < negligible ? 0 : emg_min(speed, top_speed);
    route->last_goal = goal;
}

// Returns the speed from which the body can slow to its goal's own by the end of the path. It aims
// at the middle of the goal, which leaves the arrival radius as a margin.
static float speed_to_arrive_at(const emg_actor *actor, emg_vec3 position) {
    const emg_route *route = &actor->route;
    if (actor->deceleration == 0 || actor->move.kind != EMG_MOVE_TO || route->is_partial ||
        route->crossing.link) {
        return INFINITY;
    }
    float distance = 0;
    for (uint32_t i = route->corners.count; i-- > 1; position = route->corners.items[i]) {
        distance += emg_flat_distance(position, route->corners.items[i]);
    }
    distance += emg_flat_distance(position,
                                  route->ends_at_goal ? actor->move.goal : route->corners.items[0]);
    return route->goal_speed + sqrtf(2 * actor->deceleration * distance);
}

// Returns how far the agent has yet to go if `corner` is the last.
static float distance_left(const emg_actor *actor, const emg_self *self, emg_vec3 corner) {
    float distance = emg_flat_distance(self->position, corner);
    if (actor->move.kind != EMG_MOVE_TO || actor->route.is_partial) {
        return distance - emg_min(emg_arrival_radius(&actor->move), 0.25F);
    }
    // The ground may yet rise to a goal that is overhead.
    float short_of_goal =
        emg_is_level_with_goal(&actor->move, self)
            ? emg_flat_distance(self->position, actor->move.goal) - actor->move.radius
            : INFINITY;
    return emg_min(short_of_goal, distance - CLOSE_ENOUGH);
}

emg_preferred_motion emg_follow_route(const emg_mover *mover, float dt) {
    const emg_preferred_motion standing = {{0, 0, 0}, INFINITY, 0};
    emg_actor *actor = mover->actor;
    emg_route *route = &actor->route;
    emg_vec3 position = mover->knowledge->self.position;
    float speed = emg_min(actor->move.speed, actor->max_speed);
    track_goal(actor, position, speed, dt);
    if (route->corners.count == 0 || emg_route_must_wait(route)) {
        return standing;
    }
    emg_vec3 last_aim = next_corner(mover);
    check_the_way(mover, speed * dt);
    emg_vec3 corner = next_corner(mover);
    emg_vec3 offset = emg_flat(emg_sub(corner, position));
    float left =
        route->corners.count > 1 ? INFINITY : distance_left(actor, &mover->knowledge->self, corner);
    if (left <= 0 || emg_is_as_near_as_it_can_get(mover)) {
        reach_the_end(mover);
        return standing;
    }
    notice_snag(mover, dt);
    if (is_stuck(mover, last_aim, speed)) {
        emg_give_up_route(mover, EMERGE_EVENT_STUCK);
        return standing;
    }
    emg_vec3 heading = emg_unit_or(offset, standing.velocity);
    speed = emg_min(speed, speed_to_turn_at(mover, offset, dt));
    speed = emg_min(speed, speed_to_arrive_at(actor, position));
    float distance = emg_length(offset);
    bool would_overshoot = speed * dt > distance + (route->corners.count > 1 ? WIDEST_MISS : 0);
    return (emg_preferred_motion){emg_scale(heading, would_overshoot ? distance / dt : speed),
                                  speed > 0 ? left / speed : INFINITY, distance};
}
