/** @file
 * Archetypes: kinds of agent and hivemind that a tree file describes, and the host spawns by name.
 *
 * Loading an archetype again updates the agents and hiveminds that were made from it, or from one
 * that extends it. Each setting takes the file's new value unless the host has changed it, and
 * each entry takes its new default unless something has written it. Those that are restored from a
 * snapshot are updated in the same way.
 */
#ifndef EMERGE_ARCHETYPE_H
#define EMERGE_ARCHETYPE_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What differs between agents that are spawned from one archetype. */
typedef struct emerge_spawn_desc {
    uint32_t size;      /**< Set by emerge_spawn_desc_init(). */
    uint32_t reserved;  /**< 0. */
    uint64_t user_data; /**< The host's own. Default 0: the archetype's. */
    /** The hivemind to join. Default ::EMERGE_NONE: the archetype's, if it has one. */
    emerge_id hivemind;
    emerge_vec3 position; /**< The archetype's `position` is added to it. Default: the origin. */
    emerge_vec3 forward;  /**< Where it faces, of any length. Default zero: the archetype's. */
} emerge_spawn_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_spawn_desc_init(emerge_spawn_desc *desc, uint32_t size);

/** Adds an agent with the body, senses, brain, affinities, hivemind and entries of the `Archetype`
 * that has this `ID`. `desc` may be NULL for the defaults.
 * @param desc,agent @optional */
EMERGE_API emerge_status emerge_agent_spawn(emerge_world *world, const char *archetype,
                                            const emerge_spawn_desc *desc, emerge_id *agent);

/** Adds `count` agents of one archetype, all or none, and writes their ids.
 * @param descs,agents @array{count} */
EMERGE_API emerge_status emerge_agents_spawn(emerge_world *world, const char *archetype,
                                             const emerge_spawn_desc *descs, uint32_t element_size,
                                             uint32_t count, emerge_id *agents);

/** Gives an existing agent an archetype, and updates it as reloading that archetype would. If the
 * agent had none, only the settings that are still at their defaults change.
 *
 * With NULL or "" the agent keeps its settings, and no longer follows an archetype.
 * @param archetype @nullable */
EMERGE_API emerge_status emerge_agent_set_archetype(emerge_world *world, emerge_id agent,
                                                    const char *archetype);

/** Reads the `ID` of an agent's archetype, or "". ::EMERGE_MAX_STRING + 1 bytes are always enough.
 */
EMERGE_API emerge_status emerge_agent_get_archetype(emerge_world *world, emerge_id agent,
                                                    char *buffer, uint32_t capacity);

/** Adds a hivemind with the settings and entries of the `Hivemind` that has this `ID`.
 * @param hivemind @optional */
EMERGE_API emerge_status emerge_hivemind_spawn(emerge_world *world, const char *archetype,
                                               emerge_id *hivemind);

/** Finds the first hivemind, in the order of emerge_get_hiveminds(), that was made from the
 * `Hivemind` with this `ID`. Spawned agents whose archetype names that `Hivemind` join it.
 *
 * If there is none, it returns ::EMERGE_ERROR_NOT_FOUND. Spawning such an agent then makes one.
 * @lookup */
EMERGE_API emerge_status emerge_hivemind_find(emerge_world *world, const char *archetype,
                                              emerge_id *hivemind);

#ifdef __cplusplus
}
#endif
#endif
