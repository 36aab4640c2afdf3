// Sight looks at each body as often as it matters, and the senses do no work twice.
#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>

#define FRAME (1.0F / 30)

static emerge_sight_desc default_sight(void) {
    emerge_sight_desc desc;
    assert_int_equal(emerge_sight_desc_init(&desc, sizeof desc), EMERGE_OK);
    return desc;
}

static emerge_id add_guard(emerge_world *world, float x, float y) {
    emerge_id agent = add_agent(world, x, y, EMERGE_NONE);
    OK(emerge_sight_create(world, agent, NULL, NULL));
    return agent;
}

static emerge_id add_of_team(emerge_world *world, float x, float y, uint32_t team) {
    emerge_id body = add_body(world, x, y, 0);
    set_team(world, body, team);
    return body;
}

// This backend has one wall, which the host can raise without a word.
typedef struct shutter {
    bool is_shut;
    bool fails;
    uint32_t calls; // for sight
} shutter;

static emerge_status cast_at_shutter(void *context, const emerge_ray *rays, uint32_t ray_size,
                                     emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    shutter *wall = context;
    assert_true(ray_size == sizeof *rays && hit_size == sizeof *hits);
    for (uint32_t i = 0; i < count; i++) {
        bool is_low = rays[i].direction.z < -1e-3F && (rays[i].source ^ rays[i].target) % 3 == 2;
        hits[i].distance = wall->is_shut || is_low ? 0.01F : rays[i].length;
    }
    wall->calls += rays->channel == EMERGE_CHANNEL_SIGHT;
    return wall->fails ? EMERGE_ERROR_ARGUMENT : EMERGE_OK;
}

static void hang_shutter(emerge_world *world, shutter *wall) {
    emerge_raycast_backend backend = {sizeof backend, wall, cast_at_shutter, 0};
    OK(emerge_set_raycast_backend(world, &backend));
}

static uint32_t rays_in(emerge_world *world, float seconds, float dt) {
    uint32_t rays = 0;
    for (long tick = lroundf(seconds / dt); tick > 0; tick--) {
        run_ticks(world, 1, dt);
        rays += stats_of(world).rays;
    }
    return rays;
}

// A nearer foe is in sight too, and gets a ray in each tick. Those are not counted.
static uint32_t looks_in_ten_seconds(uint32_t team, bool is_held, float speed, float dt) {
    emerge_world *world = new_world(1, 1);
    emerge_id guard = add_guard(world, 0, 0);
    emerge_id body = add_of_team(world, 5, 0, team);
    emerge_pose pose = pose_of(world, body);
    pose.velocity.y = speed;
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    add_of_team(world, 3, 1, 1);
    OK(is_held ? emerge_set_handle(world, guard, "leader", body) : EMERGE_OK);
    rays_in(world, 2, dt);
    assert_true(sees(world, guard, body));
    uint32_t rays = rays_in(world, 10, dt) - (uint32_t)lroundf(10 / dt);
    emerge_world_destroy(world);
    return rays;
}

static void each_body_is_looked_at_by_its_rate_at_any_frame_rate(void **state) {
    (void)state;
    const float frames[] = {1.0F / 20, FRAME, 1.0F / 240};
    for (uint32_t i = 0; i < COUNT_OF(frames); i++) {
        assert_int_equal(looks_in_ten_seconds(1, false, 1, frames[i]), 100);
        assert_int_equal(looks_in_ten_seconds(1, false, 0, frames[i]), 50);
        assert_int_equal(looks_in_ten_seconds(0, true, 1, frames[i]), lroundf(10 / frames[i]));
        assert_int_equal(looks_in_ten_seconds(EMERGE_NO_TEAM, false, 1, frames[i]), 50);
        assert_int_equal(looks_in_ten_seconds(0, false, 1, frames[i]), 10);
    }
}

enum {
    POSTS = 200
};

// Guards stand far apart, and a foe steps out before each at the same moment.
static double mean_time_to_notice(emerge_sight_desc desc, float distance, float dt) {
    emerge_world *world = new_world(1, 1);
    emerge_id foes[POSTS];
    double sum = 0;
    for (int i = 0; i < POSTS; i++) {
        OK(emerge_sight_create(world, add_agent(world, 0, 100 * (float)i, 0), &desc, NULL));
        foes[i] = add_of_team(world, -5, 100 * (float)i, 1);
    }
    rays_in(world, 1, dt);
    for (int i = 0; i < POSTS; i++) {
        place(world, foes[i], distance, 100 * (float)i);
    }
    uint32_t seen = 0;
    for (int tick = 1; seen < POSTS; tick++) {
        assert_true((float)tick * dt < 3);
        run_ticks(world, 1, dt);
        emerge_event events[POSTS];
        uint32_t count;
        OK(emerge_get_events(world, events, sizeof *events, POSTS, &count));
        seen += count;
        sum += (double)((float)count * (float)tick * dt);
    }
    emerge_world_destroy(world);
    return sum / POSTS;
}

static void a_foe_who_steps_out_is_noticed_in_the_time_that_is_set(void **state) {
    (void)state;
    emerge_sight_desc ceaseless = default_sight();
    ceaseless.scan_interval = 0;
    const float frames[] = {FRAME, 1.0F / 120};
    const float distances[] = {2, 10, 19.9F};
    for (uint32_t i = 0; i < 6; i++) {
        assert_near(mean_time_to_notice(default_sight(), distances[i / 2], frames[i % 2]),
                    mean_time_to_notice(ceaseless, distances[i / 2], frames[i % 2]), 0.03);
    }
}

static void scans_are_spread_over_the_ticks(void **state) {
    emerge_world *world = *state;
    for (int i = 0; i < 600; i++) {
        add_guard(world, 0, 100 * (float)i);
        add_body(world, 5, 100 * (float)i, 0);
    }
    rays_in(world, 2, FRAME);
    for (int tick = 0; tick < 30; tick++) {
        assert_in_range(rays_in(world, FRAME, FRAME), 70, 130);
    }
}

static bool glimpses(emerge_world *world, emerge_id agent, emerge_id body) {
    return belief_of(world, agent, body).awareness > 0;
}

static void a_new_view_is_looked_at_at_once(void **state) {
    emerge_world *world = *state;
    emerge_id mates[] = {add_of_team(world, 5, 0, 0), add_of_team(world, 105, 0, 0),
                         add_of_team(world, 95, 0, 0)};
    emerge_id guard = add_guard(world, 0, 0);
    run_ticks(world, 1, 0.001F);
    assert_true(glimpses(world, guard, mates[0]));
    place(world, guard, 100, 0);
    run_ticks(world, 1, 0.001F);
    assert_true(glimpses(world, guard, mates[1]) && !glimpses(world, guard, mates[2]));
    face(world, guard, -1, 0);
    run_ticks(world, 1, 0.001F);
    assert_true(glimpses(world, guard, mates[2]));
}

static void a_friend_who_falls_or_vanishes_does_not_wait_for_a_glance(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_guard(world, 0, 0);
    emerge_id mate = add_of_team(world, 5, 0, 0);
    rays_in(world, 2, FRAME);
    for (uint64_t tags = 1; tags < 6; tags++) {
        OK(emerge_body_set_tags(world, mate, tags));
        rays_in(world, 0.2F, FRAME);
        assert_int_equal(belief_of(world, guard, mate).tags, tags);
    }
    OK(emerge_body_destroy(world, mate));
    run_ticks(world, 1, 0.001F);
    assert_int_equal(find_events(world, EMERGE_EVENT_LOST, NULL), 1);
}

static void a_wall_that_a_backend_raises_unannounced_hides(void **state) {
    emerge_world *world = *state;
    static shutter wall;
    hang_shutter(world, &wall);
    emerge_id guard = add_guard(world, 0, 0);
    emerge_id foe = add_of_team(world, 5, 0, 1);
    add_of_team(world, 0, 1, 0);
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    for (int round = 0; round < 4; round++) {
        emerge_neighbour neighbour;
        uint32_t count;
        wall.is_shut = round % 2;
        rays_in(world, wall.is_shut ? 0.1F : 1, FRAME);
        OK(emerge_get_neighbours(world, guard, &neighbour, sizeof neighbour, 1, &count));
        assert_int_equal(sees(world, guard, foe), !wall.is_shut);
        assert_int_equal(count, !wall.is_shut);
    }
}

static uint32_t count_neighbours(emerge_world *world, emerge_id agent) {
    emerge_neighbour felt[EMERGE_MAX_NEIGHBOURS];
    uint32_t count;
    OK(emerge_get_neighbours(world, agent, felt, sizeof *felt, COUNT_OF(felt), &count));
    return count;
}

static void only_the_line_to_a_friend_is_trusted_and_a_save_keeps_it(void **state) {
    emerge_world *world = *state;
    emerge_world *twin = new_world(1, 1);
    static shutter wall;
    hang_shutter(world, &wall);
    hang_shutter(twin, &wall);
    emerge_id walker = add_agent(world, 0, 0, EMERGE_NONE);
    OK(emerge_proximity_create(world, walker, NULL, NULL));
    add_of_team(world, 0, 1, 0);
    assert_int_equal(rays_in(world, 1, FRAME), 10);

    add_body(world, 0, -1, 0);
    run_ticks(world, 1, FRAME);
    assert_int_equal(count_neighbours(world, walker), 2);
    wall.is_shut = true;
    for (int tick = 1; tick < 10; tick++) {
        copy_world(world, twin);
        run_ticks(world, 1, FRAME);
        run_ticks(twin, 1, FRAME);
        assert_int_equal(count_neighbours(world, walker), tick < 3);
        assert_int_equal(count_neighbours(twin, walker), tick < 3);
        assert_int_equal(hash_of(world), hash_of(twin));
    }
    emerge_world_destroy(twin);
}

static void a_lone_walker_among_a_backends_walls_feels_who_comes_and_goes(void **state) {
    emerge_world *world = *state;
    static shutter wall;
    hang_shutter(world, &wall);
    emerge_id guard = add_guard(world, 0, 0);
    emerge_id foe = add_of_team(world, -30, 0, 1);
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    for (int tick = 0; tick < 12; tick++) {
        const bool is_near = tick % 4 == 2;
        place(world, guard, 0, 0.01F * (float)tick);
        place(world, foe, is_near ? -0.5F : -30, 0);
        run_ticks(world, 1, FRAME);
        assert_int_equal(belief_of(world, guard, foe).in_view != 0, is_near);
        assert_int_equal(count_neighbours(world, guard), is_near);
    }
}

static void what_stands_still_in_the_level_costs_no_rays(void **state) {
    emerge_world *world = *state;
    load_rows(world, "........\n........\n.@......\n");
    emerge_id guard = add_guard(world, 0.5F, 1.5F);
    emerge_id foe = add_of_team(world, 6.5F, 1.5F, 1);
    add_of_team(world, 2.5F, 2.5F, 0);
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    assert_true(rays_in(world, 2, FRAME) > 0);
    assert_int_equal(rays_in(world, 2, FRAME), 0);
    assert_true(sees(world, guard, foe));
    OK(emerge_level_set_height(world, 4, 1, EMERGE_FULL_WALL));
    rays_in(world, 0.1F, FRAME);
    assert_false(sees(world, guard, foe));
}

enum {
    CAMP = 24
};

static void change_something(emerge_world *world, emerge_id *bodies, uint64_t seed) {
    emerge_id *body = &bodies[random_below(&seed, CAMP)];
    uint32_t choice = random_below(&seed, 3);
    emerge_body_desc desc = body_of(world, *body);
    switch (random_below(&seed, 10)) {
    case 0:
        OK(emerge_level_set_height(world, random_below(&seed, 12), choice + 4, (float)(seed % 3)));
        return;
    case 1:
        OK(emerge_set_team_attitude(world, 0, choice % 2, 1 + random_below(&seed, 3)));
        return;
    case 2:
        OK(emerge_agent_set_team_attitude(world, bodies[choice], 0, random_below(&seed, 4)));
        return;
    case 3:
        desc.stance = choice;
        break;
    case 4:
        desc.team = choice / 2;
        break;
    case 5:
        desc.hidden_from = choice ? 0 : EMERGE_SENSE_ALL;
        break;
    case 6:
        desc.radius = 0.2F + 0.5F * (float)choice;
        break;
    default:
        desc.position.x = random_between(&seed, 0, 12);
    }
    OK(emerge_body_set(world, *body, &desc));
}

static void expect_same_neighbours(emerge_world *world, emerge_world *twin, emerge_id agent) {
    emerge_neighbour felt[2][EMERGE_MAX_NEIGHBOURS] = {0};
    uint32_t count;
    OK(emerge_get_neighbours(world, agent, felt[0], sizeof **felt, COUNT_OF(*felt), &count));
    OK(emerge_get_neighbours(twin, agent, felt[1], sizeof **felt, COUNT_OF(*felt), &count));
    assert_memory_equal(felt[0], felt[1], sizeof *felt);
}

// A world that has just been restored has kept nothing.
static void what_the_senses_keep_changes_no_result(void **state) {
    emerge_world *world = *state;
    emerge_world *twin = new_world(1, 1);
    const float floor[12 * 12] = {0};
    emerge_id bodies[CAMP];
    uint64_t seed = 1;
    uint32_t rays[2] = {0};
    load_heights(world, 12, 12, floor);
    for (int i = 0; i < CAMP; i++) {
        float x = random_between(&seed, 0, 12);
        bodies[i] = add_guard(world, x, random_between(&seed, 3, 8));
        OK(emerge_proximity_create(world, bodies[i], NULL, NULL));
    }
    for (int tick = 0; tick < 1500; tick++) {
        if (tick % 3 == 0) {
            change_something(world, bodies, random_bits(&seed));
        }
        copy_world(world, twin);
        rays[0] += rays_in(world, 0.1F, 0.1F);
        rays[1] += rays_in(twin, 0.1F, 0.1F);
        assert_int_equal(hash_of(world), hash_of(twin));
        for (int i = 0; i < CAMP; i++) {
            expect_same_neighbours(world, twin, bodies[i]);
        }
    }
    assert_true(rays[0] < rays[1]);
    emerge_world_destroy(twin);
}

static void add_army(emerge_world *world, uint32_t count, float side, uint32_t teams,
                     const emerge_sight_desc *desc) {
    uint64_t seed = 1;
    for (uint32_t i = 0; i < count; i++) {
        float x = random_between(&seed, 0, side);
        emerge_id agent = add_agent(world, x, random_between(&seed, 0, side), EMERGE_NONE);
        set_team(world, agent, i % teams);
        OK(emerge_sight_create(world, agent, desc, NULL));
    }
}

static void the_rays_of_an_army_reach_a_backend_in_a_few_calls(void **state) {
    emerge_world *world = *state;
    static shutter wall;
    hang_shutter(world, &wall);
    add_army(world, 1000, 316, 2, NULL);
    rays_in(world, 1, FRAME);
    for (int tick = 0; tick < 30; tick++) {
        wall.calls = 0;
        assert_true(rays_in(world, FRAME, FRAME) > 500);
        assert_in_range(wall.calls, 2, 4);
    }
}

static void a_batch_that_fails_is_a_fault_of_each_agent_in_it(void **state) {
    emerge_world *world = *state;
    static shutter wall = {.fails = true};
    hang_shutter(world, &wall);
    add_guard(world, 0, 0);
    add_guard(world, 0, 1);
    add_guard(world, 9, 0);
    OK(emerge_tick(world, FRAME));
    assert_int_equal(find_events(world, EMERGE_EVENT_FAULT, NULL), 2);
}

static void a_crowd_costs_rays_only_for_those_who_are_remembered(void **state) {
    emerge_world *world = *state;
    add_army(world, 2000, 40, 2, NULL);
    rays_in(world, 1, 0.1F);
    assert_in_range(rays_in(world, 1, 0.1F), 2000, 2000 * 16 * 10);
}

// Their views are so narrow that there is next to nothing to cast a ray at.
static void searching_a_crowd_is_charged_to_the_budget(void **state) {
    emerge_world *world = *state;
    emerge_budget budget;
    emerge_sight_desc narrow = sight_of(20, 1e-4F);
    OK(emerge_budget_init(&budget, sizeof budget));
    budget.sight_rays = 100;
    OK(emerge_set_budget(world, &budget));
    narrow.vertical_field_of_view = 1e-4F;
    add_army(world, 400, 10, 1, &narrow);
    uint32_t rays = rays_in(world, 0.3F, 0.1F);
    assert_true(rays < 100 && stats_of(world).sight_delay > 0.2F);
}

static void a_gunner_keeps_an_eye_on_a_friend_who_crosses_the_line(void **state) {
    (void)state;
    for (uint32_t start = 60; start < 90; start += 3) {
        emerge_world *world = new_world(1, 1);
        emerge_id tree;
        OK(emerge_action_declare(world, "Shoot", NULL, 0, 0, NULL));
        OK(try_tree(world,
                    MAIN("<ReactiveSequence><PickTarget attitude='foe' target='{foe}'/>"
                         "<IsLineOfFireClear target='{foe}'/><Shoot/></ReactiveSequence>"),
                    &tree));
        emerge_id gunner = add_agent(world, 0, 0, tree);
        OK(emerge_sight_create(world, gunner, NULL, NULL));
        add_of_team(world, 13, 0, 1);
        emerge_id friend = add_of_team(world, 6, 3, 0);
        run_ticks(world, start, FRAME);
        assert_int_not_equal(intent_of(world, gunner).ticket, EMERGE_NONE);
        emerge_pose pose = pose_of(world, friend);
        pose.velocity.y = -3;
        for (int tick = 0; tick < 32; tick++) {
            pose.position.y += pose.velocity.y * FRAME;
            OK(emerge_set_poses(world, &pose, sizeof pose, 1));
            run_ticks(world, 1, FRAME);
            assert_true(pose.position.y > 0.4F || !intent_of(world, gunner).ticket);
        }
        emerge_world_destroy(world);
    }
}

TESTS(cmocka_unit_test(a_gunner_keeps_an_eye_on_a_friend_who_crosses_the_line),
      cmocka_unit_test(each_body_is_looked_at_by_its_rate_at_any_frame_rate),
      cmocka_unit_test(a_foe_who_steps_out_is_noticed_in_the_time_that_is_set),
      WORLD_TEST(scans_are_spread_over_the_ticks), WORLD_TEST(a_new_view_is_looked_at_at_once),
      WORLD_TEST(a_friend_who_falls_or_vanishes_does_not_wait_for_a_glance),
      WORLD_TEST(a_wall_that_a_backend_raises_unannounced_hides),
      WORLD_TEST(only_the_line_to_a_friend_is_trusted_and_a_save_keeps_it),
      WORLD_TEST(a_lone_walker_among_a_backends_walls_feels_who_comes_and_goes),
      WORLD_TEST(what_stands_still_in_the_level_costs_no_rays),
      WORLD_TEST(what_the_senses_keep_changes_no_result),
      WORLD_TEST(the_rays_of_an_army_reach_a_backend_in_a_few_calls),
      WORLD_TEST(a_batch_that_fails_is_a_fault_of_each_agent_in_it),
      WORLD_TEST(a_crowd_costs_rays_only_for_those_who_are_remembered),
      WORLD_TEST(searching_a_crowd_is_charged_to_the_budget))
