// Snapshots: the input is a list of changes to a good one, which then gets a good checksum. Each
// change is two bytes of place, one of length and so many to write there.
#include "fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t good[1 << 16];
    static uint8_t changed[1 << 16];
    static uint64_t length;
    emerge_id villager;
    emerge_world *world = fuzz_village(&villager);
    if (length == 0) {
        emerge_world *busy = new_busy_village();
        assert_int_equal(emerge_save(busy, good, sizeof good, &length), EMERGE_OK);
        emerge_world_destroy(busy);
    }
    memcpy(changed, good, length);
    for (size_t at = 0; at + 3 < size;) {
        size_t place = (size_t)(data[at] | data[at + 1] << 8) % length;
        size_t count = 1U + data[at + 2] % 8;
        for (at += 3; count > 0 && at < size && place < length; count--) {
            changed[place++] = data[at++];
        }
    }
    seal_snapshot(changed, length);
    uint64_t hash = hash_of(world);
    if (emerge_restore(world, changed, length) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
    }
    fuzz_finish(world, 3);
    return 0;
}
