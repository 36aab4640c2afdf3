/** @file
 * Taking one agent out of a world, and putting it back or into another, as a streamed level does.
 *
 * The agent goes on where it was, and no time passes for it in between. As for a whole snapshot,
 * the world must have its tree and its declarations. Bytes that are cut, damaged or from a newer
 * library are refused, and the world stays as it was.
 */
#ifndef EMERGE_STREAMING_H
#define EMERGE_STREAMING_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Writes a snapshot of one agent for emerge_agent_import(), and sets `size` to its length.
 *
 * The agent stays. With a NULL buffer of capacity 0 it only measures.
 * @irregular */
EMERGE_API emerge_status emerge_agent_save(emerge_world *world, emerge_id agent, void *buffer,
                                           uint64_t capacity, uint64_t *size);

/** Does emerge_agent_save(), and then removes the agent. With a NULL buffer of capacity 0 it only
 * measures.
 *
 * No node is halted, but the host gets ::EMERGE_EVENT_ACTION_HALTED for each open ticket. The
 * agent's handle is stale, and stays reserved until emerge_agent_put_back() or
 * emerge_agent_abandon().
 * @irregular */
EMERGE_API emerge_status emerge_agent_take_out(emerge_world *world, emerge_id agent, void *buffer,
                                               uint64_t capacity, uint64_t *size);

/** Puts an agent back into the world that it was taken out of, with the handle that it had.
 *
 * Its sensors and tickets get new handles, and its open tickets start again. For any snapshot but
 * the one that emerge_agent_take_out() last wrote, it returns ::EMERGE_ERROR_NOT_FOUND.
 * @irregular
 * @param agent @optional */
EMERGE_API emerge_status emerge_agent_put_back(emerge_world *world, const void *buffer,
                                               uint64_t size, emerge_id *agent);

/** Makes a new agent from the snapshot of an agent of any world.
 *
 * The snapshot holds handles from the old world. Each of `old_handles` is replaced by the same
 * element of `new_handles`, and any other becomes stale in every world. Map the agent's hivemind
 * to make it join one. Map its own handle to one from emerge_agent_reserve() to give it that
 * handle.
 *
 * `offset`, which may be NULL, is added to all its positions, in metres. A shift of the origin
 * needs no offset.
 * @irregular
 * @param old_handles,new_handles @array{count} @nullable @stale
 * @param offset,agent @optional */
EMERGE_API emerge_status emerge_agent_import(emerge_world *world, const void *buffer, uint64_t size,
                                             const emerge_id *old_handles,
                                             const emerge_id *new_handles, uint32_t count,
                                             const emerge_vec3 *offset, emerge_id *agent);

/** Reads the handle of an agent's sensor, or ::EMERGE_NONE if it lacks that sense. Use it after a
 * spawn, an import or emerge_agent_put_back(), which make sensors without returning them.
 * @param sense One @type{emerge_sense}. */
EMERGE_API emerge_status emerge_agent_get_sensor(emerge_world *world, emerge_id agent,
                                                 uint32_t sense, emerge_id *sensor);

/** Reserves a handle for an agent that is yet to be imported, so that agents imported before it can
 * keep their beliefs about it. The handle is stale until then. */
EMERGE_API emerge_status emerge_agent_reserve(emerge_world *world, emerge_id *agent);

/** Frees the handle of an agent that was taken out or reserved, and will not be put back or
 * imported.
 * @param reserved @handle{agent} */
EMERGE_API emerge_status emerge_agent_abandon(emerge_world *world, emerge_id reserved);

#ifdef __cplusplus
}
#endif
#endif
