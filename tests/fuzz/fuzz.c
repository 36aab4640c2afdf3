#include "fuzz/fuzz.h"

emerge_world *fuzz_village(emerge_id *villager) {
    emerge_world *world = new_small_village();
    emerge_get_bodies(world, villager, 1, &(uint32_t){0});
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
