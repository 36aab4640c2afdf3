#include "act/path_planning.h"

#include "base/failures.h"

enum {
    MOST_ATTEMPTS = 9,
    USUAL_CORNERS = 16
};

static emg_route_query *request_of(const emg_mover *mover) {
    return emg_requests_first(mover->requests, &emg_route_request);
}

void emg_give_up_route(const emg_mover *mover, uint32_t event_type) {
    emg_route *route = &mover->actor->route;
    emg_route_query *asked = request_of(mover);
    if (asked) {
        emg_request_answer(&asked->request, event_type == EMERGE_EVENT_STUCK);
    }
    route->progress = EMG_GAVE_UP;
    emg_route_forget_path(route);
    emerge_event event = {.type = event_type, .agent = mover->learner.agent, .position = route->to};
    emg_events_raise(mover->learner.events, &event, NULL);
}

// A host that gives up a move far from its start did find a way.
bool emg_found_no_way(const emg_actor *actor, const emg_requests *requests, emg_vec3 position) {
    const emg_route_query *asked = actor->route.progress == EMG_GAVE_UP
                                       ? emg_requests_first(requests, &emg_route_request)
                                       : NULL;
    return asked && asked->request.state == EMG_FAILED &&
           (!actor->move_action || emg_distance(asked->from, position) < 1);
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
        !emg_route_is_crossing(route) && !emg_awaits_path(mover)) {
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
static bool choose_place(const emg_mover *mover, const emg_move *move, uint32_t attempt,
                         emg_vec3 *to) {
    if (move->kind == EMG_MOVE_TO) {
        *to = move->goal;
        return true;
    }
    *to = move->kind == EMG_MOVE_AWAY
              ? place_away(move, &mover->knowledge->self, attempt)
              : emg_random_in_disc(&mover->knowledge->random, move->goal, move->radius);
    emg_walker walker = emg_mover_walker(mover);
    // A wander first tries other random points, as the ground nearest a far one is mostly in a
    // corner.
    bool is_choosy = move->kind == EMG_MOVE_ABOUT && attempt < MOST_ATTEMPTS / 2;
    walker.query.reach += is_choosy ? 0 : emg_min(move->radius / 2, 8);
    emerge_navigation_answer ground = emg_find_ground(&walker, *to);
    *to = ground.outcome == EMERGE_PATH_WHOLE ? ground.point : *to;
    return ground.outcome == EMERGE_PATH_WHOLE;
}

static void start_search(const emg_mover *mover, emg_route_query *asked) {
    asked->from = mover->knowledge->self.position;
    asked->is_paused = false;
    asked->is_second_try = false;
}

// A wander that is under way keeps its destination.
static bool choose_destination(const emg_mover *mover, emg_route_query *asked) {
    const emg_move *move = &mover->actor->move;
    emg_route *route = &mover->actor->route;
    const bool keeps_end = move->kind == EMG_MOVE_ABOUT ||
                           (move->kind == EMG_MOVE_TO && emg_distance(route->to, move->goal) == 0);
    route->via = keeps_end && route->is_partial ? route->via : 0;
    route->goal = move->goal;
    start_search(mover, asked);
    return (move->kind == EMG_MOVE_ABOUT && (route->corners.count > 0 || route->is_partial)) ||
           choose_place(mover, move, route->attempt, &route->to);
}

void emg_fail_attempt(const emg_mover *mover) {
    emg_route *route = &mover->actor->route;
    emg_route_forget_path(route);
    route->is_partial = false;
    if (route->kind == EMG_MOVE_TO || ++route->attempt >= MOST_ATTEMPTS) {
        emg_give_up_route(mover, EMERGE_EVENT_UNREACHABLE);
    } else if (emg_awaits_path(mover)) {
        request_of(mover)->request.state = EMG_ASKED;
    } else {
        ask(mover);
    }
}

emg_ticket *emg_open_route_ticket(const emg_mover *mover, emg_name action) {
    emg_actor *actor = mover->actor;
    emg_actor_take_move_back(actor);
    emg_ticket *ticket = emg_tickets_open(&actor->tickets, mover->learner.memory, mover->slot,
                                          actor->route.owner, action);
    if (!ticket) {
        EMG_FAULT(mover->learner.events, mover->learner.agent,
                  "the agent holds %d tickets already, or memory ran out", EMERGE_MAX_TICKETS);
        emg_give_up_route(mover, EMERGE_EVENT_UNREACHABLE);
        return NULL;
    }
    ticket->started_at = mover->learner.now;
    actor->route.is_handed_over = true;
    return ticket;
}

static void hand_over(const emg_mover *mover, emg_route_query *asked) {
    if (emg_open_route_ticket(mover, mover->actor->move_action)) {
        asked->request.state = EMG_ANSWERED;
    }
}

void emg_note_ground(const emg_mover *mover, const emg_ground_note *note) {
    if (!emg_take_note(&mover->knowledge->navigator, mover->learner.memory, note)) {
        EMG_FAULT(mover->learner.events, mover->learner.agent, "out of memory for a path");
    }
}

void emg_route_avoid(const emg_mover *mover, emg_vec3 centre, float radius) {
    emg_note_ground(
        mover,
        &(emg_ground_note){.noted_at = mover->learner.now, .position = centre, .radius = radius});
    emg_ask_for_path(mover);
}

// A fleeing agent must gain ground, and not by running past the threat. A walk stops a little short
// of its end, so an end that is only just far enough would be asked for again and again.
static bool leads_away(const emg_move *move, emg_vec3 from, const emg_vec3 *corners,
                       uint32_t count) {
    float distance = emg_flat_distance(from, move->goal);
    for (uint32_t i = 0; i < count; i++) {
        if (emg_distance_to_segment(move->goal, i > 0 ? corners[i - 1] : from, corners[i]) <
            distance / 2) {
            return false;
        }
    }
    return emg_flat_distance(corners[count - 1], move->goal) >=
           emg_min(distance + 1, move->radius + 0.5F);
}

// A path to a goal against a wall need only end as near as the body can get. A backend's partial
// path must lead somewhere.
static bool is_of_use(const emg_walker *walker, const emg_move *move, emg_vec3 from, emg_vec3 to,
                      const emerge_navigation_answer *path, const emg_vec3 *corners) {
    if (path->outcome == EMERGE_PATH_NONE) {
        return false;
    }
    if (path->outcome == EMERGE_PATH_PARTIAL) {
        return !emg_has_navigation_backend(walker->terrain) ||
               emg_leads_somewhere(from, path->point, walker->query.height);
    }
    float slack = emg_arrival_radius(move) + 1.5F * walker->query.radius + 0.05F;
    return (move->takes_nearest || emg_flat_distance(path->point, to) <= slack) &&
           (move->kind != EMG_MOVE_AWAY || leads_away(move, from, corners, path->count));
}

// An agent that others push off its way is led back by a slightly longer one. Walking those metres
// must not count as headway, or it could jostle at a blocked door for ever.
static void discount_way_back(emg_route *route, float added) {
    const float shortest_detour = 2;
    emg_route_gain(route, added > 0 && added < shortest_detour ? -added : 0);
}

// Room comes in two sizes, so that an agent's paths allocate twice at most.
static uint32_t room_for(const emg_mover *mover, uint32_t corners) {
    if (!emg_terrain_has_paths(mover->terrain)) {
        return 1;
    }
    return corners <= USUAL_CORNERS ? USUAL_CORNERS : EMERGE_MAX_PATH;
}

// An agent that still heads for the same link keeps its place in the queue. A wait at a door lasts
// until the next review.
static void take_link(emg_route *route, const emerge_navigation_answer *path) {
    if (route->crossing.stage == EMG_AWAITING_DOOR) {
        route->crossing.link = path->link;
    } else if (path->link != route->crossing.link || path->link_corner > 0) {
        route->crossing = (emg_crossing){.link = path->link};
    }
    route->crossing.corners_left = (uint8_t)(path->link ? path->count - path->link_corner : 0);
}

static void take_path(const emg_mover *mover, const emerge_navigation_answer *path,
                      const emg_vec3 *corners) {
    emg_route *route = &mover->actor->route;
    if (!EMG_RESERVE(mover->learner.memory, &route->corners, room_for(mover, path->count))) {
        run_out_of_memory(mover);
        return;
    }
    if (route->corners.count == 0) {
        route->headway_at = mover->learner.now;
        route->last_position = mover->knowledge->self.position;
    }
    const emg_vec3 position = mover->knowledge->self.position;
    const float old_length = emg_route_length(route, position);
    const bool keeps_end =
        route->corners.count > 0 && emg_distance(route->corners.items[0], path->point) == 0;
    route->corners.count = path->count;
    for (uint32_t i = 0; i < path->count; i++) {
        route->corners.items[i] = corners[path->count - 1 - i];
    }
    if (keeps_end && mover->actor->held_up_for > 0) {
        discount_way_back(route, emg_route_length(route, position) - old_length);
    }
    take_link(route, path);
    route->is_partial = path->outcome == EMERGE_PATH_PARTIAL;
    route->ends_at_goal =
        route->kind == EMG_MOVE_TO && emg_flat_distance(path->point, route->goal) < 1e-3F;
    route->checked_at = mover->learner.now;
}

static emg_walker walker_for(const emg_mover *mover, const emg_move *move) {
    emg_walker walker = emg_mover_walker(mover);
    walker.query.reach += emg_min(emg_arrival_radius(move), 8);
    walker.query.flags |= move->takes_nearest ? EMERGE_NAVIGATION_NEAREST : 0;
    return walker;
}

// Goes on with a search. A path that is of no use to the move counts as none. If the walls have
// changed meanwhile there may be a way now, so the search is made once more.
static void search_for(const emg_mover *mover, const emg_move *move, emg_route_query *asked,
                       emg_vec3 to, int64_t *budget, emg_path_slice *slice) {
    emerge_navigation_answer *path = &slice->path;
    emg_walker walker = walker_for(mover, move);
    emg_search_slice(mover->planner, &walker, asked, to, budget, slice);
    if (path->outcome == EMERGE_PATH_PARTIAL &&
        emg_distance(path->point, to) <= emg_arrival_radius(move)) {
        path->outcome = EMERGE_PATH_WHOLE;
    }
    if (path->outcome != EMERGE_PATH_PENDING &&
        !is_of_use(&walker, move, asked->from, to, path, slice->corners)) {
        bool tries_again = slice->is_outdated && !asked->is_second_try;
        path->outcome = tries_again ? EMERGE_PATH_PENDING : EMERGE_PATH_NONE;
        asked->is_second_try = tries_again;
    }
    if (path->outcome == EMERGE_PATH_PENDING) {
        asked->request.state = EMG_WORKING;
    }
}

// The agent sets out on an outdated path, and asks for a new one.
static void search(const emg_mover *mover, emg_route_query *asked, int64_t *budget,
                   emg_path_slice *slice) {
    emg_route *route = &mover->actor->route;
    emg_move planned = mover->actor->move;
    planned.goal = route->goal;
    slice->via = route->via;
    search_for(mover, &planned, asked, route->to, budget, slice);
    if (slice->path.outcome == EMERGE_PATH_NONE) {
        emg_fail_attempt(mover);
    } else if (slice->path.outcome != EMERGE_PATH_PENDING) {
        asked->request.state = slice->is_outdated ? EMG_ASKED : EMG_ANSWERED;
        asked->request.asked_at = slice->is_outdated ? mover->learner.now : asked->request.asked_at;
        asked->request.tier = 0;
        route->via = slice->via;
        take_path(mover, &slice->path, slice->corners);
    }
}

static bool serve(void *agent, void *request, int64_t *budget) {
    const emg_mover *mover = agent;
    emg_route_query *asked = request;
    while (emg_is_pending(&asked->request) && !emg_actor_has_locked_move(mover->actor)) {
        if (*budget <= 0) {
            return false;
        }
        if (asked->request.state == EMG_ASKED && !choose_destination(mover, asked)) {
            emg_fail_attempt(mover);
        } else if (mover->actor->move_action) {
            hand_over(mover, asked);
        } else {
            emg_path_slice slice;
            search(mover, asked, budget, &slice);
            if (slice.path.outcome != EMERGE_PATH_NONE) {
                return !slice.is_cut_short;
            }
        }
    }
    return true;
}

// Choosing a destination changes the route and draws random numbers, so a twin does it.
int64_t emg_draft_path(const emg_mover *mover, emg_pathfinder *finder, emg_path_draft *draft) {
    emg_route_query asked = *request_of(mover);
    emg_actor actor = *mover->actor;
    emg_knowledge knowledge = *mover->knowledge;
    emg_mover twin = *mover;
    twin.actor = &actor;
    twin.knowledge = &knowledge;
    if (asked.request.state != EMG_ASKED || actor.move_action ||
        emg_actor_has_locked_move(&actor) || !choose_destination(&twin, &asked)) {
        return 0;
    }
    emg_walker walker = walker_for(&twin, &actor.move);
    draft->from = asked.from;
    draft->to = actor.route.to;
    return emg_draft_search(draft, &walker, finder, mover->learner.memory);
}

static void transfer(void *request, emg_stream *stream) {
    emg_route_query *asked = request;
    emg_stream_vec3(stream, &asked->from);
    emg_stream_u8(stream, &asked->request.tier);
    emg_stream_bool(stream, &asked->is_paused);
    emg_stream_bool(stream, &asked->is_second_try);
    emg_stream_check(stream, asked->request.tier < EMG_TIERS, "request for a path");
}

static void shift(void *request, emg_vec3 origin) {
    emg_route_query *asked = request;
    asked->from = emg_shifted(asked->from, origin);
}

const emg_request_type emg_route_request = {
    .id = EMG_ROUTE_REQUEST_ID,
    .queue = EMG_QUEUE_PATHS,
    .size = sizeof(emg_route_query),
    .max_count = 1,
    .is_charged = true,
    .serve = serve,
    .transfer = transfer,
    .shift = shift,
};

// Probes.

static void try_way(const emg_mover *mover, emg_path_probe *probe, int64_t *budget,
                    emg_path_slice *slice) {
    emg_route_query *asked = &probe->query;
    if (asked->request.state == EMG_ASKED) {
        start_search(mover, asked);
        if (!choose_place(mover, &probe->move, asked->attempt, &probe->to)) {
            slice->path.outcome = EMERGE_PATH_NONE;
            return;
        }
    }
    slice->via = 0;
    search_for(mover, &probe->move, asked, probe->to, budget, slice);
}

static bool serve_probe(void *mover, void *request, int64_t *budget) {
    emg_path_probe *probe = request;
    emg_route_query *asked = &probe->query;
    while (*budget > 0) {
        emg_path_slice slice;
        try_way(mover, probe, budget, &slice);
        const uint32_t outcome = slice.path.outcome;
        if (outcome == EMERGE_PATH_PENDING) {
            return !slice.is_cut_short;
        }
        if (outcome != EMERGE_PATH_NONE || probe->move.kind == EMG_MOVE_TO ||
            ++asked->attempt >= MOST_ATTEMPTS) {
            emg_request_answer(&asked->request, outcome != EMERGE_PATH_NONE);
            return true;
        }
        asked->request.state = EMG_ASKED;
    }
    return false;
}

static void transfer_probe(void *request, emg_stream *stream) {
    emg_path_probe *probe = request;
    transfer(request, stream);
    emg_stream_u8(stream, &probe->query.attempt);
    emg_move_transfer(&probe->move, stream);
    emg_stream_vec3(stream, &probe->to);
}

static void shift_probe(void *request, emg_vec3 origin) {
    emg_path_probe *probe = request;
    shift(request, origin);
    probe->move.goal = emg_shifted(probe->move.goal, origin);
    probe->to = emg_shifted(probe->to, origin);
}

const emg_request_type emg_path_probe_request = {
    .id = 91,
    .queue = EMG_QUEUE_PATHS,
    .size = sizeof(emg_path_probe),
    .max_count = EMG_MAX_FAILURES,
    .is_charged = true,
    .retry_period = EMG_SECOND,
    .serve = serve_probe,
    .transfer = transfer_probe,
    .shift = shift_probe,
};
