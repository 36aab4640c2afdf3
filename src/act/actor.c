#include "act/actor.h"

#include "base/rules.h"

#define STRAYING 1.0F // metres that an agent may be pushed out of a group and still belong to it

void emg_actor_reset(emg_actor *actor, emg_memory *memory) {
    uint32_t serial = actor->tickets.serial;
    emg_free(memory, actor->tickets.held.items);
    emg_free(memory, actor->route.corners.items);
    *actor = (emg_actor){.tickets.serial = serial};
}

void emg_actor_transfer_orders(emg_actor *actor, emg_stream *stream, uint32_t slot) {
    emg_move_transfer(&actor->move, stream);
    emg_stream_u32(stream, &actor->look_owner);
    emg_stream_u32(stream, &actor->stance_owner);
    emg_stream_vec3(stream, &actor->look_at);
    emg_stream_u8(stream, &actor->stance);
    emg_stream_bool(stream, &actor->is_making_way);
    emg_stream_float(stream, &actor->max_speed);
    EMG_STREAM_SINCE(stream, 2, bool, &actor->is_limit_known,
                     actor->max_speed != EMG_DEFAULT_MAX_SPEED);
    emg_stream_vec3(stream, &actor->velocity);
    emg_stream_check(stream, actor->stance <= EMERGE_STANCE_PRONE && actor->max_speed >= 0,
                     "intent");
    emg_tickets_transfer(&actor->tickets, stream, slot);
}

void emg_actor_transfer(emg_actor *actor, emg_stream *stream, uint32_t slot) {
    emg_actor_transfer_orders(actor, stream, slot);
    emg_stream_name(stream, &actor->move_action);
    emg_stream_duration(stream, &actor->patience);
    emg_stream_duration(stream, &actor->held_up_for);
    EMG_STREAM_SINCE(stream, 2, float, &actor->deceleration, 0);
    emg_stream_check(stream, emg_is_size(actor->deceleration), "deceleration");
    EMG_STREAM_SINCE(stream, 2, bool, &actor->is_jostled, false);
    EMG_STREAM_SINCE(stream, 2, float, &actor->gathering.reach, 0);
    if (actor->gathering.reach != 0) {
        emg_stream_vec3(stream, &actor->gathering.goal);
    }
    emg_route_transfer(&actor->route, stream);
}

void emg_actor_shift(emg_actor *actor, emg_vec3 origin) {
    if (emg_move_has_place(actor->move.kind)) {
        actor->move.goal = emg_shifted(actor->move.goal, origin);
    }
    if (actor->look_owner) {
        actor->look_at = emg_shifted(actor->look_at, origin);
    }
    if (actor->gathering.reach != 0) {
        actor->gathering.goal = emg_shifted(actor->gathering.goal, origin);
    }
    emg_route_shift(&actor->route, origin);
}

void emg_actor_move_along(emg_actor *actor, emg_owner owner, emg_vec3 velocity) {
    actor->move = (emg_move){.owner = owner, .kind = EMG_MOVE_ALONG, .goal = velocity};
}

void emg_actor_stop(emg_actor *actor, emg_requests *requests, emg_owner owner) {
    if (actor->move.owner == owner) {
        actor->move = (emg_move){0};
        actor->velocity = (emg_vec3){0, 0, 0};
    }
    if (actor->route.owner == owner) {
        emg_actor_drop_route(actor, requests);
    }
}

// Returns whether the host has reported the success of a move that was handed to it.
static bool host_says_arrived(const emg_actor *actor) {
    return actor->route.is_handed_over && !emg_route_is_crossing(&actor->route) &&
           actor->route.kind != EMG_MOVE_AWAY &&
           emg_tickets_poll(&actor->tickets, actor->route.owner) == EMG_TICKET_SUCCEEDED;
}

emg_progress emg_actor_progress(const emg_actor *actor, const emg_self *self, bool has_paths) {
    const emg_move *move = &actor->move;
    const emg_route *route = &actor->route;
    float distance = emg_flat_distance(move->goal, self->position);
    bool is_mine = emg_route_serves(route, move);
    bool is_current = is_mine && !emg_route_is_outdated(route, move, self->position);
    if (emg_has_got_away(move, self->position)) {
        return EMG_ARRIVED;
    }
    if (is_mine && route->progress == EMG_GAVE_UP) {
        return EMG_GAVE_UP;
    }
    if (is_current && (route->progress == EMG_ARRIVED || host_says_arrived(actor))) {
        return EMG_ARRIVED;
    }
    bool is_open =
        !actor->move_action && (!has_paths || (is_current && emg_route_is_on_last_leg(route)));
    bool is_near = move->kind == EMG_MOVE_TO && distance <= move->radius;
    return is_near && is_open && emg_is_level_with_goal(move, self) ? EMG_ARRIVED : EMG_UNDER_WAY;
}

emg_progress emg_actor_go(emg_actor *actor, emg_requests *requests, const emg_self *self,
                          emg_move move, bool has_paths) {
    actor->move = move;
    emg_progress progress = emg_actor_progress(actor, self, has_paths);
    if (progress == EMG_GAVE_UP) {
        emg_actor_stop(actor, requests, move.owner);
    } else if (progress == EMG_ARRIVED && move.kind == EMG_MOVE_TO) {
        actor->gathering =
            (emg_gathering){move.goal, emg_flat_distance(self->position, move.goal) + STRAYING};
    }
    return progress;
}

void emg_actor_look_at(emg_actor *actor, emg_owner owner, emg_vec3 position) {
    actor->look_owner = owner;
    actor->look_at = position;
}

void emg_actor_take_stance(emg_actor *actor, emg_owner owner, uint32_t stance) {
    actor->stance_owner = owner;
    actor->stance = (uint8_t)stance;
}

void emg_actor_drop_route(emg_actor *actor, emg_requests *requests) {
    emg_actor_take_move_back(actor);
    emg_route_drop(&actor->route);
    emg_requests_end(requests, emg_route_request_of(requests));
}

// A move that the host has locked is left to it.
static void start_afresh(emg_actor *actor, emg_requests *requests) {
    if (!emg_actor_has_locked_move(actor)) {
        emg_actor_drop_route(actor, requests);
    }
}

void emg_actor_set_move_action(emg_actor *actor, emg_requests *requests, emg_name action) {
    if (actor->move_action != action) {
        start_afresh(actor, requests);
        actor->move_action = action;
    }
}

static inline void release_body(emg_actor *actor, emg_requests *requests, emg_owner owner) {
    emg_actor_stop(actor, requests, owner);
    if (actor->look_owner == owner) {
        emg_actor_look_at(actor, 0, (emg_vec3){0, 0, 0});
    }
    if (actor->stance_owner == owner) {
        emg_actor_take_stance(actor, 0, EMERGE_STANCE_STAND);
    }
    emg_tickets_release(&actor->tickets, owner);
}

void emg_actor_release(emg_actor *actor, emg_requests *requests, emg_owner owner) {
    release_body(actor, requests, owner);
    emg_requests_release(requests, owner);
}

void emg_actor_release_all(emg_actor *actor, emg_requests *requests) {
    emg_actor_drop_route(actor, requests);
    release_body(actor, requests, actor->move.owner);
    release_body(actor, requests, actor->look_owner);
    release_body(actor, requests, actor->stance_owner);
    for (uint32_t i = actor->tickets.held.count; i-- > 0;) {
        emg_tickets_release(&actor->tickets, actor->tickets.held.items[i].owner);
    }
    emg_requests_release_tree(requests);
    actor->is_making_way = false;
    actor->velocity = (emg_vec3){0, 0, 0};
}

void emg_actor_come_to_rest(emg_actor *actor, emg_requests *requests) {
    start_afresh(actor, requests);
    actor->velocity = (emg_vec3){0, 0, 0};
    actor->held_up_for = 0;
    actor->is_jostled = false;
    actor->gathering = (emg_gathering){0};
    actor->is_making_way = false;
}

bool emg_actor_read_move(const emg_actor *actor, const char *port, emg_value *value) {
    const emg_crossing *crossing = &actor->route.crossing;
    const emerge_id crossed = crossing->stage == EMG_ON_LINK ? crossing->link : crossing->door;
    if (strcmp(port, "destination") == 0) {
        const emg_route *route = &actor->route;
        *value = emg_position(route->crossing.stage == EMG_ON_LINK
                                  ? route->corners.items[route->crossing.corners_left - 2]
                                  : route->to);
    } else if (strcmp(port, "speed") == 0) {
        *value = emg_real((double)emg_min(actor->move.speed, actor->max_speed));
    } else if (strcmp(port, "radius") == 0) {
        *value = emg_real((double)emg_arrival_radius(&actor->move));
    } else if (strcmp(port, "target") == 0 && crossed) {
        *value = emg_handle(crossed);
    } else {
        return false;
    }
    return true;
}
