// Map text: villagers live for a moment on a map that loads.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    emerge_world *world = new_world(1, 1);
    uint64_t hash = hash_of(world);
    emerge_status status = emerge_level_load_text(world, NULL, (const char *)data, size);
    assert_true(status == EMERGE_OK || hash_of(world) == hash);
    emerge_world_destroy(world);
    if (status != EMERGE_OK) {
        return 0;
    }
    world = new_small_village();
    OK(emerge_level_load_text(world, NULL, (const char *)data, size));
    OK(emerge_generate_cover(world, NULL, NULL));
    fuzz_finish(world, 6);
    return 0;
}
