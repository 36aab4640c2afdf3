#include "api/api.h"

#include "world/snapshot.h"

emerge_status emerge_save(emerge_world *world, void *buffer, uint64_t capacity, uint64_t *size) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, size);
    EMG_REQUIRE(world, buffer || capacity == 0, "buffer is NULL");
    *size = emg_snapshot_save(world, buffer, capacity);
    if (buffer && *size > capacity) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_SHORT_BUFFER,
                        "the snapshot needs %llu bytes, and the buffer has %llu",
                        (unsigned long long)*size, (unsigned long long)capacity);
    }
    return EMERGE_OK;
}

emerge_status emerge_restore(emerge_world *world, const void *buffer, uint64_t size) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, buffer);
    return emg_snapshot_restore(world, buffer, size);
}

emerge_status emerge_hash(emerge_world *world, uint64_t *hash) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, hash);
    *hash = emg_snapshot_hash(world);
    return EMERGE_OK;
}
