// A ticket follows one of an agent's host actions, from the leaf that starts it to the host that
// finishes it.
#ifndef EMG_ACT_TICKETS_H
#define EMG_ACT_TICKETS_H

#include "base/events.h"
#include "base/id.h"
#include "base/requests.h"

#include <emerge/ticket.h>

typedef enum emg_ticket_state {
    EMG_TICKET_OPEN,
    EMG_TICKET_SUCCEEDED,
    EMG_TICKET_FAILED,
    EMG_TICKET_HALTED // kept until the host has been told
} emg_ticket_state;

typedef struct emg_ticket {
    emerge_id id;
    emerge_id target;
    emg_time started_at;
    emg_name action;
    emg_owner owner;
    uint8_t state;
    bool locked;
    bool announced;
    bool opens_door; // It was open, for a route's door, as this tick began. That is not saved.
} emg_ticket;

typedef struct emg_tickets {
    EMG_ARRAY(emg_ticket) held; // oldest first
    uint32_t serial;            // outlives the agent, so that its slot never repeats a handle
} emg_tickets;

// Transfers all but the serial, which vacant slots have too.
void emg_tickets_transfer(emg_tickets *tickets, emg_stream *stream, uint32_t slot);

// Opens a ticket for the agent in `slot`; the caller fills in `target` and `started_at`. Returns
// NULL if the agent holds EMERGE_MAX_TICKETS, or memory has run out.
emg_ticket *emg_tickets_open(emg_tickets *tickets, emg_memory *memory, uint32_t slot,
                             emg_owner owner, emg_name action);

// Returns the state of the owner's ticket, or EMG_TICKET_FAILED if it has none. The ticket stays
// until emg_tickets_release().
emg_ticket_state emg_tickets_poll(const emg_tickets *tickets, emg_owner owner);

// Releases the ticket of an owner that has ended or been halted. The host hears of that only if it
// still thinks that the action is running.
void emg_tickets_release(emg_tickets *tickets, emg_owner owner);
// Gives a halted ticket to another owner before the host hears of the halt. Returns false if there
// is no room.
bool emg_tickets_resume(emg_tickets *tickets, emg_ticket *halted, emg_owner owner);

// Returns NULL unless the ticket is open.
emg_ticket *emg_tickets_find(const emg_tickets *tickets, emerge_id id);
const emg_ticket *emg_tickets_newest(const emg_tickets *tickets);
bool emg_tickets_locked(const emg_tickets *tickets);

// Tells the host of halts, then of starts. What memory has no room for waits for the next call.
void emg_tickets_announce(emg_tickets *tickets, emerge_id agent, const emg_names *names,
                          emg_events *events);

static inline emerge_id emg_tickets_take_id(emg_tickets *tickets, uint32_t slot) {
    tickets->serial = emg_next_generation(slot, tickets->serial);
    return emg_id_make(EMG_KIND_TICKET, slot, tickets->serial);
}

static inline emerge_id emg_action_id(emg_name action) {
    return emg_id_lasting(EMG_KIND_NODE_TYPE, action);
}

#endif
