// Tree XML: a tree that loads is given to the villagers, and run, and so are archetypes.
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    emerge_id villager;
    emerge_id tree;
    emerge_world *world = fuzz_village(&villager);
    OK(emerge_entry_declare(world, "gates", EMERGE_TYPE_LIST));
    uint64_t hash = hash_of(world);
    if (emerge_tree_load_text(world, (const char *)data, size, NULL, &tree) != EMERGE_OK) {
        assert_int_equal(hash_of(world), hash);
        return emerge_world_destroy(world);
    }
    OK(village_add_ground(world));
    emerge_id bodies[16];
    uint32_t count;
    OK(emerge_get_bodies(world, bodies, COUNT_OF(bodies), &count));
    for (uint32_t i = 0; i < count; i++) {
        if (emerge_kind_of(bodies[i]) == EMERGE_KIND_AGENT) {
            OK(emerge_agent_set_brain(world, bodies[i], tree));
        }
    }
    // The file need not have these, so either call may be refused.
    emerge_agent_spawn(world, "A", NULL, NULL);
    emerge_agent_set_archetype(world, villager, "B");
    OK(emerge_agent_send_event(world, villager, "Bell", EMERGE_TYPE_STRING, "ding"));
    fuzz_finish(world, 8);
    return 0;
}
