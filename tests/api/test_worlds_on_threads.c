// Many worlds that are stepped at once go as each would by the single calls.
#include "support/scenery.h"

#include <math.h>

enum {
    WORLDS = 9,
    LEARNERS = 3,
    BODIES = 4,
    RAYS = 32
};

typedef struct game {
    emerge_world *lender;
    emerge_world *worlds[WORLDS];
    emerge_worlds_desc desc;
    emerge_id bodies[BODIES];
    uint64_t seeds[WORLDS];
    emerge_vec3 velocities[WORLDS][LEARNERS];
    emerge_pose poses[WORLDS][BODIES];
    emerge_fan_ray rays[WORLDS][LEARNERS][RAYS];
    char snapshot[1 << 14];
} game;

static emerge_world *build(uint64_t seed, emerge_id *bodies) {
    static const char text[] = "<BehaviorTree ID='Roam'><Wander range='3'/></BehaviorTree>";
    emerge_world *world = new_world(seed, 1);
    emerge_id tree;
    load_rows(world, "........\n........\n...@@...\n........\n........\n");
    OK(emerge_tree_load_text(world, text, sizeof text - 1, NULL, &tree));
    for (uint32_t i = 0; i < BODIES; i++) {
        bodies[i] = add_agent(world, 1.5F + (float)i, 1, i < LEARNERS ? EMERGE_NONE : tree);
    }
    return world;
}

static int open_game(void **state) {
    game *all = *state = test_calloc(1, sizeof *all);
    all->lender = new_world(0, 3);
    emerge_worlds_desc_init(&all->desc, sizeof all->desc);
    for (uint32_t i = 0; i < WORLDS; i++) {
        emerge_world *world = all->worlds[i] = build(0, all->bodies);
        OK(emerge_get_poses(world, all->bodies, all->poses[i], sizeof(emerge_pose), BODIES));
        OK(emerge_save(world, all->snapshot, sizeof all->snapshot, &all->desc.snapshot_size));
        all->seeds[i] = 100 + i;
        for (uint32_t learner = 0; learner < LEARNERS; learner++) {
            all->velocities[i][learner] = (emerge_vec3){(float)learner, (float)i / 4, 0};
        }
    }
    all->desc.body_count = BODIES;
    all->desc.learner_count = LEARNERS;
    all->desc.snapshot = all->snapshot;
    all->desc.seeds = all->seeds;
    all->desc.bodies = all->bodies;
    all->desc.velocities = all->velocities[0];
    all->desc.poses = all->poses[0];
    all->desc.rays = all->rays[0][0];
    return emerge_worlds_reset(all->lender, &all->desc, all->worlds, WORLDS);
}

static int close_game(void **state) {
    game *all = *state;
    for (uint32_t i = 0; i < WORLDS; i++) {
        emerge_world_destroy(all->worlds[i]);
    }
    emerge_world_destroy(all->lender);
    test_free(all);
    return 0;
}

static emerge_status step(game *all, emerge_world **worlds) {
    return emerge_worlds_step(all->lender, &all->desc, worlds, WORLDS);
}

static void check_alone(const game *all, uint32_t number, uint32_t steps) {
    emerge_id bodies[BODIES];
    emerge_pose poses[BODIES];
    emerge_fan_ray rays[LEARNERS * RAYS];
    emerge_world *world = build(all->seeds[number], bodies);
    for (uint32_t i = 0; i < steps; i++) {
        OK(emerge_move_bodies(world, NULL, bodies, all->velocities[number], LEARNERS, 0, 0.1F));
        OK(emerge_tick(world, 0.1F));
        OK(emerge_move_agents(world, NULL, 0.1F));
    }
    OK(emerge_get_poses(world, bodies, poses, sizeof *poses, BODIES));
    OK(emerge_cast_fans(world, NULL, bodies, LEARNERS, rays, sizeof *rays, COUNT_OF(rays),
                        &(uint32_t){0}));
    assert_int_equal(hash_of(all->worlds[number]), hash_of(world));
    assert_memory_equal(all->poses[number], poses, sizeof poses);
    assert_memory_equal(all->rays[number], rays, sizeof rays);
    emerge_world_destroy(world);
}

static void each_goes_as_a_new_world_with_its_seed_would(void **state) {
    game *all = *state;
    emerge_world *world = all->lender;
    for (uint32_t i = 0; i < 20; i++) {
        OK(step(all, all->worlds));
    }
    for (uint32_t i = 0; i < WORLDS; i++) {
        check_alone(all, i, 20);
    }
    assert_true(all->poses[0][LEARNERS].position.x != all->poses[1][LEARNERS].position.x);
    OK(step(all, (emerge_world *[WORLDS]){[2] = all->worlds[2]}));
    check_alone(all, 1, 20);
    check_alone(all, 2, 21);
}

static void a_body_is_gone_until_the_next_reset(void **state) {
    game *all = *state;
    emerge_world *world = all->lender;
    all->poses[0][1].body = EMERGE_NONE;
    OK(step(all, all->worlds));
    assert_int_equal(stats_of(all->worlds[0]).bodies, BODIES - 1);
    assert_near(all->rays[0][1][0].depth, 0, 0);
    assert_near(all->poses[0][2].velocity.x, 2, 1e-4);
    all->poses[0][1].body = all->bodies[1];
    all->poses[0][1].position.y = 4;
    OK(emerge_worlds_reset(world, &all->desc, all->worlds, 1));
    assert_near(pose_of(all->worlds[0], all->bodies[1]).position.y, 4, 0);
}

static void a_refusal_names_its_world(void **state) {
    game *all = *state;
    emerge_world *world = all->lender;
    emerge_world *first = all->worlds[0];
    REFUSED(step(all, (emerge_world *[WORLDS]){first, NULL, first}), EMERGE_ERROR_ARGUMENT,
            "world 2 is listed twice");
    REFUSED(step(all, (emerge_world *[WORLDS]){first, world}), EMERGE_ERROR_ARGUMENT, "world 1");
    all->velocities[4][1].x = NAN;
    REFUSED(step(all, all->worlds), EMERGE_ERROR_ARGUMENT, "world 4: velocity 1");
    check_alone(all, 0, 1);
    check_alone(all, 4, 0);
}

#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

TESTS(GAME_TEST(each_goes_as_a_new_world_with_its_seed_would),
      GAME_TEST(a_body_is_gone_until_the_next_reset), GAME_TEST(a_refusal_names_its_world))
