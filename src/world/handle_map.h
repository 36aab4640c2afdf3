// A handle map says what the handles of another world are called in this one.
#ifndef EMG_WORLD_HANDLE_MAP_H
#define EMG_WORLD_HANDLE_MAP_H

#include "base/id.h"

// The arrays are the host's, and must outlive the map.
typedef struct emg_handle_map {
    const emerge_id *from;
    const emerge_id *to;
    uint32_t *table; // open addressing by `from`, of indexes plus 1
    uint32_t table_size;
} emg_handle_map;

// Refuses pairs that would confuse two things, or take one for a thing of another kind.
emerge_status emg_handle_map_open(emg_handle_map *map, const emerge_id *from, const emerge_id *to,
                                  uint32_t count, emg_memory *memory, emg_error *error);
void emg_handle_map_free(emg_handle_map *map, emg_memory *memory);

// Returns none for a handle that has no pair.
emerge_id emg_handle_map_find(const emg_handle_map *map, emerge_id handle);
// A handle that has no pair becomes a stranger: one of the same kind that is stale in every world.
// `salt` keeps apart the strangers that come from different worlds.
emerge_id emg_handle_map_apply(const emg_handle_map *map, emerge_id handle, uint64_t salt);

#endif
