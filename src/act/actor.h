// What an agent's nodes have asked its body to do. Each request has an owner, so that a late
// halt cannot erase what its successor asked for.
#ifndef EMG_ACT_ACTOR_H
#define EMG_ACT_ACTOR_H

#include "act/tickets.h"
#include "base/records.h"
#include "know/knowledge.h"

#include <emerge/intent.h>

typedef enum emg_move_kind {
    EMG_MOVE_NONE,
    EMG_MOVE_ALONG,
    EMG_MOVE_TO
} emg_move_kind;
typedef enum emg_progress {
    EMG_UNDER_WAY,
    EMG_ARRIVED,
    EMG_GAVE_UP
} emg_progress;

typedef struct emg_move {
    emg_owner owner;
    uint8_t kind;
    emg_vec3 goal; // a velocity for EMG_MOVE_ALONG, else the destination
    float speed;
    float arrival_radius;
} emg_move;

typedef struct emg_actor {
    emg_move move;
    emg_owner look_owner;
    emg_owner stance_owner;
    emg_vec3 look_at;
    uint8_t stance;
    float max_speed;
    emg_vec3 velocity; // what steering made of the move
    emg_tickets tickets;
} emg_actor;

// Keeps only what must outlive the agent.
void emg_actor_reset(emg_actor *actor, emg_memory *memory);
void emg_actor_transfer(emg_actor *actor, emg_stream *stream, uint32_t slot);
void emg_actor_shift(emg_actor *actor, emg_vec3 origin);

// A request stands until another replaces it or its owner is released. Renew one at will.
void emg_actor_move_along(emg_actor *actor, emg_owner owner, emg_vec3 velocity);
emg_progress emg_actor_move_to(emg_actor *actor, const emg_self *self, emg_owner owner,
                               emg_vec3 destination, float speed, float arrival_radius);
void emg_actor_look_at(emg_actor *actor, emg_owner owner, emg_vec3 position);
void emg_actor_take_stance(emg_actor *actor, emg_owner owner, uint32_t stance);

// Withdraws all that a node asked for, its ticket included. Call it when the node ends or halts.
void emg_actor_release(emg_actor *actor, emg_owner owner);
void emg_actor_release_all(emg_actor *actor);

// Turns the move into a velocity for the next `dt` seconds.
void emg_actor_steer(emg_actor *actor, const emg_self *self, float dt);

// All but `user_data`.
emerge_intent emg_actor_intent(const emg_actor *actor, emerge_id agent);
void emg_actor_draw(const emg_actor *actor, const emg_self *self, const emg_pen *pen);

#endif
