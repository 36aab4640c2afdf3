/** @file
 * Beliefs: what one agent knows of one body. They are all that its trees can ask about others.
 */
#ifndef EMERGE_BELIEF_H
#define EMERGE_BELIEF_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Where a belief's newest facts came from. */
enum emerge_belief_source {
    EMERGE_SOURCE_HOST = 1,         /**< emerge_belief_plant(). */
    EMERGE_SOURCE_CONE = 2,         /**< The ray cone. */
    EMERGE_SOURCE_SIGHT = 3,        /**< Sight. */
    EMERGE_SOURCE_HEARING = 4,      /**< A sound whose maker the host named. */
    EMERGE_SOURCE_DAMAGE = 5,       /**< Damage whose dealer the host named. */
    EMERGE_SOURCE_REPORT = 6,       /**< Another member of its hivemind. */
    EMERGE_SOURCE_COVER = 7,        /**< A line of sight to the body's cover; see `cover_sight`. */
    EMERGE_SOURCE_GRACE = 8,        /**< Nothing but the hivemind's `grace`. */
    EMERGE_SOURCE_TOUCH = 9,        /**< The body touched the agent's own. */
    EMERGE_SOURCE_ALWAYS_KNOWN = 10 /**< emerge_agent_set_always_known(). */
};

/** What an agent makes of a team or a body. */
enum emerge_attitude {
    EMERGE_ATTITUDE_DEFAULT = 0, /**< Only to be set: drops what was set before. */
    EMERGE_ATTITUDE_FRIEND = 1,  /**< The default within a team. */
    EMERGE_ATTITUDE_NEUTRAL = 2, /**< The default toward no team, or one that it cannot tell. */
    EMERGE_ATTITUDE_FOE = 3      /**< The default between teams. */
};

/** What an agent believes of a body, which may since have moved, changed or been destroyed. */
typedef struct emerge_belief {
    emerge_id body;       /**< Whom it is about. @stale */
    uint64_t tags;        /**< The tags that the agent could tell, and its marks. */
    emerge_vec3 position; /**< Where it last was. */
    emerge_vec3 velocity; /**< How it was moving. */
    emerge_vec3 point;    /**< The point of it that was seen: where to aim. */
    float awareness;      /**< From 0 to 1; it fades once the body is no longer perceived. */
    float age;            /**< Seconds since it was last perceived. */
    uint32_t team;        /**< The team that it appeared to be, or ::EMERGE_UNKNOWN_TEAM. */
    uint32_t source;      /**< An @type{emerge_belief_source}. */
    uint32_t attitude;    /**< An @type{emerge_attitude}, toward the believed team. */
    uint32_t in_view;     /**< @bool 1 if the agent saw or touched it when it last sensed. */
    uint32_t noticed; /**< @bool 0 while sight has only glimpsed it, and nothing else has told. */
} emerge_belief;

/** Reads an agent's beliefs, in the order that it formed them or last caught sight of them. */
EMERGE_API emerge_status emerge_get_beliefs(emerge_world *world, emerge_id agent,
                                            emerge_belief *beliefs, uint32_t element_size,
                                            uint32_t capacity, uint32_t *count);

/** Reads the beliefs of many agents, one agent after another. `lengths` gets the number that each
 * agent has.
 * @param agents,lengths @array{agent_count} */
EMERGE_API emerge_status emerge_gather_beliefs(emerge_world *world, const emerge_id *agents,
                                               uint32_t agent_count, uint32_t *lengths,
                                               emerge_belief *beliefs, uint32_t element_size,
                                               uint32_t capacity, uint32_t *count);

/** Reads one belief, or returns ::EMERGE_ERROR_NOT_FOUND. `size` is `sizeof *belief`.
 * @lookup */
EMERGE_API emerge_status emerge_get_belief(emerge_world *world, emerge_id agent, emerge_id body,
                                           emerge_belief *belief, uint32_t size);

/** Tells an agent something, true or not. `size` is `sizeof *belief`.
 *
 * The belief's `source`, `attitude`, `in_view` and `noticed` are ignored. Its `awareness` is
 * above 0. */
EMERGE_API emerge_status emerge_belief_plant(emerge_world *world, emerge_id agent,
                                             const emerge_belief *belief, uint32_t size);

/** Makes an agent forget a body, or every body for ::EMERGE_NONE. It raises no event.
 *
 * Its recollection goes too, but its marks stay.
 * @param body @stale */
EMERGE_API emerge_status emerge_belief_erase(emerge_world *world, emerge_id agent, emerge_id body);

/** Lets an agent always know a body, as a companion knows the player, or ends that if `known` is 0.
 *
 * The belief has the body's true position, velocity, tags and team on every tick. It counts toward
 * the agent's `max_beliefs`, and is never dropped, erased or overwritten by emerge_belief_plant().
 * Once this is ended or the body is destroyed, it fades like any other.
 * @param body @stale
 * @param known @bool */
EMERGE_API emerge_status emerge_agent_set_always_known(emerge_world *world, emerge_id agent,
                                                       emerge_id body, uint32_t known);

/** Sets what members of `team` make of those who appear to be of `toward`; not the reverse.
 * @param attitude An @type{emerge_attitude}. */
EMERGE_API emerge_status emerge_set_team_attitude(emerge_world *world, uint32_t team,
                                                  uint32_t toward, uint32_t attitude);

/** Overrides the team table for one agent, toward those who appear to be of team `toward`.
 * @param attitude An @type{emerge_attitude}. */
EMERGE_API emerge_status emerge_agent_set_team_attitude(emerge_world *world, emerge_id agent,
                                                        uint32_t toward, uint32_t attitude);

/** Overrides all else for one agent, toward one body: a grudge, or a pardon.
 * @param body @stale
 * @param attitude An @type{emerge_attitude}. */
EMERGE_API emerge_status emerge_agent_set_attitude(emerge_world *world, emerge_id agent,
                                                   emerge_id body, uint32_t attitude);

#ifdef __cplusplus
}
#endif
#endif
