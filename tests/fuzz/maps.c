// Map text: villagers live for a moment on a map that loads.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    emerge_id villager;
    emerge_world *world = fuzz_village(&villager);
    uint64_t hash = hash_of(world);
    if (emerge_level_load_text(world, NULL, (const char *)data, size) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
        return emerge_world_destroy(world);
    }
    OK(emerge_generate_cover(world, NULL, NULL));
    fuzz_finish(world, 6);
    return 0;
}
