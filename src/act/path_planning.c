#include "act/path_planning.h"

enum {
    COST_OF_A_PATH = 64,
    MOST_ATTEMPTS = 9
};

static emg_route_query *request_of(const emg_mover *mover) {
    return emg_requests_first(mover->requests, &emg_route_request);
}

void emg_give_up_route(const emg_mover *mover, uint32_t event_type) {
    emg_route *route = &mover->actor->route;
    emg_route_query *asked = request_of(mover);
    if (asked) {
        asked->request.state = EMG_FAILED;
    }
    route->progress = EMG_GAVE_UP;
    route->corners.count = 0;
    emerge_event event = {.type = event_type, .agent = mover->learner.agent, .position = route->to};
    emg_events_raise(mover->learner.events, &event, NULL);
}

static void run_out_of_memory(const emg_mover *mover) {
    EMG_FAULT(mover->learner.events, mover->learner.agent, "out of memory for a path");
    emg_give_up_route(mover, EMERGE_EVENT_UNREACHABLE);
}

static void ask(const emg_mover *mover) {
    if (!emg_requests_replace(mover->requests, mover->learner.memory, &emg_route_request,
                              mover->actor->route.owner, mover->learner.now)) {
        run_out_of_memory(mover);
    }
}

void emg_ask_for_path(const emg_mover *mover) {
    const emg_route *route = &mover->actor->route;
    if (emg_move_has_place(route->kind) && route->progress == EMG_UNDER_WAY &&
        !emg_awaits_path(mover)) {
        ask(mover);
    }
}

// Returns a place just far enough from the threat. The first attempt is straight away from it, and
// later ones are ever more to either side.
static emg_vec3 place_away(const emg_move *move, const emg_self *self, uint32_t attempt) {
    emg_vec3 away =
        emg_unit_or(emg_flat(emg_sub(self->position, move->goal)), emg_self_facing(self));
    uint32_t steps_aside = (attempt + 1) / 2;
    double angle = (attempt % 2 ? 0.6 : -0.6) * steps_aside;
    emg_vec3 centre = {move->goal.x, move->goal.y, self->position.z};
    return emg_along(centre, emg_turn(away, angle), move->radius + 1);
}

// Returns false if the chosen place has no ground near it.
static bool choose_destination(const emg_mover *mover, emg_route_query *asked) {
    const emg_move *move = &mover->actor->move;
    const emg_self *self = &mover->knowledge->self;
    emg_route *route = &mover->actor->route;
    route->goal = move->goal;
    asked->from = self->position;
    asked->effort = 0;
    if (move->kind == EMG_MOVE_TO) {
        route->to = move->goal;
        return true;
    }
    if (move->kind == EMG_MOVE_ABOUT && (route->corners.count > 0 || route->is_partial)) {
        return true;
    }
    route->to = move->kind == EMG_MOVE_AWAY
                    ? place_away(move, self, route->attempt)
                    : emg_random_in_disc(&mover->knowledge->random, move->goal, move->radius);
    emg_walker walker = emg_mover_walker(mover);
    // A wander first tries other random points, as the ground nearest a far one is mostly in a
    // corner.
    bool is_choosy = move->kind == EMG_MOVE_ABOUT && route->attempt < MOST_ATTEMPTS / 2;
    walker.query.reach += is_choosy ? 0 : emg_min(move->radius / 2, 8);
    emerge_navigation_answer ground = emg_find_ground(&walker, route->to);
    route->to = ground.outcome == EMERGE_PATH_WHOLE ? ground.point : route->to;
    return ground.outcome == EMERGE_PATH_WHOLE;
}

// A move that wanders or flees has other places to try before it gives up.
static void fail_attempt(const emg_mover *mover) {
    emg_route *route = &mover->actor->route;
    route->corners.count = 0;
    route->is_partial = false;
    if (route->kind == EMG_MOVE_TO || ++route->attempt >= MOST_ATTEMPTS) {
        emg_give_up_route(mover, EMERGE_EVENT_UNREACHABLE);
    } else if (emg_awaits_path(mover)) {
        request_of(mover)->request.state = EMG_ASKED;
    } else {
        ask(mover);
    }
}

static void hand_over(const emg_mover *mover, emg_route_query *asked) {
    emg_actor *actor = mover->actor;
    emg_actor_take_move_back(actor);
    emg_ticket *ticket = emg_tickets_open(&actor->tickets, mover->learner.memory, mover->slot,
                                          actor->route.owner, actor->move_action);
    if (!ticket) {
        EMG_FAULT(mover->learner.events, mover->learner.agent,
                  "the agent holds %d tickets already, or memory ran out", EMERGE_MAX_TICKETS);
        emg_give_up_route(mover, EMERGE_EVENT_UNREACHABLE);
        return;
    }
    ticket->started_at = mover->learner.now;
    actor->route.is_handed_over = true;
    asked->request.state = EMG_ANSWERED;
}

static void heed_host(const emg_mover *mover) {
    emg_actor *actor = mover->actor;
    emg_ticket_state state = emg_tickets_poll(&actor->tickets, actor->route.owner);
    if (state == EMG_TICKET_OPEN) {
        return;
    }
    emg_actor_take_move_back(actor);

    if (state == EMG_TICKET_FAILED || actor->route.kind == EMG_MOVE_AWAY) {
        fail_attempt(mover);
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
        route->waiting_since = move->kind == EMG_MOVE_NONE ? 0 : now;
        emg_ask_for_path(mover);
        return;
    }
    if (route->is_handed_over) {
        heed_host(mover);
    }
    if (emg_move_has_place(route->kind) && route->progress != EMG_GAVE_UP &&
        emg_route_is_outdated(route, move, position) && !emg_awaits_path(mover)) {
        route->progress = EMG_UNDER_WAY;
        route->attempt = 0;
        emg_ask_for_path(mover);
    }
}

void emg_review_route(const emg_mover *mover, bool navigation_changed) {
    follow_move(mover);
    if (navigation_changed && !mover->actor->route.is_handed_over) {
        emg_ask_for_path(mover);
    }
}

// A fleeing agent must gain ground, and not by running past the threat. A walk stops a little short
// of its end, so an end that is only just far enough would be asked for again and again.
static bool leads_away(const emg_route *route, const emg_move *move, emg_vec3 from,
                       const emg_vec3 *corners, uint32_t count) {
    float distance = emg_flat_distance(from, route->goal);
    for (uint32_t i = 0; i < count; i++) {
        if (emg_distance_to_segment(route->goal, i > 0 ? corners[i - 1] : from, corners[i]) <
            distance / 2) {
            return false;
        }
    }
    return emg_flat_distance(corners[count - 1], route->goal) >=
           emg_min(distance + 1, move->radius + 0.5F);
}

// A path to a goal against a wall need only end as near as the body can get. A partial path must
// lead somewhere.
static bool is_of_use(const emg_mover *mover, emg_vec3 from, const emerge_navigation_answer *path,
                      const emg_vec3 *corners) {
    const emg_route *route = &mover->actor->route;
    const emg_move *move = &mover->actor->move;
    if (path->outcome == EMERGE_PATH_NONE) {
        return false;
    }
    if (path->outcome == EMERGE_PATH_PARTIAL) {
        return emg_flat_distance(path->point, from) > 0.5F ||
               fabsf(path->point.z - from.z) > mover->knowledge->self.height;
    }
    float slack = emg_arrival_radius(move) + 1.5F * mover->knowledge->self.radius + 0.05F;
    return emg_flat_distance(path->point, route->to) <= slack &&
           (move->kind != EMG_MOVE_AWAY || leads_away(route, move, from, corners, path->count));
}

static void take_path(const emg_mover *mover, const emerge_navigation_answer *path,
                      const emg_vec3 *corners) {
    emg_route *route = &mover->actor->route;
    uint32_t room = emg_terrain_has_paths(mover->terrain) ? EMERGE_MAX_PATH : 1;
    if (!EMG_RESERVE(mover->learner.memory, &route->corners, room)) {
        run_out_of_memory(mover);
        return;
    }
    if (route->corners.count == 0) {
        route->headway_at = mover->learner.now;
        route->last_position = mover->knowledge->self.position;
    }
    route->corners.count = path->count;
    for (uint32_t i = 0; i < path->count; i++) {
        route->corners.items[i] = corners[path->count - 1 - i];
    }
    route->is_partial = path->outcome == EMERGE_PATH_PARTIAL;
    route->ends_at_goal =
        route->kind == EMG_MOVE_TO && emg_flat_distance(path->point, route->goal) < 1e-3F;
    route->checked_at = mover->learner.now;
}

// Returns false if the search has no answer yet.
static bool search(const emg_mover *mover, emg_route_query *asked, int64_t *budget) {
    const emg_route *route = &mover->actor->route;
    emg_walker walker = emg_mover_walker(mover);
    walker.query.reach += emg_min(emg_arrival_radius(&mover->actor->move), 8);
    emg_vec3 corners[EMERGE_MAX_PATH];
    emg_effort effort = {asked->effort, asked->effort + (uint64_t)*budget};
    emg_path_request request = {NULL,    mover->finder, mover->learner.memory,
                                &effort, corners,       EMERGE_MAX_PATH};
    emerge_navigation_answer path = emg_find_path(&walker, asked->from, route->to, request);
    *budget -= (int64_t)(effort.spent - asked->effort);
    *budget -= emg_terrain_has_paths(mover->terrain) ? COST_OF_A_PATH : 0;
    asked->effort = effort.spent;
    if (path.outcome == EMERGE_PATH_PENDING) {
        asked->request.state = EMG_WORKING;
        return false;
    }
    if (path.outcome == EMERGE_PATH_PARTIAL &&
        emg_distance(path.point, route->to) <= emg_arrival_radius(&mover->actor->move)) {
        path.outcome = EMERGE_PATH_WHOLE;
    }
    if (is_of_use(mover, asked->from, &path, corners)) {
        asked->request.state = EMG_ANSWERED;
        take_path(mover, &path, corners);
    } else {
        fail_attempt(mover);
    }
    return true;
}

static bool serve(void *agent, void *request, int64_t *budget) {
    const emg_mover *mover = agent;
    emg_route_query *asked = request;
    while (emg_is_pending(&asked->request)) {
        if (*budget <= 0) {
            return false;
        }
        if (asked->request.state == EMG_ASKED && !choose_destination(mover, asked)) {
            fail_attempt(mover);
        } else if (mover->actor->move_action) {
            hand_over(mover, asked);
        } else if (!search(mover, asked, budget)) {
            // A search of the level keeps its turn. A backend's answer is not waited for.
            return asked->effort == 0;
        }
    }
    return true;
}

static void transfer(void *request, emg_stream *stream) {
    emg_route_query *asked = request;
    emg_stream_vec3(stream, &asked->from);
    emg_stream_u64(stream, &asked->effort);
    emg_stream_check(stream, asked->effort < UINT64_MAX / 2, "request for a path");
}

static void shift(void *request, emg_vec3 origin) {
    emg_route_query *asked = request;
    asked->from = emg_shifted(asked->from, origin);
}

const emg_request_type emg_route_request = {
    .id = 90,
    .queue = EMG_QUEUE_PATHS,
    .size = sizeof(emg_route_query),
    .max_count = 1,
    .is_charged = true,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};
