#include "fuzz/fuzz.h"

emerge_world *fuzz_village(emerge_id *villager) {
    static uint8_t snapshot[1 << 16];
    static uint64_t size;
    static emerge_id first;
    emerge_world *world = new_world(1, 1);
    OK(village_set_up(world));
    if (size == 0) {

        OK(village_populate(world, 3));
        run_village(world, 3);
        emerge_get_bodies(world, &first, 1, &(uint32_t){0});
        OK(emerge_save(world, snapshot, sizeof snapshot, &size));
    }
    OK(emerge_restore(world, snapshot, size));
    *villager = first;
    return world;
}

void fuzz_finish(emerge_world *world, int ticks) {
    uint32_t count;
    for (int tick = 0; tick < ticks && emerge_tick(world, 0.1F) == EMERGE_OK; tick++) {
        OK(emerge_move_agents(world, NULL, 0.1F));
    }
    OK(emerge_get_shapes(world, EMERGE_NONE, EMERGE_LAYER_ALL, NULL, sizeof(emerge_shape), 0,
                         &count));
    OK(emerge_get_intents(world, NULL, sizeof(emerge_intent), 0, &count));
    copy_world(world, world);
    OK(emerge_world_destroy(world));
}
