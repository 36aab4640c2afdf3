// An actor holds what an agent's nodes have ordered its body to do. Each order has an owner, so
// that a late halt cannot erase what its successor ordered.
#ifndef EMG_ACT_ACTOR_H
#define EMG_ACT_ACTOR_H

#include "act/route.h"

#define EMG_DEFAULT_MAX_SPEED 5.0F

// An agent remembers the goal at which it has arrived, so that others can gather round it there.
typedef struct emg_gathering {
    emg_vec3 goal;
    float reach; // how far from the goal it still belongs there, or 0 if it does not
} emg_gathering;

typedef struct emg_actor {
    emg_move move;
    emg_owner look_owner;
    emg_owner stance_owner;
    emg_vec3 look_at;
    uint8_t stance;
    bool is_making_way;
    bool is_limit_known; // The host has chosen `max_speed`, or has been told that it binds.
    bool is_jostled;     // Others hold it up on its way.
    float max_speed;
    float deceleration; // or 0 if its moves do not brake
    emg_vec3 velocity;  // what steering made of the move
    emg_tickets tickets;
    emg_name move_action; // the host's, or 0 if the library steers
    emg_time patience;
    emg_time held_up_for;
    emg_gathering gathering;
    emg_route route;
} emg_actor;

// Frees the actor, and keeps only the serial of its tickets, which must outlive the agent.
void emg_actor_reset(emg_actor *actor, emg_memory *memory);
void emg_actor_transfer(emg_actor *actor, emg_stream *stream, uint32_t slot);
// Transfers only the first fields, since format 1 has other data after them.
void emg_actor_transfer_orders(emg_actor *actor, emg_stream *stream, uint32_t slot);
void emg_actor_shift(emg_actor *actor, emg_vec3 origin);

// An order stands until another replaces it or its owner is released. Renew one at will.
void emg_actor_move_along(emg_actor *actor, emg_owner owner, emg_vec3 velocity);
// Orders a move that has a place, and returns its progress. Where there are paths, being near is
// not yet being there: a wall may lie between.
emg_progress emg_actor_go(emg_actor *actor, emg_requests *requests, const emg_self *self,
                          emg_move move, bool has_paths);
// Returns the progress of the move that stands, which must have a place.
emg_progress emg_actor_progress(const emg_actor *actor, const emg_self *self, bool has_paths);
void emg_actor_look_at(emg_actor *actor, emg_owner owner, emg_vec3 position);
void emg_actor_take_stance(emg_actor *actor, emg_owner owner, uint32_t stance);

// Withdraws a node's move, and leaves its other orders.
void emg_actor_stop(emg_actor *actor, emg_requests *requests, emg_owner owner);
// Withdraws all that a node asked for, with its ticket and its requests. Call it when the node
// ends.
void emg_actor_release(emg_actor *actor, emg_requests *requests, emg_owner owner);
void emg_actor_release_all(emg_actor *actor, emg_requests *requests);
// Drops the route, so that the move, if there is one, starts afresh in the next tick.
void emg_actor_drop_route(emg_actor *actor, emg_requests *requests);
// Drops the route, and forgets all momentum and waiting.
void emg_actor_come_to_rest(emg_actor *actor, emg_requests *requests);
void emg_actor_set_move_action(emg_actor *actor, emg_requests *requests, emg_name action);

// Reads a port of a move that was handed to the host. Returns false if no port has that name.
bool emg_actor_read_move(const emg_actor *actor, const char *port, emg_value *value);

// Returns whether the actor has a route to plan, follow or drop.
static inline bool emg_actor_needs_route(const emg_actor *actor) {
    return !emg_route_serves(&actor->route, &actor->move) || emg_move_has_place(actor->move.kind);
}

// Does all the steering that an actor needs if it has no route and avoids no neighbours.
static inline void emg_actor_go_freely(emg_actor *actor) {
    bool is_idle = actor->move.kind == EMG_MOVE_NONE;
    actor->velocity = is_idle ? (emg_vec3){0, 0, 0} : emg_limit(actor->move.goal, actor->max_speed);
    actor->is_making_way = false;
}

// Returns how near its destination a route must end.
static inline float emg_arrival_radius(const emg_move *move) {
    return move->kind == EMG_MOVE_TO ? move->radius : 0.5F;
}

// Returns whether a move was handed to the host, and must stay as it is because of a lock.
// Returns whether it is the host that moves the body toward the move's place.
static inline bool emg_actor_is_moved_by_host(const emg_actor *actor) {
    return emg_move_has_place(actor->move.kind) &&
           (actor->move_action || emg_route_is_crossing(&actor->route));
}

static inline bool emg_actor_has_locked_move(const emg_actor *actor) {
    return actor->route.is_handed_over && emg_tickets_locked(&actor->tickets);
}

// Halts the ticket of a move that was handed to the host.
static inline void emg_actor_take_move_back(emg_actor *actor) {
    if (actor->route.is_handed_over) {
        emg_tickets_release(&actor->tickets, actor->route.owner);
        actor->route.is_handed_over = false;
    }
}

#endif
