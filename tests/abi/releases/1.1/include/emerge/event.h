/** @file
 * Events: what happened in the last tick, and in the calls before it.
 */
#ifndef EMERGE_EVENT_H
#define EMERGE_EVENT_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What an event tells. Skip the types that you do not know: later versions add more. */
enum emerge_event_type {
    /** Something went wrong and the tick went on. The text says what. */
    EMERGE_EVENT_FAULT = 1,
    /** A host action starts: `ticket`, `action`, its target as `other`, its name as the text. */
    EMERGE_EVENT_ACTION_STARTED = 2,
    /** Stop that action. An agent's halts come before its starts. */
    EMERGE_EVENT_ACTION_HALTED = 3,
    /** The agent entered the state that the text names. Only for watched agents. */
    EMERGE_EVENT_STATE_ENTERED = 4,
    /** The agent left the state that the text names. Only for watched agents. */
    EMERGE_EVENT_STATE_EXITED = 5,
    /** A step of a watched agent's reasoning, in words. */
    EMERGE_EVENT_TRACE = 6,
    /** A tree raised the event that the text names, with `other`, `position` and `value`. */
    EMERGE_EVENT_RAISED = 7,
    /** The agent heard a noise of strength `value`, from about `position`, maybe by `other`. */
    EMERGE_EVENT_HEARD = 8,
    /** The agent's belief about `other`, last at `position`, faded or was pushed out. */
    EMERGE_EVENT_FORGOTTEN = 9,
    /** The agent starts its tree, which the text names, again, because the tree has changed. */
    EMERGE_EVENT_TREE_RESTARTED = 10,
    /** The agent felt a blow of damage `value`, from `position`, maybe by `other`. */
    EMERGE_EVENT_HURT = 11,
    /** `other` came into the agent's sight, at `position`. */
    EMERGE_EVENT_SEEN = 12,
    /** `other`, last at `position`, left the agent's sight. The belief stays. */
    EMERGE_EVENT_LOST = 13,
    /** The agent's move failed, because there is no way to `position`. */
    EMERGE_EVENT_UNREACHABLE = 14,
    /** The agent's move to `position` failed, because it made no headway for its `patience`. */
    EMERGE_EVENT_STUCK = 15,
    /** The hivemind in `agent` went to the ::emerge_alert in `value`. Its marker is `position`. */
    EMERGE_EVENT_ALERT = 16,
    /** The hivemind in `agent` began to track `other`, at `position`. */
    EMERGE_EVENT_TARGET_FOUND = 17,
    /** The hivemind in `agent` lost `other`, whose marker stays at `position`. */
    EMERGE_EVENT_TARGET_LOST = 18,
    /** The agent, at `position`, makes the call that the text names. */
    EMERGE_EVENT_BARK = 19,
    /** The agent, at `position`, replies to `other`, whose call the text names. */
    EMERGE_EVENT_REPLY = 20,
    /** The agent found the door `other`, at `position`, in a state that it did not expect: the
     * ::emerge_door_state in `value`. */
    EMERGE_EVENT_DOOR_NOTICED = 21,
    /** The node that the text names has started. Only for emerge_watch_node(). */
    EMERGE_EVENT_NODE_STARTED = 22,
    /** That node has ended, with the ::emerge_result in `value`: ::EMERGE_IDLE for a halt. */
    EMERGE_EVENT_NODE_ENDED = 23
};

/** One event. A field that its type does not mention is zero. */
typedef struct emerge_event {
    uint32_t type;        /**< An @type{emerge_event_type}. */
    uint32_t text;        /**< For @text{emerge_event_text}. */
    emerge_id agent;      /**< To whom it happened, or ::EMERGE_NONE. */
    emerge_id other;      /**< The body or other thing that it is about. */
    emerge_id ticket;     /**< A host action's ticket. */
    emerge_id action;     /**< That action. */
    emerge_vec3 position; /**< Where. */
    float value;          /**< How much. */
    uint64_t user_data;   /**< That of `agent`'s body, if it still has one. */
} emerge_event;

/** Reads the last tick's events, ordered by phase and then by agent. Reading consumes nothing. */
EMERGE_API emerge_status emerge_get_events(emerge_world *world, emerge_event *events,
                                           uint32_t element_size, uint32_t capacity,
                                           uint32_t *count);

/** The text of one of the last tick's events, or "". Valid until the next tick or restore. */
EMERGE_API const char *emerge_event_text(const emerge_world *world, const emerge_event *event);

#ifdef __cplusplus
}
#endif
#endif
