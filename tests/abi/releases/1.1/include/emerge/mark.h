/** @file
 * Marks and recollections: what an agent keeps of a body after its belief has faded.
 *
 * A mark is a note, such as "searched", that an agent puts on a body as extra tags in its own
 * belief. A recollection is how it last saw a body, for a tree that asks what has changed, moved
 * or gone.
 */
#ifndef EMERGE_MARK_H
#define EMERGE_MARK_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most marks that an agent has. One more takes the place of the oldest. */
#define EMERGE_MAX_MARKS 256
/** The most recollections that an agent has. One more takes the place of the longest unseen. */
#define EMERGE_MAX_RECOLLECTIONS 256

/** Tags that an agent has put on a body, or that a member of its hivemind has shared. */
typedef struct emerge_mark {
    emerge_id body;     /**< What it is on. @stale */
    uint64_t tags;      /**< No other mark on the body has any of these. */
    float age;          /**< Seconds since the agent made it or was told of it. */
    float seconds_left; /**< Until it lapses, or -1 if it never does. */
} emerge_mark;

/** How an agent last saw a body, and when it was last surprised by it. */
typedef struct emerge_recollection {
    emerge_id body;              /**< Whom it is about. @stale */
    uint64_t tags;               /**< The tags that the agent could tell, without its marks. */
    emerge_vec3 position;        /**< Where it was, to within half a metre. */
    emerge_vec3 former_position; /**< Where it was before it last moved. */
    float age;                   /**< Seconds since the agent saw it. */
    float since_changed;         /**< Seconds since it was seen with other tags or team, or -1. */
    float since_moved;           /**< Seconds since it was seen in another place, or -1. */
    float since_missed;          /**< Seconds since it was found missing, or -1 if it is not. */
    uint32_t team;               /**< The team that it appeared to be, or ::EMERGE_UNKNOWN_TEAM. */
    uint32_t reserved;           /**< 0. */
} emerge_recollection;

/** Adds tags to an agent's present and future beliefs about a body, as the node `Mark` does.
 *
 * The mark lasts for `seconds`, or for ever with 0. With `share`, the other members of its
 * hivemind are told.
 * @param body @stale
 * @param share @bool */
EMERGE_API emerge_status emerge_agent_mark(emerge_world *world, emerge_id agent, emerge_id body,
                                           uint64_t tags, float seconds, uint32_t share);

/** Takes tags out of an agent's marks on a body, or on every body for ::EMERGE_NONE. With `share`,
 * the other members of its hivemind are told.
 * @param body @stale
 * @param share @bool */
EMERGE_API emerge_status emerge_agent_unmark(emerge_world *world, emerge_id agent, emerge_id body,
                                             uint64_t tags, uint32_t share);

/** Reads an agent's marks, in the order of their bodies' handles. */
EMERGE_API emerge_status emerge_get_marks(emerge_world *world, emerge_id agent, emerge_mark *marks,
                                          uint32_t element_size, uint32_t capacity,
                                          uint32_t *count);

/** Reads an agent's recollections, in the order of their bodies' handles. */
EMERGE_API emerge_status emerge_get_recollections(emerge_world *world, emerge_id agent,
                                                  emerge_recollection *recollections,
                                                  uint32_t element_size, uint32_t capacity,
                                                  uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
