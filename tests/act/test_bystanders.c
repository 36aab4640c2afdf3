// An agent gets past bodies that stand still and will not make way, however they are strewn.
#include "support/ground.h"
#include "support/scenery.h"

#include <math.h>
#include <stdlib.h>

#define RADIUS 0.4F

enum {
    MOST_BODIES = 80
};

typedef struct field {
    vec2 places[MOST_BODIES];
    float radii[MOST_BODIES];
    uint32_t count;
    emerge_vec3 from;
    emerge_vec3 to;
    const char *rows; // of the level, or NULL for an open floor
} field;

typedef struct host {
    bool has_backend; // which has no walk, and ignores shunned places
    float dt;
    float acceleration;
    bool restores; // after every tick
} host;

static const host hosts[] = {
    {false, 1 / 20.0F, 0, false}, {false, 1 / 60.0F, 20, false}, {true, 1 / 30.0F, 20, false}};

static void put(field *bodies, float x, float y, float radius) {
    bodies->places[bodies->count] = (vec2){x, y};
    bodies->radii[bodies->count++] = radius;
}

static emerge_id add_still_body(emerge_world *world, emerge_vec3 position, float radius) {
    const emerge_id body = add_body(world, position.x, position.y, 0);
    emerge_body_desc desc = body_of(world, body);
    desc.position = position;
    desc.radius = radius;
    OK(emerge_body_set(world, body, &desc));
    return body;
}

static emerge_id add_runner(emerge_world *world, emerge_vec3 from, emerge_vec3 to) {
    const emerge_id runner = add_walker(world, from, to, RADIUS);
    OK(emerge_agent_set_max_speed(world, runner, 3));
    OK(emerge_proximity_create(world, runner, NULL, NULL));
    return runner;
}

static void assert_clear_of(const field *bodies, emerge_vec3 position, float slack) {
    for (uint32_t i = 0; i < bodies->count; i++) {
        assert_true(vec2_distance(bodies->places[i], vec2_of(position)) >
                    RADIUS + bodies->radii[i] - slack);
    }
}

// Returns how long the walk took, or infinity if it did not succeed within a minute.
static float seconds_to_cross(const field *bodies, host game) {
    emerge_world *world = new_world(1, 1);
    lent_navigation lent = {.level = game.has_backend ? new_world(1, 1) : world,
                            .has_no_walk = true};
    if (bodies->rows) {
        load_rows(lent.level, bodies->rows);
    } else {
        load_heights(lent.level, 40, 40, NULL);
    }
    floor_plan plan = plan_of(lent.level);
    lent.plan = &plan;
    if (game.has_backend) {
        lend_navigation(world, &lent);
    }
    for (uint32_t i = 0; i < bodies->count; i++) {
        add_still_body(world, vec3_of(bodies->places[i]), bodies->radii[i]);
    }
    const emerge_id runner = add_runner(world, bodies->from, bodies->to);
    const emerge_motion_desc motion = {sizeof motion, .acceleration = game.acceleration};
    float seconds = 0;
    while (seconds < 60 && outcome_of(world, runner) == 0) {
        seconds += game.dt;
        run_ticks(world, 1, game.dt);
        OK(emerge_move_agents(world, &motion, game.dt));
        // Nothing collides here, so momentum may carry a body a little way into another.
        assert_clear_of(bodies, pose_of(world, runner).position,
                        game.acceleration > 0 ? 0.25F : 0.01F);
        if (game.restores) {
            copy_world(world, world);
        }
    }
    seconds = outcome_of(world, runner) == 1 ? seconds : INFINITY;
    emerge_world_destroy(world);
    if (game.has_backend) {
        emerge_world_destroy(lent.level);
    }
    free(plan.heights);
    return seconds;
}

static void assert_all_crossed(field (*draw)(uint64_t *seed), uint32_t seeds, float seconds) {
    uint32_t late = 0;
    for (uint32_t i = 0; i < seeds; i++) {
        uint64_t seed = i + 1;
        const field bodies = draw(&seed);
        const float taken = seconds_to_cross(&bodies, hosts[i % COUNT_OF(hosts)]);
        if (taken > seconds) {
            print_message("seed %u took %.1f s\n", i + 1, (double)taken);
            late++;
        }
    }
    assert_int_equal(late, 0);
}

static field draw_row(uint64_t *seed) {
    field row = {.from = {20, 10, 0}, .to = {21, 22, 0}};
    for (int i = -1; i <= 1; i++) {
        const float x = 20 + 1.5F * (float)i + random_between(seed, -0.2F, 0.2F);
        const float y = 11.5F + random_between(seed, -0.2F, 0.2F);
        put(&row, x, y, random_between(seed, 0.2F, 0.4F));
    }
    return row;
}

static field draw_loose_crowd(uint64_t *seed) {
    field crowd = {.from = {20, 8, 0}, .to = {21, 31, 0}};
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 6; column++) {
            const float x = 15.5F + 1.8F * (float)column + random_between(seed, -0.4F, 0.4F);
            put(&crowd, x, 16 + 1.8F * (float)row + random_between(seed, -0.4F, 0.4F), 0.3F);
        }
    }
    return crowd;
}

// The bodies form clumps and pockets, and there is always a way round them all.
static field draw_scatter(uint64_t *seed) {
    field scatter = {.from = {20, 8, 0}, .to = {random_between(seed, 14, 26), 31, 0}};
    for (uint32_t left = 10 + random_below(seed, MOST_BODIES - 10); left > 0; left--) {
        const float x = random_between(seed, 13, 27);
        const float y = random_between(seed, 13, 27);
        put(&scatter, x, y, random_between(seed, 0.1F, 0.6F));
    }
    return scatter;
}

// The pocket opens toward the walker, and is deeper and wider than it can feel.
static field draw_pocket(uint64_t *seed) {
    field pocket = {.from = {random_between(seed, 18, 22), 8, 0}, .to = {20, 31, 0}};
    for (int i = 0; i < 8; i++) {
        put(&pocket, 16.5F + (float)i, 22, 0.3F);
        put(&pocket, 16, 21.5F - (float)i, 0.3F);
        put(&pocket, 24, 21.5F - (float)i, 0.3F);
    }
    return pocket;
}

// The path bends round the end of a wall, and somebody stands about there.
static field draw_corner(uint64_t *seed) {
    field corner = {.from = {1.5F, 1.5F, 0},
                    .to = {1.5F, 7.5F, 0},
                    .rows = "............\n............\n............\n............\n@@@@@@......\n"
                            "............\n............\n............\n............\n"};
    const float x = random_between(seed, 6, 7);
    put(&corner, x, random_between(seed, 3.3F, 5.7F), random_between(seed, 0.2F, 0.6F));
    return corner;
}

static void a_row_with_gaps_is_passed(void **state) {
    (void)state;
    assert_all_crossed(draw_row, 90, 8);
}

static void a_loose_crowd_is_crossed(void **state) {
    (void)state;
    assert_all_crossed(draw_loose_crowd, 90, 20);
}

static void any_scatter_is_crossed(void **state) {
    (void)state;
    assert_all_crossed(draw_scatter, 150, 45);
}

static void a_deep_pocket_is_left(void **state) {
    (void)state;
    assert_all_crossed(draw_pocket, 12, 25);
}

static void a_body_on_a_corner_of_the_path_is_passed(void **state) {
    (void)state;
    assert_all_crossed(draw_corner, 90, 12);
}

static void a_restore_changes_no_way_round(void **state) {
    (void)state;
    const field pocket = draw_pocket(&(uint64_t){1});
    host game = hosts[0];
    const float seconds = seconds_to_cross(&pocket, game);
    game.restores = true;
    assert_true(seconds < INFINITY && seconds_to_cross(&pocket, game) == seconds);
}

// Returns how far from its line a runner strays to pass a prone body. Its own body either steps
// over that, or stops dead at it.
static float swerve_at_corpse(emerge_world *world, bool is_solid) {
    const float dt = 1 / 30.0F;
    const emerge_pose prone = {.body = add_still_body(world, (emerge_vec3){5, 0, 0}, 0.6F),
                               .position = {5, 0, 0},
                               .stance = EMERGE_STANCE_PRONE};
    OK(emerge_set_poses(world, &prone, sizeof prone, 1));
    const emerge_id runner = add_runner(world, (emerge_vec3){0, 0, 0}, (emerge_vec3){10, 0, 0});
    float swerve = 0;
    for (int tick = 0; tick < 180 && outcome_of(world, runner) == 0; tick++) {
        run_ticks(world, 1, dt);
        emerge_pose pose = pose_of(world, runner);
        const vec2 step = vec2_scale(vec2_of(intent_of(world, runner).velocity), dt);
        const vec2 aim = vec2_add(vec2_of(pose.position), step);
        if (!is_solid || vec2_distance(aim, vec2_of(prone.position)) > 0.7F) {
            pose.position = vec3_of(aim);
            OK(emerge_set_poses(world, &pose, sizeof pose, 1));
        }
        swerve = greater(swerve, fabsf(pose.position.y));
        if (tick % 7 == 0) {
            copy_world(world, world);
        }
    }
    assert_int_equal(outcome_of(world, runner), 1);
    OK(emerge_bodies_destroy(world, (emerge_id[]){prone.body, runner}, 2));
    return swerve;
}

static void what_the_body_cannot_step_over_is_gone_round(void **state) {
    assert_true(swerve_at_corpse(*state, false) == 0);
    assert_true(swerve_at_corpse(*state, true) > 0.9F);
}

static void a_climber_who_is_suspended_on_a_link_holds_nobody_up(void **state) {
    emerge_world *world = *state;
    const emerge_vec3 from = {2.5F, 2.5F, 0};
    const emerge_vec3 to = {14.5F, 2.5F, 0};
    load_rows(world, "........@.......\n........@.......\n........@.......\n........@.......\n"
                     "........@.......\n");
    add_link(world, action_named(world, "Climb"), (emerge_vec3){6.5F, 2.5F, 0},
             (emerge_vec3){9.5F, 2.5F, 0});
    for (int step = 0; step < 16; step++) {
        const emerge_id climber = add_runner(world, from, to);
        for (int tick = 0; tick < 100 && !intent_of(world, climber).ticket; tick++) {
            walk_for(world, climber, 0.1F);
        }
        assert_true(intent_of(world, climber).ticket != EMERGE_NONE);
        OK(emerge_agent_suspend(world, climber, 1));
        const emerge_pose fallen = {.body = climber,
                                    .position = {6.5F + 0.07F * (float)step, 2.5F, 1.3F},
                                    .stance = step % 2 ? EMERGE_STANCE_PRONE : EMERGE_STANCE_STAND};
        OK(emerge_set_poses(world, &fallen, sizeof fallen, 1));
        const emerge_id next = add_runner(world, from, to);
        assert_int_equal(travel(world, next, 6, 1 / 60.0F), 1);
        OK(emerge_bodies_destroy(world, (emerge_id[]){climber, next}, 2));
    }
}

TESTS(cmocka_unit_test(a_row_with_gaps_is_passed), cmocka_unit_test(a_loose_crowd_is_crossed),
      cmocka_unit_test(any_scatter_is_crossed), cmocka_unit_test(a_deep_pocket_is_left),
      cmocka_unit_test(a_body_on_a_corner_of_the_path_is_passed),
      cmocka_unit_test(a_restore_changes_no_way_round),
      WORLD_TEST(what_the_body_cannot_step_over_is_gone_round),
      WORLD_TEST(a_climber_who_is_suspended_on_a_link_holds_nobody_up))
