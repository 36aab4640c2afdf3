#include "act/actor.h"

void emg_actor_reset(emg_actor *actor, emg_memory *memory) {
    uint32_t serial = actor->tickets.serial;
    emg_free(memory, actor->tickets.held.items);
    *actor = (emg_actor){.tickets.serial = serial};
}

static void transfer_move(emg_move *move, emg_stream *stream) {
    emg_stream_u32(stream, &move->owner);
    emg_stream_u8(stream, &move->kind);
    emg_stream_vec3(stream, &move->goal);
    emg_stream_float(stream, &move->speed);
    emg_stream_float(stream, &move->arrival_radius);
    emg_stream_check(stream, move->kind <= EMG_MOVE_TO, "move");
}

void emg_actor_transfer(emg_actor *actor, emg_stream *stream, uint32_t slot) {
    transfer_move(&actor->move, stream);
    emg_stream_u32(stream, &actor->look_owner);
    emg_stream_u32(stream, &actor->stance_owner);
    emg_stream_vec3(stream, &actor->look_at);
    emg_stream_u8(stream, &actor->stance);
    emg_stream_float(stream, &actor->max_speed);
    emg_stream_vec3(stream, &actor->velocity);
    emg_stream_check(stream, actor->stance <= EMERGE_STANCE_PRONE && actor->max_speed >= 0,
                     "intent");
    emg_tickets_transfer(&actor->tickets, stream, slot);
}

void emg_actor_shift(emg_actor *actor, emg_vec3 origin) {
    if (actor->move.kind == EMG_MOVE_TO) {
        actor->move.goal = emg_sub(actor->move.goal, origin);
    }
    if (actor->look_owner) {
        actor->look_at = emg_sub(actor->look_at, origin);
    }
}

void emg_actor_move_along(emg_actor *actor, emg_owner owner, emg_vec3 velocity) {
    actor->move = (emg_move){.owner = owner, .kind = EMG_MOVE_ALONG, .goal = velocity};
}

emg_progress emg_actor_move_to(emg_actor *actor, const emg_self *self, emg_owner owner,
                               emg_vec3 destination, float speed, float arrival_radius) {
    actor->move = (emg_move){owner, EMG_MOVE_TO, destination, speed, arrival_radius};
    float distance = emg_length(emg_flat(emg_sub(destination, self->position)));
    return distance <= arrival_radius ? EMG_ARRIVED : EMG_UNDER_WAY;
}

void emg_actor_look_at(emg_actor *actor, emg_owner owner, emg_vec3 position) {
    actor->look_owner = owner;
    actor->look_at = position;
}

void emg_actor_take_stance(emg_actor *actor, emg_owner owner, uint32_t stance) {
    actor->stance_owner = owner;
    actor->stance = (uint8_t)stance;
}

void emg_actor_release(emg_actor *actor, emg_owner owner) {
    if (actor->move.owner == owner) {
        actor->move = (emg_move){0};
        actor->velocity = (emg_vec3){0, 0, 0};
    }
    if (actor->look_owner == owner) {
        emg_actor_look_at(actor, 0, (emg_vec3){0, 0, 0});
    }
    if (actor->stance_owner == owner) {
        emg_actor_take_stance(actor, 0, EMERGE_STANCE_STAND);
    }
    emg_tickets_release(&actor->tickets, owner);
}

void emg_actor_release_all(emg_actor *actor) {
    emg_actor_release(actor, actor->move.owner);
    emg_actor_release(actor, actor->look_owner);
    emg_actor_release(actor, actor->stance_owner);
    for (uint32_t i = actor->tickets.held.count; i-- > 0;) {
        emg_tickets_release(&actor->tickets, actor->tickets.held.items[i].owner);
    }
}

static emg_vec3 approach(const emg_move *move, const emg_self *self, float dt) {
    emg_vec3 offset = emg_flat(emg_sub(move->goal, self->position));
    float distance = emg_length(offset);
    if (distance <= move->arrival_radius || distance == 0) {
        return (emg_vec3){0, 0, 0};
    }
    float speed = move->speed * dt > distance ? distance / dt : move->speed;
    return emg_scale(offset, speed / distance);
}

void emg_actor_steer(emg_actor *actor, const emg_self *self, float dt) {
    const emg_move *move = &actor->move;
    if (move->kind != EMG_MOVE_NONE) {
        emg_vec3 wanted = move->kind == EMG_MOVE_TO ? approach(move, self, dt) : move->goal;
        actor->velocity = emg_limit(wanted, actor->max_speed);
    }
}

emerge_intent emg_actor_intent(const emg_actor *actor, emerge_id agent) {
    emerge_intent intent = {.agent = agent,
                            .velocity = actor->velocity,
                            .look_at = actor->look_at,
                            .stance = actor->stance};
    intent.flags |= actor->move.kind != EMG_MOVE_NONE ? EMERGE_INTENT_MOVE : 0;
    intent.flags |= actor->look_owner ? EMERGE_INTENT_LOOK : 0;
    if (actor->move.kind == EMG_MOVE_TO) {
        intent.flags |= EMERGE_INTENT_DESTINATION;
        intent.destination = actor->move.goal;
    }
    const emg_ticket *ticket = emg_tickets_newest(&actor->tickets);
    if (ticket) {
        intent.action = emg_action_id(ticket->action);
        intent.ticket = ticket->id;
        intent.target = ticket->target;
    }
    return intent;
}

void emg_actor_draw(const emg_actor *actor, const emg_self *self, const emg_pen *pen) {
    const uint32_t blue = 0x74c0fcff;
    const uint32_t orange = 0xffa94d80;
    if (actor->move.kind != EMG_MOVE_NONE) {
        emg_draw_arrow(pen, self->position, emg_add(self->position, actor->velocity), blue);
    }
    if (actor->move.kind == EMG_MOVE_TO) {
        emg_draw_circle(pen, actor->move.goal, actor->move.arrival_radius, blue);
    }
    if (actor->look_owner) {
        emg_draw_line(pen, self->position, actor->look_at, orange);
    }
}
