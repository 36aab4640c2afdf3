/** @file
 * Tickets: the host actions that are under way.
 *
 * A host action starts with a ticket and runs until the host finishes that ticket, or the tree
 * halts it. Every start gets exactly one of the two. The calls of blackboard.h read and write a
 * ticket's ports.
 */
#ifndef EMERGE_TICKET_H
#define EMERGE_TICKET_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most tickets that one agent holds at once; an action past that fails. */
#define EMERGE_MAX_TICKETS 16

/** An open ticket. */
typedef struct emerge_ticket {
    emerge_id id;       /**< The ticket. */
    emerge_id agent;    /**< Who is to act. */
    emerge_id action;   /**< Which declared action. */
    emerge_id target;   /**< What its `target` port held at the start, or ::EMERGE_NONE. */
    float age;          /**< Seconds since it started. */
    uint32_t locked;    /**< @bool 1 while it is locked. */
    uint64_t user_data; /**< That of `agent`'s body. */
} emerge_ticket;

/** How a ticket ended, for emerge_tickets_finish(). */
typedef struct emerge_ticket_result {
    emerge_id ticket;   /**< The ticket. @stale */
    uint32_t succeeded; /**< @bool 0 for failure. */
    uint32_t reserved;  /**< 0. */
} emerge_ticket_result;

/** Ends an action, in success unless `succeeded` is 0; its tree goes on in the next tick.
 *
 * Finishing a ticket that has been halted or finished is harmless.
 * @param ticket @stale
 * @param succeeded @bool */
EMERGE_API emerge_status emerge_ticket_finish(emerge_world *world, emerge_id ticket,
                                              uint32_t succeeded);

/** Finishes `count` tickets, all or none.
 * @param results @array{count} */
EMERGE_API emerge_status emerge_tickets_finish(emerge_world *world,
                                               const emerge_ticket_result *results,
                                               uint32_t element_size, uint32_t count);

/** Locks a ticket, or unlocks it if `locked` is 0, for an animation that must not be cut.
 *
 * The agent's brain waits until the ticket is unlocked or finished. Its senses and moves go on,
 * and a move that was handed to the host keeps its ticket.
 * @param locked @bool */
EMERGE_API emerge_status emerge_ticket_lock(emerge_world *world, emerge_id ticket, uint32_t locked);

/** Lists the open tickets of an agent, oldest first, or of every agent for ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_get_tickets(emerge_world *world, emerge_id agent,
                                            emerge_ticket *tickets, uint32_t element_size,
                                            uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
