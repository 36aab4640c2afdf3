#include "act/route_review.h"

#include "act/crossing.h"
#include "act/path_planning.h"

#define REVIEW_PERIOD EMG_SECOND

static void heed_host(const emg_mover *mover) {
    emg_actor *actor = mover->actor;
    emg_ticket_state state = emg_tickets_poll(&actor->tickets, actor->route.owner);
    if (state == EMG_TICKET_OPEN) {
        return;
    }
    emg_actor_take_move_back(actor);

    if (state == EMG_TICKET_FAILED || actor->route.kind == EMG_MOVE_AWAY) {
        emg_fail_attempt(mover);
    } else {
        actor->route.progress = EMG_ARRIVED;
    }
}

static void follow_move(const emg_mover *mover) {
    emg_actor *actor = mover->actor;
    emg_route *route = &actor->route;
    const emg_move *move = &actor->move;
    emg_vec3 position = mover->knowledge->self.position;
    emg_time now = mover->learner.now;
    if (!emg_route_serves(route, move)) {
        emg_actor_drop_route(actor, mover->requests);
        route->owner = move->owner;
        route->kind = move->kind;
        route->last_goal = move->goal;
        route->waiting_since = move->kind == EMG_MOVE_NONE ? 0 : now;
        emg_ask_for_path(mover);
        return;
    }
    if (emg_route_is_crossing(route)) {
        return;
    }
    if (route->is_handed_over) {
        heed_host(mover);
    }
    // A lock has kept the move with a host that no longer makes this agent's moves.
    if (route->is_handed_over && !actor->move_action && !emg_actor_has_locked_move(actor)) {
        emg_actor_take_move_back(actor);
        emg_ask_for_path(mover);
    }
    if (emg_move_has_place(route->kind) && route->progress != EMG_GAVE_UP &&
        emg_route_is_outdated(route, move, position) && !emg_awaits_path(mover) &&
        !emg_actor_has_locked_move(actor)) {
        route->progress = EMG_UNDER_WAY;
        route->attempt = 0;
        emg_ask_for_path(mover);
    }
}

// A cell can shorten a path only if a way through that cell need be no longer. What lies
// beyond a partial path is planned when the agent gets there.
static bool may_be_shortened(const emg_mover *mover, const emg_recent_flips *flips) {
    const emg_route *route = &mover->actor->route;
    const emg_self *self = &mover->knowledge->self;
    const emg_vec3 *corners = route->corners.items;
    // Any cell may open the way to a goal that the agent has settled short of.
    if (mover->actor->move.takes_nearest && !route->is_partial && !route->ends_at_goal) {
        return true;
    }
    float slack =
        3 * self->radius + (route->is_partial ? 0 : 2 * emg_flat_distance(corners[0], route->to));
    return emg_recent_flips_are_within(flips, mover->terrain->grid, self->position, corners[0],
                                       emg_route_length(route, self->position) + slack);
}

static bool may_be_blocked(const emg_mover *mover, const emg_recent_flips *flips) {
    const emg_route *route = &mover->actor->route;
    const emg_self *self = &mover->knowledge->self;
    bool is_touched = route->corners.count == 0 || emg_has_navigation_backend(mover->terrain);
    emg_vec3 from = self->position;
    for (uint32_t i = route->corners.count; i-- > 0 && !is_touched;
         from = route->corners.items[i]) {
        is_touched = emg_recent_flips_are_beside(flips, mover->terrain->grid, from,
                                                 route->corners.items[i], self->radius);
    }
    return is_touched;
}

// Returns whether the ground has changed beside the rest of the route, or the agent has learnt that
// it cannot pass. What lies beyond a link is planned when it gets there.
static bool has_ground_changed(const emg_mover *mover, const emg_ground_change *change) {
    const emg_route *route = &mover->actor->route;
    const emg_walker walker = emg_mover_walker(mover);
    const emg_filter filter = emg_filter_of(&walker);
    const uint32_t last = route->crossing.link ? route->crossing.corners_left - 1U : 0;
    bool has_changed = route->corners.count == 0;
    emg_vec3 from = mover->knowledge->self.position;
    for (uint32_t i = route->corners.count; i-- > last && !has_changed;
         from = route->corners.items[i]) {
        const bool is_barred =
            emg_cost_of_doors(&filter, from, route->corners.items[i]) == INFINITY;
        has_changed = is_barred || emg_ground_change_is_beside(
                                       change, from, route->corners.items[i], walker.query.radius);
        if (has_changed) {
            emg_explain_new_plan(mover, is_barred ? "it believes a door on its way to be barred"
                                                  : "the ground beside its way has changed");
        }
    }
    return has_changed;
}

// A way that is still open is planned again at leisure, so that a door does not set all agents
// searching in one tick.
void emg_review_route(const emg_mover *mover, bool navigation_changed,
                      const emg_recent_flips *flips, const emg_ground_change *change,
                      emg_door_openers *openers) {
    emg_route *route = &mover->actor->route;
    emg_navigator *navigator = &mover->knowledge->navigator;
    const emg_time now = mover->learner.now;
    follow_move(mover);
    if (!emg_move_has_place(route->kind) ||
        (route->is_handed_over && !emg_route_is_crossing(route))) {
        return;
    }
    emg_review_crossing(mover, openers);
    const bool has_news = navigator->has_news || change->is_any;
    navigator->has_news = false;
    if (emg_route_is_crossing(route)) {
        route->review_at =
            navigation_changed || has_news || flips->count > 0 ? now + 1 : route->review_at;
    } else if (navigation_changed || (route->review_at > 0 && emg_is_due(route->review_at, now)) ||
               (flips->count > 0 && may_be_blocked(mover, flips)) ||
               (has_news && has_ground_changed(mover, change))) {
        route->review_at = 0;
        emg_ask_for_path(mover);
    } else if (route->review_at == 0 &&
               (has_news || (flips->count > 0 && may_be_shortened(mover, flips)))) {
        route->review_at = now + 1 + emg_stagger(emg_id_index(mover->learner.agent), REVIEW_PERIOD);
    }
}
