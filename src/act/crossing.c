#include "act/crossing.h"

#include "act/path_planning.h"
#include "know/door_beliefs.h"
#include "terrain/doors.h"

#define QUEUE_GAP 1.0F    // metres from a busy link's start, besides two radii
#define LINK_GAP 0.3F     // from there, within which the host takes over
#define ARMS_LENGTH 0.4F  // from the body to a door that it tries
#define DOOR_HORIZON 3.0F // metres of path in which a door is looked for

#define LONGEST_QUEUE 8.0F // metres from a link's start, within which one who is held up joins it
#define LONGEST_TURN (EMG_SECOND / 2) // with no headway

// With no limit, a move to a link that nobody can reach would never end.
enum {
    MOST_TURNS_LOST = 16
};

static const emg_feature *find(const emg_mover *mover, emg_kind kind, emerge_id id) {
    return emg_features_find(mover->terrain->features, kind, id);
}

static void plan_again(const emg_mover *mover) {
    emg_route *route = &mover->actor->route;
    emg_route_forget_path(route);
    route->is_partial = true; // So a wander keeps its destination.
    emg_ask_for_path(mover);
}

static void begin_crossing(const emg_mover *mover, emerge_id target, emg_crossing_stage stage) {
    emg_route *route = &mover->actor->route;
    route->is_handed_over = true;
    route->crossing.stage = (uint8_t)stage;
    route->crossing.door = stage == EMG_AT_DOOR ? target : EMERGE_NONE;
    emg_requests_end(mover->requests, emg_route_request_of(mover->requests));
}

static void hand_over(const emg_mover *mover, emerge_id target, emerge_id action,
                      emg_crossing_stage stage) {
    emg_ticket *ticket = emg_open_route_ticket(mover, emg_id_index(action));
    if (ticket) {
        ticket->target = target;
        ticket->locked = stage == EMG_ON_LINK;
        begin_crossing(mover, target, stage);
    }
}

static bool is_held_up(const emg_mover *mover) {
    return emg_is_due(EMG_SECOND / 2, mover->actor->held_up_for);
}

// Somebody may stand right before a door, or on the foot of a ladder, with nowhere to go. The agent
// is then held up, or walks round and round that body.
static float reach_past_others(const emg_mover *mover) {
    return is_held_up(mover) || mover->actor->route.passing.is_under_way
               ? 2 * mover->knowledge->self.radius + 0.2F
               : 0;
}

// Links.

// A host that reports success, but has left the body behind, would be asked again for ever.
static void leave_link(const emg_mover *mover, emg_ticket_state state) {
    const emg_route *route = &mover->actor->route;
    const emg_vec3 *start = &route->corners.items[route->crossing.corners_left - 1];
    const emg_vec3 position = mover->knowledge->self.position;
    const emg_ground_note note = {.subject = route->crossing.link, .noted_at = mover->learner.now};
    if (state != EMG_TICKET_SUCCEEDED ||
        emg_distance(position, start[0]) < emg_distance(position, start[-1])) {
        emg_explain_new_plan(mover, state == EMG_TICKET_SUCCEEDED
                                        ? "the host left it at the start of the link"
                                        : "the host failed to take it over the link");
        emg_note_ground(mover, &note);
    }
    emg_actor_take_move_back(mover->actor);
    plan_again(mover);
}

static void join_queue(const emg_mover *mover) {
    mover->actor->route.crossing.stage = EMG_QUEUING;
    mover->actor->route.crossing.queued_at = mover->learner.now;
}

// One who is admitted but boxed in lets the next have the turn.
static void approach_link(const emg_mover *mover) {
    emg_route *route = &mover->actor->route;
    emg_crossing *crossing = &route->crossing;
    const emg_self *self = &mover->knowledge->self;
    const emg_feature *link = find(mover, EMG_KIND_LINK, crossing->link);
    const emg_walker walker = emg_mover_walker(mover);
    const emg_filter filter = emg_filter_of(&walker);
    if (!link || emg_link_cost(&filter, link) == INFINITY) {
        emg_explain_new_plan(mover, "it can no longer use the link");
        plan_again(mover);
        return;
    }
    const emg_vec3 start = route->corners.items[crossing->corners_left - 1];
    const float gap =
        emg_route_is_before_link(route) && fabsf(start.z - self->position.z) < self->height
            ? emg_flat_distance(start, self->position)
            : INFINITY;
    const bool meets_queue = gap < LONGEST_QUEUE && is_held_up(mover);
    if (crossing->stage == EMG_APPROACHING && (gap < QUEUE_GAP + 2 * self->radius || meets_queue)) {
        join_queue(mover);
    } else if (crossing->stage == EMG_ADMITTED && gap < LINK_GAP + reach_past_others(mover)) {
        hand_over(mover, link->id, link->link.action, EMG_ON_LINK);
    } else if (crossing->stage == EMG_ADMITTED && crossing->turns_lost < MOST_TURNS_LOST &&
               emg_is_due(route->headway_at + LONGEST_TURN, mover->learner.now) &&
               is_held_up(mover)) {
        crossing->turns_lost++;
        join_queue(mover);
    }
}

// Doors.

typedef struct door_search {
    emg_vec3 from;
    emg_vec3 to;
    float radius;
    const emg_feature *first;
    float share;
} door_search;

static void keep_first(void *context, const emg_feature *door) {
    door_search *search = context;
    const float share =
        emg_walk_through_door(&door->door, search->from, search->to, search->radius);
    if (share >= 0 && (!search->first || share < search->share ||
                       (share == search->share && door->id < search->first->id))) {
        search->first = door;
        search->share = share;
    }
}

// Returns the next door on the route, if it is near and no link comes first.
static const emg_feature *next_door(const emg_mover *mover) {
    const emg_route *route = &mover->actor->route;
    const emg_self *self = &mover->knowledge->self;
    const uint32_t last = route->crossing.link ? route->crossing.corners_left - 1U : 0;
    door_search search = {.to = self->position, .radius = self->radius};
    float left = DOOR_HORIZON + self->radius;
    for (uint32_t i = route->corners.count; i-- > last && left > 0 && !search.first;) {
        const emg_vec3 leg = emg_sub(route->corners.items[i], search.to);
        search.from = search.to;
        search.to = emg_add(search.from, emg_limit(leg, left));
        left -= emg_length(leg);
        emg_visit_doors_along(mover->terrain->features, search.from, search.to, self->radius,
                              keep_first, &search);
    }
    return search.first;
}

static float gap_to(const emg_mover *mover, const emerge_door_desc *door) {
    const emg_self *self = &mover->knowledge->self;
    return emg_distance_to_segment(emg_flat(self->position), emg_flat(door->left),
                                   emg_flat(door->right)) -
           self->radius;
}

// A crowd soon lets one of its number up to the door, so reaching past others is the last resort.
static bool is_within_reach(const emg_mover *mover, const emerge_door_desc *door) {
    const float long_frame = 0.05F; // seconds
    const emg_actor *actor = mover->actor;
    const float step = long_frame * emg_min(actor->move.speed, actor->max_speed);
    const bool is_kept_off = emg_is_due(EMG_SECOND, actor->held_up_for) ||
                             emg_is_due(actor->route.headway_at + LONGEST_TURN, mover->learner.now);
    return gap_to(mover, door) <=
           ARMS_LENGTH + emg_max(step, is_kept_off ? reach_past_others(mover) : 0);
}

static void try_door(const emg_mover *mover, const emg_feature *door) {
    const emerge_door_desc *desc = &door->door;
    emg_learn_of_door(mover->knowledge, &mover->learner, door, desc->state, EMG_DOOR_FOUND);
    if (!emg_can_pass_door(desc, desc->state, mover->knowledge->navigator.abilities)) {
        emg_explain_new_plan(mover, desc->state == EMERGE_DOOR_LOCKED
                                        ? "the door is locked"
                                        : "it is not able to open the door");
        plan_again(mover);
    } else if (desc->state != EMERGE_DOOR_OPEN) {
        hand_over(mover, door->id, desc->action, EMG_AT_DOOR);
    }
}

// A door that the host fails to open is shunned, as an agent with its key would try it again at
// once.
static void wait_at_door(const emg_mover *mover, emg_ticket_state state) {
    emg_route *route = &mover->actor->route;
    const emg_feature *door = find(mover, EMG_KIND_DOOR, route->crossing.door);
    const bool is_open = door && door->door.state == EMERGE_DOOR_OPEN;
    if (state == EMG_TICKET_OPEN &&
        ((door && !is_open) || emg_actor_has_locked_move(mover->actor))) {
        return;
    }
    emg_actor_take_move_back(mover->actor);
    route->crossing.door = EMERGE_NONE;
    route->crossing.stage = EMG_APPROACHING;
    if (is_open) {
        emg_learn_of_door(mover->knowledge, &mover->learner, door, EMERGE_DOOR_OPEN,
                          EMG_DOOR_WORKED);
    } else if (door && state == EMG_TICKET_FAILED) {
        emg_note_ground(
            mover, &(emg_ground_note){door->id, mover->learner.now, emg_door_middle(&door->door),
                                      .state = (uint8_t)door->door.state, .is_jammed = true});
        emg_explain_new_plan(mover, "the host failed to open the door");
        plan_again(mover);
    }
}

// One who has waited is not surprised to find the door open.
static void stop_waiting(const emg_mover *mover) {
    emg_crossing *crossing = &mover->actor->route.crossing;
    const emg_feature *door = find(mover, EMG_KIND_DOOR, crossing->door);
    crossing->door = EMERGE_NONE;
    crossing->stage = EMG_APPROACHING;
    if (door && door->door.state == EMERGE_DOOR_OPEN) {
        emg_learn_of_door(mover->knowledge, &mover->learner, door, EMERGE_DOOR_OPEN, EMG_DOOR_TOLD);
    }
}

static void approach_door(const emg_mover *mover, emg_door_openers *openers,
                          const emg_feature *door, bool was_waiting) {
    emg_crossing *crossing = &mover->actor->route.crossing;
    if (emg_is_being_opened(openers, mover->knowledge, door->id)) {
        if (was_waiting || is_held_up(mover) ||
            gap_to(mover, &door->door) < QUEUE_GAP + 2 * mover->knowledge->self.radius) {
            crossing->stage = EMG_AWAITING_DOOR;
            crossing->door = door->id;
        }
    } else if (is_within_reach(mover, &door->door)) {
        try_door(mover, door);
        if (crossing->stage == EMG_AT_DOOR) {
            emg_add_door_opener(openers, mover, door->id);
        }
    }
}

void emg_mark_door_ticket(emg_actor *actor) {
    for (uint32_t i = 0; i < actor->tickets.held.count; i++) {
        emg_ticket *ticket = &actor->tickets.held.items[i];
        ticket->opens_door = ticket->state == EMG_TICKET_OPEN &&
                             actor->route.crossing.stage == EMG_AT_DOOR &&
                             ticket->owner == actor->route.owner;
    }
}

emg_ticket *emg_door_ticket(const emg_actor *actor) {
    for (uint32_t i = 0; i < actor->tickets.held.count; i++) {
        if (actor->tickets.held.items[i].opens_door) {
            return &actor->tickets.held.items[i];
        }
    }
    return NULL;
}

void emg_resume_opening(const emg_mover *mover) {
    emg_actor *actor = mover->actor;
    emg_ticket *ticket = emg_door_ticket(actor);
    if (!ticket || ticket->state != EMG_TICKET_HALTED || actor->route.is_handed_over) {
        return;
    }
    const emg_feature *door = next_door(mover);
    if (door && door->id == ticket->target && door->door.state != EMERGE_DOOR_OPEN &&
        emg_tickets_resume(&actor->tickets, ticket, actor->route.owner)) {
        begin_crossing(mover, door->id, EMG_AT_DOOR);
    }
}

void emg_review_crossing(const emg_mover *mover, emg_door_openers *openers) {
    emg_route *route = &mover->actor->route;
    if (emg_route_must_wait(route)) {
        route->headway_at = mover->learner.now;
        route->last_position = mover->knowledge->self.position;
    }
    if (emg_route_is_crossing(route)) {
        const emg_ticket_state state = emg_tickets_poll(&mover->actor->tickets, route->owner);
        if (route->crossing.stage == EMG_AT_DOOR) {
            wait_at_door(mover, state);
        } else if (state != EMG_TICKET_OPEN) {
            leave_link(mover, state);
        }
        return;
    }
    const bool was_waiting = route->crossing.stage == EMG_AWAITING_DOOR;
    if (was_waiting) {
        stop_waiting(mover);
    }
    const emg_feature *door =
        emg_feature_count(mover->terrain->features, EMG_KIND_DOOR) > 0 ? next_door(mover) : NULL;
    if (door) {
        approach_door(mover, openers, door, was_waiting);
    }
    if (route->crossing.link && !route->crossing.door) {
        approach_link(mover);
    }
}
