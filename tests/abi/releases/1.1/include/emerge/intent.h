/** @file
 * Intents: what each agent wants its body to do, as of the last tick.
 */
#ifndef EMERGE_INTENT_H
#define EMERGE_INTENT_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Which parts of an intent the agent asks for. @flags */
enum emerge_intent_flag {
    EMERGE_INTENT_MOVE = 1,        /**< It wants `velocity`. */
    EMERGE_INTENT_DESTINATION = 2, /**< It is on its way to `destination`. */
    EMERGE_INTENT_LOOK = 4,        /**< It wants to look or aim at `look_at`. */
    EMERGE_INTENT_PEEK = 8         /**< It is peeking from its `cover`. */
};

/** One agent's wishes. A part that it does not ask for is zero. */
typedef struct emerge_intent {
    emerge_id agent;      /**< Whose wishes these are. */
    uint64_t user_data;   /**< That of its body. */
    emerge_id action;     /**< The newest host action that it is running, or ::EMERGE_NONE. */
    emerge_id ticket;     /**< That action's ticket. */
    emerge_id target;     /**< What that action's `target` port held when it started. */
    emerge_id cover;      /**< @handle{spot} The cover point that it is using, or ::EMERGE_NONE. */
    emerge_vec3 velocity; /**< Metres a second. */
    emerge_vec3 destination; /**< Where its move ends. */
    emerge_vec3 look_at;     /**< A position. */
    uint32_t stance;         /**< An @type{emerge_stance}. */
    uint32_t flags;          /**< @type{emerge_intent_flag} bits. */
    uint32_t reserved;       /**< 0. */
} emerge_intent;

/** Reads the intent of every agent. The order is repeatable, but not that of creation. */
EMERGE_API emerge_status emerge_get_intents(emerge_world *world, emerge_intent *intents,
                                            uint32_t element_size, uint32_t capacity,
                                            uint32_t *count);

/** Reads only the intents that have changed since this call last returned them, and those of new
 * agents.
 *
 * If the buffer is too short, none counts as returned. A snapshot does not hold what was returned,
 * so after a restore this gives the intents that the restore changed. */
EMERGE_API emerge_status emerge_take_changed_intents(emerge_world *world, emerge_intent *intents,
                                                     uint32_t element_size, uint32_t capacity,
                                                     uint32_t *count);

/** Reads one agent's intent. `size` is `sizeof *intent`. */
EMERGE_API emerge_status emerge_get_intent(emerge_world *world, emerge_id agent,
                                           emerge_intent *intent, uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
