#include "act/tickets.h"

// Halted tickets wait beside the open ones until they are announced.
enum {
    MOST_HELD = 2 * EMERGE_MAX_TICKETS
};

void emg_tickets_transfer(emg_tickets *tickets, emg_stream *stream, uint32_t slot) {

    EMG_STREAM_ARRAY(stream, &tickets->held, MOST_HELD);
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        emg_ticket *ticket = &tickets->held.items[i];
        uint32_t serial = emg_id_generation(ticket->id);
        emg_stream_u32(stream, &serial);
        ticket->id = emg_id_make(EMG_KIND_TICKET, slot, serial);
        emg_stream_handle(stream, &ticket->target);
        emg_stream_time(stream, &ticket->started_at);
        emg_stream_name(stream, &ticket->action);
        emg_stream_u32(stream, &ticket->owner);
        emg_stream_u8(stream, &ticket->state);
        emg_stream_bool(stream, &ticket->locked);
        emg_stream_bool(stream, &ticket->announced);
        emg_stream_check(stream, ticket->state <= EMG_TICKET_HALTED, "ticket");
    }
}

static uint32_t count_owned(const emg_tickets *tickets) {
    uint32_t owned = 0;
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        owned += tickets->held.items[i].state != EMG_TICKET_HALTED;
    }
    return owned;
}

static bool has_room(const emg_tickets *tickets) {
    return count_owned(tickets) < EMERGE_MAX_TICKETS && tickets->held.count < MOST_HELD;
}

emg_ticket *emg_tickets_open(emg_tickets *tickets, emg_memory *memory, uint32_t slot,
                             emg_owner owner, emg_name action) {
    emg_ticket *ticket = has_room(tickets) ? EMG_PUSH(memory, &tickets->held) : NULL;
    if (ticket) {
        emerge_id id = emg_tickets_take_id(tickets, slot);
        *ticket = (emg_ticket){.id = id, .action = action, .owner = owner};
    }
    return ticket;
}

static emg_ticket *owned_by(const emg_tickets *tickets, emg_owner owner) {
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        emg_ticket *ticket = &tickets->held.items[i];
        if (ticket->owner == owner && ticket->state != EMG_TICKET_HALTED) {
            return ticket;
        }
    }
    return NULL;
}

emg_ticket_state emg_tickets_poll(const emg_tickets *tickets, emg_owner owner) {
    const emg_ticket *ticket = owned_by(tickets, owner);
    return ticket ? (emg_ticket_state)ticket->state : EMG_TICKET_FAILED;
}

void emg_tickets_release(emg_tickets *tickets, emg_owner owner) {
    emg_ticket *ticket = owned_by(tickets, owner);
    if (!ticket) {
        return;
    }
    if (ticket->state == EMG_TICKET_OPEN && ticket->announced) {
        ticket->state = EMG_TICKET_HALTED;
    } else {
        EMG_REMOVE(&tickets->held, (uint32_t)(ticket - tickets->held.items));
    }
}

bool emg_tickets_resume(emg_tickets *tickets, emg_ticket *halted, emg_owner owner) {
    if (count_owned(tickets) >= EMERGE_MAX_TICKETS) {
        return false;
    }
    halted->state = EMG_TICKET_OPEN;
    halted->owner = owner;
    return true;
}

emg_ticket *emg_tickets_find(const emg_tickets *tickets, emerge_id id) {
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        emg_ticket *ticket = &tickets->held.items[i];
        if (ticket->id == id && ticket->state == EMG_TICKET_OPEN) {
            return ticket;
        }
    }
    return NULL;
}

const emg_ticket *emg_tickets_newest(const emg_tickets *tickets) {
    for (uint32_t i = tickets->held.count; i-- > 0;) {
        if (tickets->held.items[i].state == EMG_TICKET_OPEN) {
            return &tickets->held.items[i];
        }
    }
    return NULL;
}

bool emg_tickets_locked(const emg_tickets *tickets) {
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        if (tickets->held.items[i].state == EMG_TICKET_OPEN && tickets->held.items[i].locked) {
            return true;
        }
    }
    return false;
}

static bool tell(const emg_ticket *ticket, uint32_t type, emerge_id agent, const emg_names *names,
                 emg_events *events) {
    emerge_event event = {.type = type,
                          .agent = agent,
                          .other = ticket->target,
                          .ticket = ticket->id,
                          .action = emg_action_id(ticket->action)};
    return emg_events_force(events, &event, emg_name_text(names, ticket->action));
}

void emg_tickets_announce(emg_tickets *tickets, emerge_id agent, const emg_names *names,
                          emg_events *events) {
    for (uint32_t i = 0; i < tickets->held.count;) {
        const emg_ticket *ticket = &tickets->held.items[i];
        if (ticket->state != EMG_TICKET_HALTED) {
            i++;
        } else if (tell(ticket, EMERGE_EVENT_ACTION_HALTED, agent, names, events)) {
            EMG_REMOVE(&tickets->held, i);
        } else {
            return;
        }
    }
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        emg_ticket *ticket = &tickets->held.items[i];
        if (!ticket->announced && ticket->state == EMG_TICKET_OPEN) {
            ticket->announced = tell(ticket, EMERGE_EVENT_ACTION_STARTED, agent, names, events);
        }
    }
}
