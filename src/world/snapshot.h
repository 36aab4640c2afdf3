// A snapshot holds a world's state as bytes, so that it can be restored. It has a header, the state
// part by part, and a checksum.
#ifndef EMG_WORLD_SNAPSHOT_H
#define EMG_WORLD_SNAPSHOT_H

#include "world/world.h"

// Writes what fits in `capacity` and returns the size of the whole.
uint64_t emg_snapshot_save(emerge_world *world, void *buffer, uint64_t capacity);
uint64_t emg_snapshot_hash(emerge_world *world);
emerge_status emg_snapshot_restore(emerge_world *world, const void *buffer, uint64_t size);

#endif
