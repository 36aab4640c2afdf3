// Cones see an edited level exactly as they see one that was loaded so.
#include "support/scenery.h"

enum {
    SIDE = 48,
    CONES = 12,
    RAYS = 360
};

static void add_cones(emerge_world *world, emerge_id *cones, uint64_t *seed) {
    const emerge_cone_desc desc = cone_of(30, 360);
    for (uint32_t i = 0; i < CONES; i++) {
        const float x = random_between(seed, 0, SIDE);
        emerge_id agent = add_agent(world, x, random_between(seed, 0, SIDE), EMERGE_NONE);
        OK(emerge_cone_create(world, agent, &desc, &cones[i]));
    }
}

static void read_rays(emerge_world *world, emerge_id cone, emerge_cone_ray *rays) {
    uint32_t count = 0;
    OK(emerge_get_cone_rays(world, cone, rays, sizeof *rays, RAYS, &count));
    assert_int_equal(count, RAYS);
}

// Draws a short line of floor or of wall.
static void edit(emerge_world *world, uint64_t *seed) {
    const float heights[] = {0, 0, 0, 0, 0, 0, 1, 3, EMERGE_FULL_WALL};
    const float height = heights[random_below(seed, COUNT_OF(heights))];
    const uint32_t is_upright = random_below(seed, 2);
    uint32_t column = random_below(seed, SIDE);
    uint32_t row = random_below(seed, SIDE);
    for (uint32_t left = random_below(seed, 12); left > 0 && column < SIDE && row < SIDE; left--) {
        OK(emerge_level_set_height(world, column, row, height));
        column += !is_upright;
        row += is_upright;
    }
}

static void mended_walls_look_like_rebuilt_ones(void **state) {
    emerge_world *world = *state;
    uint64_t seed = 1;
    emerge_id cones[CONES];
    load_heights(world, SIDE, SIDE, NULL);
    add_cones(world, cones, &seed);
    for (int tick = 0; tick < 400; tick++) {
        emerge_world *fresh = new_world(0, 1);
        edit(world, &seed);
        edit(world, &seed);
        copy_world(world, fresh);
        run_ticks(world, 1, 0.1F);
        run_ticks(fresh, 1, 0.1F);
        for (uint32_t i = 0; i < CONES; i++) {
            emerge_cone_ray rays[2][RAYS];
            read_rays(world, cones[i], rays[0]);
            read_rays(fresh, cones[i], rays[1]);
            assert_memory_equal(rays[0], rays[1], sizeof rays[0]);
        }
        emerge_world_destroy(fresh);
    }
}

static void a_swinging_door_rebuilds_nothing(void **state) {
    emerge_world *world = *state;
    uint64_t seed = 1;
    emerge_id cones[CONES];
    load_heights(world, SIDE, SIDE, NULL);
    add_cones(world, cones, &seed);
    uint64_t allocations = 0;
    for (int tick = 0; tick < 200; tick++) {
        OK(emerge_level_set_height(world, 20, 20, tick % 2 ? EMERGE_FULL_WALL : 0));
        run_ticks(world, 1, 0.1F);
        allocations = tick < 4 ? stats_of(world).allocations : allocations;
    }
    assert_int_equal(stats_of(world).allocations, allocations);
}

TESTS(WORLD_TEST(mended_walls_look_like_rebuilt_ones), WORLD_TEST(a_swinging_door_rebuilds_nothing))
