#include "support/scenery.h"
#include "support/village.h"

#include <stdlib.h>

#define MEBIBYTE (UINT64_C(1) << 20)

static uint64_t largest_block;

static void *allocate(void *context, uint64_t bytes) {
    (void)context;
    largest_block = bytes > largest_block ? bytes : largest_block;
    return malloc(bytes);
}

static void release(void *context, void *block, uint64_t bytes) {
    (void)context;
    (void)bytes;
    free(block);
}

static emerge_world *world_with_limit(uint64_t limit) {
    emerge_allocator allocator = {sizeof allocator, NULL, allocate, release};
    emerge_world_desc desc;
    emerge_world *world = NULL;
    OK(emerge_world_desc_init(&desc, sizeof desc));
    desc.allocator = &allocator;
    desc.max_restore_bytes = limit;
    OK(emerge_world_create(&desc, &world));
    largest_block = 0;
    return world;
}

static void a_few_bytes_cannot_take_a_huge_level_unless_the_host_allows_it(void **state) {
    emerge_world *huge = *state;
    emerge_world *world = huge;
    uint8_t bytes[1024];
    uint64_t size;
    load_heights(huge, EMERGE_MAX_LEVEL_SIDE, EMERGE_MAX_LEVEL_SIDE, NULL);
    OK(emerge_save(huge, bytes, sizeof bytes, &size));
    OK(emerge_restore(huge, bytes, size)); // A world can always be rolled back.

    world = world_with_limit(0);
    emerge_id body = add_body(world, 1, 2, 0);
    uint64_t hash = hash_of(world);
    REFUSED(emerge_restore(world, bytes, size), EMERGE_ERROR_LIMIT, "max_restore_bytes");
    assert_true(largest_block < MEBIBYTE && hash_of(world) == hash);
    place(world, body, 3, 4);
    copy_world(world, world);
    emerge_world_destroy(world);

    world = world_with_limit(100 * MEBIBYTE);
    copy_world(huge, world);
    emerge_world_destroy(world);
}

static void the_largest_level_opens_by_default_once_it_has_walls(void **state) {
    emerge_world *world = *state;
    load_heights(world, EMERGE_MAX_LEVEL_SIDE, EMERGE_MAX_LEVEL_SIDE, NULL);
    for (uint32_t row = 0; row < EMERGE_MAX_LEVEL_SIDE; row++) {
        OK(emerge_level_set_height(world, 0, row, EMERGE_FULL_WALL));
    }
    emerge_world *fresh = world_with_limit(0);
    copy_world(world, fresh);
    emerge_world_destroy(fresh);
}

// Wherever a load meets its limit, it frees all that it took.
static void any_limit_refuses_cleanly_or_opens_whole(void **state) {
    (void)state;
    static uint8_t bytes[1 << 16];
    uint64_t size;
    emerge_world *village = new_village(2, 1, 4);
    emerge_world *world = village;
    run_village(village, 20);
    OK(emerge_save(village, bytes, sizeof bytes, &size));
    uint32_t refusals = 0;
    for (emerge_status status = EMERGE_ERROR_LIMIT; status != EMERGE_OK; refusals++) {
        world = world_with_limit(1 + 400 * refusals);
        OK(village_set_up(world));
        uint64_t before = hash_of(world);
        status = emerge_restore(world, bytes, size);
        assert_true(status == EMERGE_OK || status == EMERGE_ERROR_LIMIT);
        assert_int_equal(hash_of(world), status == EMERGE_OK ? hash_of(village) : before);
        emerge_world_destroy(world);
    }
    assert_true(refusals > 20);
    emerge_world_destroy(village);
}

TESTS(WORLD_TEST(a_few_bytes_cannot_take_a_huge_level_unless_the_host_allows_it),
      WORLD_TEST(the_largest_level_opens_by_default_once_it_has_walls),
      cmocka_unit_test(any_limit_refuses_cleanly_or_opens_whole))
