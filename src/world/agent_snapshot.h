// An agent's snapshot holds its body, its place in the roster and each of its parts, as a world's
// snapshot would, with the clock and the origin that they go by.
#ifndef EMG_WORLD_AGENT_SNAPSHOT_H
#define EMG_WORLD_AGENT_SNAPSHOT_H

#include "world/handle_map.h"
#include "world/world.h"

// Returns the snapshot's size. It is written only if it fits in `capacity`.
uint64_t emg_agent_snapshot_save(emerge_world *world, uint32_t slot, void *buffer,
                                 uint64_t capacity);

// Makes an agent from a snapshot, or changes nothing. With no `map`, the snapshot must be the one
// with which the agent was taken out of this world.
emerge_status emg_agent_snapshot_load(emerge_world *world, const void *buffer, uint64_t size,
                                      const emg_handle_map *map, emg_vec3 offset, emerge_id *agent);

#endif
