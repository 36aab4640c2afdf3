#include "support/scenery.h"
#include "support/walks.h"

#include <math.h>
#include <stdlib.h>

// Doors at (4, 1) and (4, 5).
static const char two_doors[] =
    "....@....\n.........\n....@....\n....@....\n....@....\n.........\n";
static const char maze[] = ".@...@...\n.@.@.@.@.\n.@.@.@.@.\n...@...@.\n";
static const emerge_vec3 west = {1.5F, 1.5F, 0};
static const emerge_vec3 east = {7.5F, 1.5F, 0};
static const emerge_vec3 maze_start = {0.5F, 0.5F, 0};
static const emerge_vec3 maze_end = {8.5F, 3.5F, 0};

static float distance_to(emerge_world *world, emerge_id body, emerge_vec3 place) {
    return vec2_distance(vec2_of(pose_of(world, body).position), vec2_of(place));
}

static void no_corner_catches_a_walker(void **state) {
    emerge_world *world = *state;
    const float radii[] = {0, 0.2F, 0.45F, 0.5F};
    load_rows(world, maze);
    for (uint32_t i = 0; i < COUNT_OF(radii); i++) {
        emerge_id walker = add_walker(world, maze_start, maze_end, radii[i]);
        assert_int_equal(walk_for(world, walker, 17), 1);
        assert_true(distance_to(world, walker, maze_end) <= 0.5F);
    }
}

// A navmesh lies a little off the floor, and a host may give the middle of a capsule.
static void a_walker_need_not_be_level_with_its_path(void **state) {
    emerge_world *world = *state;
    load_rows(world, two_doors);
    for (int start = 0; start < 8; start++) {
        emerge_vec3 from = {0.5F + 0.4F * (float)start, 3.3F, 0.9F};
        emerge_id walker = add_walker(world, from, (emerge_vec3){5.5F, 3.5F, 0}, 0.5F);
        assert_int_equal(walk_for(world, walker, 8), 1);
    }
}

static emerge_status lead_to_a_brink(void *context, const emerge_navigation_query *query,
                                     emerge_vec3 *corners, uint32_t capacity,
                                     emerge_navigation_answer *answer) {
    (void)context;
    (void)query;
    (void)capacity;
    corners[0] = (emerge_vec3){3, 1.5F, 0};
    answer->outcome = EMERGE_PATH_PARTIAL;
    answer->count = 1;
    return EMERGE_OK;
}

static emerge_status allow_all(void *context, const emerge_navigation_query *query,
                               emerge_navigation_answer *answer) {
    (void)context;
    answer->outcome = EMERGE_PATH_WHOLE;
    answer->point = query->to;
    return EMERGE_OK;
}

static void a_partial_path_that_ends_underfoot_leads_nowhere(void **state) {
    emerge_world *world = *state;
    emerge_navigation_backend table = {sizeof table, NULL, lead_to_a_brink, allow_all, allow_all, 0,
                                       NULL};
    OK(emerge_set_navigation_backend(world, &table));
    emerge_id walker = add_walker(world, (emerge_vec3){1.5F, 1.5F, 0.9F}, east, 0.3F);
    assert_int_equal(walk_for(world, walker, 3), -1);
    assert_near(pose_of(world, walker).position.x, 3, 0.3);
}

static void a_long_tick_does_not_carry_a_walker_past_its_turning(void **state) {
    emerge_world *world = *state;
    const float ticks[] = {1, 3, EMERGE_MAX_DT};
    load_rows(world, two_doors);
    for (uint32_t i = 0; i < COUNT_OF(ticks); i++) {
        emerge_id walker =
            add_walker(world, (emerge_vec3){3.5F, 3.5F, 0}, (emerge_vec3){5.5F, 3.5F, 0}, 0.3F);
        for (int tick = 0; tick < 8; tick++) {
            run_ticks(world, 1, ticks[i]);
            OK(emerge_move_agents(world, NULL, ticks[i]));
        }
        assert_int_equal(outcome_of(world, walker), 1);
    }
}

static void a_body_that_is_slow_to_brake_gets_through_a_door(void **state) {
    emerge_world *world = *state;
    emerge_motion_desc motion;
    OK(emerge_motion_desc_init(&motion, sizeof motion));
    motion.acceleration = 0.5F;
    load_rows(world, "..........\n..........\n@@@@@@.@@@\n..........\n");
    emerge_id walker =
        add_walker(world, (emerge_vec3){0.5F, 1.5F, 0}, (emerge_vec3){6.5F, 3.5F, 0}, 0.45F);
    for (int tick = 0; tick < 20 * 30; tick++) {
        run_ticks(world, 1, 1 / 30.0F);
        OK(emerge_move_agents(world, &motion, 1 / 30.0F));
    }
    assert_int_equal(outcome_of(world, walker), 1);
}

static void set_deceleration(emerge_world *world, emerge_id agent, float deceleration) {
    emerge_agent_desc desc;
    OK(emerge_agent_get(world, agent, &desc, sizeof desc));
    desc.deceleration = deceleration;
    OK(emerge_agent_set(world, agent, &desc));
}

// Returns how far from its goal a runner comes to rest.
static float miss_of(emerge_world *world, emerge_id runner, float acceleration, float dt) {
    const emerge_motion_desc motion = {sizeof motion, .acceleration = acceleration};
    place(world, runner, 0.5F, 1.5F);
    for (int tick = 0; (float)tick * dt < 6; tick++) {
        run_ticks(world, 1, dt);
        OK(emerge_move_agents(world, &motion, dt));
    }
    return distance_to(world, runner, east);
}

static void a_body_with_inertia_comes_to_rest_at_its_goal(void **state) {
    emerge_world *world = *state;
    const char *run = "<Sequence><MoveTo goal='7.5;1.5' radius='0.1'/><Stop/></Sequence>";
    const float ticks[] = {1 / 30.0F, 1 / 60.0F, 1 / 240.0F};
    for (uint32_t i = 0; i < COUNT_OF(ticks); i++) {
        assert_true(miss_of(world, add_thinker(world, run), 20, ticks[i]) <= 0.1F);
        assert_true(miss_of(world, add_thinker(world, run), 10, ticks[i]) <= 0.1F);
    }
    const emerge_id heavy = add_thinker(world, run);
    set_deceleration(world, heavy, 2.5F);
    assert_true(miss_of(world, heavy, 3, ticks[1]) <= 0.1F);
    const emerge_id reckless = add_thinker(world, run);
    set_deceleration(world, reckless, 0);
    assert_true(miss_of(world, reckless, 10, ticks[1]) > 1);
}

static void a_runner_brakes_before_a_corner_that_is_just_short_of_its_goal(void **state) {
    emerge_world *world = *state;
    load_rows(world, "..........\n@@@@@@@@..\n..........\n");
    const emerge_id runner = add_thinker(world, "<MoveTo goal='8.5;1.3' radius='0.1'/>");
    place(world, runner, 0.5F, 0.5F);
    set_deceleration(world, runner, 2);
    for (int tick = 0; tick < 300 && pose_of(world, runner).position.x < 6; tick++) {
        run_ticks(world, 1, 1 / 60.0F);
        OK(emerge_move_agents(world, NULL, 1 / 60.0F));
    }
    assert_near(pose_of(world, runner).velocity.x, 3.4, 0.3);
}

// The goal is rewritten on every tick, or five times a second.
static void a_chaser_does_not_brake_for_a_goal_that_runs_away(void **state) {
    emerge_world *world = *state;
    const float dt = 1 / 60.0F;
    OK(emerge_entry_declare(world, "goal", EMERGE_TYPE_POSITION));
    for (int period = 1; period <= 12; period += 11) {
        const emerge_id chaser = add_thinker(world, "<MoveTo goal='{goal}' radius='0.1'/>");
        int tick = 0;
        do {
            const emerge_vec3 goal = {3 + 4 * dt * (float)(tick - tick % period), 0, 0};
            OK(emerge_set_position(world, chaser, "goal", &goal));
            run_ticks(world, 1, dt);
            OK(emerge_move_agents(world, NULL, dt));
        } while (++tick < 300 && intent_of(world, chaser).velocity.x > 0);
        assert_in_range(tick, 100, 186);
        OK(emerge_body_destroy(world, chaser));
    }
}

static void near_through_a_wall_is_not_there(void **state) {
    emerge_world *world = *state;
    load_rows(world, maze);
    emerge_id agent =
        add_thinker(world, "<MoveTo goal='2.5;0.5' radius='2.2' _onSuccess='done := true'/>");
    place(world, agent, 0.5F, 0.5F);
    run_ticks(world, 5, 0.1F);
    REFUSED(emerge_get_boolean(world, agent, "done", &(uint32_t){0}), EMERGE_ERROR_NOT_FOUND,
            "done");
    assert_true(intent_of(world, agent).velocity.y > 1);
}

static void a_door_that_shuts_or_opens_changes_the_way(void **state) {
    emerge_world *world = *state;
    emerge_vec3 corners[8];
    uint32_t count;
    load_rows(world, two_doors);
    emerge_id walker = add_walker(world, west, east, 0.3F);
    walk_for(world, walker, 0.5F);
    OK(emerge_level_set_height(world, 4, 1, 2));
    walk_for(world, walker, 0.1F);
    OK(emerge_get_path(world, walker, corners, 8, &count));
    assert_true(count > 1 && corners[0].y > 5);
    OK(emerge_level_set_height(world, 4, 1, 0));
    assert_int_equal(walk_for(world, walker, 4), 1);
}

static void a_sealed_goal_fails_and_says_so(void **state) {
    emerge_world *world = *state;
    emerge_event event;
    load_rows(world, two_doors);
    emerge_id walker = add_walker(world, west, east, 0.3F);
    walk_for(world, walker, 0.5F);
    OK(emerge_level_set_height(world, 4, 1, 2));
    OK(emerge_level_set_height(world, 4, 5, 2));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_UNREACHABLE, &event), 1);
    assert_true(event.agent == walker && event.position.x == east.x);
    assert_int_equal(walk_for(world, walker, 0.1F), -1);
}

static void a_body_that_the_host_holds_is_stuck_after_its_patience(void **state) {
    emerge_world *world = *state;
    load_rows(world, two_doors);
    emerge_id walker = add_walker(world, west, east, 0.3F);
    run_ticks(world, 100, 0.1F);
    assert_int_equal(outcome_of(world, walker), 0);
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_STUCK, NULL), 1);
    assert_int_equal(walk_for(world, walker, 0.1F), -1);
}

static void a_small_budget_starves_no_path_and_survives_a_restore(void **state) {
    emerge_world *world = *state;
    emerge_world *twin = new_world(0, 1);
    emerge_budget budget;
    emerge_id walkers[10];
    OK(emerge_budget_init(&budget, sizeof budget));
    budget.path_nodes = 8;
    OK(emerge_set_budget(world, &budget));
    load_rows(world, maze);
    add_walker(twin, west, east, 0.3F);
    for (int i = 0; i < 10; i++) {
        walkers[i] = add_walker(world, maze_start, maze_end, 0.3F);
    }
    float longest = 0;
    for (int tick = 0; tick < 100; tick++) {
        copy_world(world, twin);
        run_ticks(world, 1, 0.1F);
        run_ticks(twin, 1, 0.1F);
        assert_int_equal(hash_of(world), hash_of(twin));
        assert_true(stats_of(world).path_nodes < 100);
        longest = greater(longest, stats_of(world).path_delay);
        OK(emerge_move_agents(world, NULL, 0.1F));
    }
    assert_true(longest > 1.5F && stats_of(world).path_delay == 0);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(walk_for(world, walkers[i], 20), 1);
    }
    emerge_world_destroy(twin);
}

static void a_backend_may_answer_late_in_parts_or_wrongly(void **state) {
    emerge_world *world = *state;
    lent_navigation lent = {.level = new_world(0, 1), .delay = 3, .most_corners = 2};
    load_rows(lent.level, maze);
    lend_navigation(world, &lent);
    floor_plan plan = plan_of(lent.level);
    emerge_id walker = add_walker(world, maze_start, maze_end, 0.3F);
    for (int tick = 0; tick < 250 && walk_for(world, walker, 0.1F) == 0; tick++) {
        assert_true(clearance_at(&plan, pose_of(world, walker).position) > 0.29F);
    }
    assert_int_equal(outcome_of(world, walker), 1);

    lent.delay = 0;
    lent.is_broken = true;
    walker = add_walker(world, maze_start, maze_end, 0.3F);
    OK(emerge_tick(world, 0.1F));
    assert_string_equal(event_texts(world, EMERGE_EVENT_FAULT).text,
                        "the navigation backend gave a corner, a link or a cost out of range");
    assert_int_equal(walk_for(world, walker, 0.1F), -1);
    free(plan.heights);
    emerge_world_destroy(lent.level);
}

static void an_engine_can_do_the_walking(void **state) {
    emerge_world *world = *state;
    emerge_id action;
    emerge_event started;
    emerge_vec3 destination;
    double speed;
    OK(emerge_action_declare(world, "Navigate", NULL, 0, 0, &action));
    emerge_id walker = add_walker(world, west, east, 0.3F);
    REFUSED(emerge_agent_set_move_action(world, walker, walker), EMERGE_ERROR_WRONG_KIND,
            "declared");
    OK(emerge_agent_set_move_action(world, walker, action));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_STARTED, &started), 1);
    OK(emerge_get_real(world, started.ticket, "speed", &speed));
    assert_near(speed, WALKING_SPEED, 0);
    assert_int_equal(intent_of(world, walker).flags, EMERGE_INTENT_DESTINATION);
    REFUSED(emerge_set_real(world, started.ticket, "speed", 1), EMERGE_ERROR_ARGUMENT, "reading");

    OK(emerge_set_position(world, walker, "goal", &maze_end));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL), 1);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_STARTED, &started), 1);
    OK(emerge_shift_origin(world, &west));
    copy_world(world, world);
    OK(emerge_get_position(world, started.ticket, "destination", &destination));
    assert_true(destination.x == 7 && destination.y == 2);

    OK(emerge_ticket_finish(world, started.ticket, 1));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(outcome_of(world, walker), 1);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL), 0);

    walker = add_walker(world, west, east, 0.3F);
    OK(emerge_agent_set_move_action(world, walker, action));
    run_ticks(world, 1, 0.1F);
    OK(emerge_ticket_finish(world, intent_of(world, walker).ticket, 0));
    assert_int_equal(walk_for(world, walker, 0.2F), -1);
}

static void an_edit_leaves_a_handed_move_to_the_engine(void **state) {
    emerge_world *world = *state;
    emerge_id action;
    load_rows(world, two_doors);
    OK(emerge_action_declare(world, "Navigate", NULL, 0, 0, &action));
    emerge_id walker = add_walker(world, west, east, 0.3F);
    OK(emerge_agent_set_move_action(world, walker, action));
    run_ticks(world, 1, 0.1F);
    emerge_id ticket = intent_of(world, walker).ticket;
    OK(emerge_level_set_height(world, 4, 5, 2));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL), 0);
    OK(emerge_ticket_finish(world, ticket, 1));
    assert_int_equal(walk_for(world, walker, 0.1F), 1);
}

static void a_teleported_walker_plans_again_and_a_shifted_one_goes_on(void **state) {
    emerge_world *world = *state;
    load_rows(world, maze);
    emerge_id walker = add_walker(world, maze_start, maze_end, 0.3F);
    walk_for(world, walker, 1);
    OK(emerge_agent_teleport(world, walker, &(emerge_vec3){6.5F, 1.5F, 0}, NULL));
    assert_near(intent_of(world, walker).velocity.y, 0, 0);
    walk_for(world, walker, 1);
    OK(emerge_shift_origin(world, &(emerge_vec3){5000, -3000, 10}));
    assert_int_equal(walk_for(world, walker, 3.5F), 1);
}

static void wandering_stays_about_its_centre_and_fleeing_leaves_a_dead_end(void **state) {
    emerge_world *world = *state;
    load_rows(world, two_doors);
    emerge_id wanderer = add_thinker(world, "<Entry name='legs' default='0'/><Wander "
                                            "centre='1.5;3' range='2' _onSuccess='legs += 1'/>");
    place(world, wanderer, 1.5F, 3);
    for (int tick = 0; tick < 200; tick++) {
        run_ticks(world, 1, 0.1F);
        OK(emerge_move_agents(world, NULL, 0.1F));
        assert_true(distance_to(world, wanderer, (emerge_vec3){1.5F, 3, 0}) < 2.7F);
    }
    assert_true(integer_of(world, wanderer, "legs") > 20);

    emerge_id runner =
        add_thinker(world, "<Entry name='outcome' default='0'/><Flee from='1;3.5' distance='5' "
                           "_onSuccess='outcome = 1' _onFailure='outcome = -1'/>");
    place(world, runner, 3.5F, 3.5F);
    assert_int_equal(walk_for(world, runner, 5), 1);
    assert_true(distance_to(world, runner, (emerge_vec3){1, 3.5F, 0}) >= 5);
}

static void a_flight_ends_when_the_last_ground_is_just_at_its_distance(void **state) {
    emerge_world *world = *state;
    load_rows(world, "......\n");
    emerge_id runner =
        add_thinker(world, "<Entry name='outcome' default='0'/><Flee from='0.5;0.5' distance='5' "
                           "speed='1' _onSuccess='outcome = 1' _onFailure='outcome = -1'/>");
    place(world, runner, 2, 0.5F);
    assert_int_equal(walk_for(world, runner, 5), -1);
    assert_true(pose_of(world, runner).position.x > 5.3F);
}

static void a_wanderer_indoors_seldom_heads_for_a_corner(void **state) {
    emerge_world *world = *state;
    uint32_t in_corners = 0;
    load_heights(world, 8, 8, NULL);
    emerge_id wanderer = add_thinker(world, "<Wander centre='4;4' range='12'/>");
    for (int draw = 0; draw < 400; draw++) {
        OK(emerge_agent_teleport(world, wanderer, &(emerge_vec3){4, 4, 0}, NULL));
        run_ticks(world, 1, 0.1F);
        emerge_intent intent = intent_of(world, wanderer);
        assert_true(intent.flags & EMERGE_INTENT_DESTINATION);
        in_corners +=
            fabsf(intent.destination.x - 4) > 3.5F && fabsf(intent.destination.y - 4) > 3.5F;
    }
    assert_in_range(in_corners, 0, 110); // 168 if it settles for the ground nearest any draw
}

static void looking_around_goes_both_ways(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_thinker(world, "<LookAround seconds='4' angle='3.14159'/>");
    run_ticks(world, 11, 0.1F);
    assert_near(intent_of(world, agent).look_at.y, 10, 0.01);
    OK(emerge_move_agents(world, NULL, 0.1F));
    run_ticks(world, 20, 0.1F);
    assert_near(intent_of(world, agent).look_at.y, -10, 0.01);
}

static void a_goal_far_above_or_below_is_not_reached(void **state) {
    emerge_world *world = *state;
    const float heights[] = {1.2F, -1, 30, -30};
    for (int has_level = 0; has_level < 2; has_level++) {
        for (uint32_t i = 0; i < COUNT_OF(heights); i++) {
            emerge_id far = add_walker(world, west, (emerge_vec3){3.5F, 1.5F, heights[i]}, 0.3F);
            emerge_id under = add_walker(world, west, (emerge_vec3){1.5F, 1.5F, heights[i]}, 0.3F);
            assert_int_equal(walk_for(world, far, 3), i < 2 ? 1 : -1);
            assert_int_equal(outcome_of(world, under), i < 2 ? 1 : -1);
        }
        load_rows(world, two_doors);
    }
}

static void a_body_in_a_wall_or_on_top_comes_out_on_the_floor(void **state) {
    emerge_world *world = *state;
    const emerge_vec3 starts[] = {
        {3.2F, 1.5F, 0}, {4.2F, 1.5F, 0}, {4.9F, 0.1F, 0}, {3.1F, 1.5F, 3}};
    const float heights[] = {0, 0, 0, 3, 3, 3, 0, 0, 0, 3, 3, 3, 0, 0, 0, 3, 3, 3};
    load_heights(world, 6, 3, heights);
    for (uint32_t i = 0; i < COUNT_OF(starts); i++) {
        emerge_id walker = add_walker(world, starts[i], (emerge_vec3){0.5F, 2.5F, 0}, 0.4F);
        assert_int_equal(walk_for(world, walker, 5), 1);
        assert_near(pose_of(world, walker).position.z, 0, 0);
    }
}

static void a_maze_is_walked_far_from_the_origin(void **state) {
    const float rates[] = {30, 144, 240};
    for (uint32_t i = 0; i < COUNT_OF(rates); i++) {
        emerge_world *world = new_world(1, 1);
        load_rows(world, maze);
        emerge_id walker = add_walker(world, maze_start, maze_end, 0.3F);
        OK(emerge_shift_origin(world, &(emerge_vec3){-100000, -100000, 0}));
        for (int tick = 0; (float)tick < 17 * rates[i]; tick++) {
            run_ticks(world, 1, 1 / rates[i]);
            OK(emerge_move_agents(world, NULL, 1 / rates[i]));
        }
        assert_int_equal(outcome_of(world, walker), 1);
        emerge_world_destroy(world);
    }
    (void)state;
}

static void a_walker_goes_aft_on_a_deck_that_is_faster_than_it(void **state) {
    emerge_world *world = *state;
    const float deck_speed = 8;
    emerge_vec3 goal = {-30, 0, 0};
    emerge_pose pose = {.body = add_walker(world, (emerge_vec3){0, 0, 0}, goal, 0.3F)};
    for (int tick = 0; tick < 21 * 30 && outcome_of(world, pose.body) == 0; tick++) {
        run_ticks(world, 1, 1 / 30.0F);
        pose.velocity.x = deck_speed + intent_of(world, pose.body).velocity.x;
        pose.position.x += pose.velocity.x / 30;
        goal.x += deck_speed / 30;
        OK(emerge_set_poses(world, &pose, sizeof pose, 1));
        OK(emerge_set_position(world, pose.body, "goal", &goal));
    }
    assert_int_equal(outcome_of(world, pose.body), 1);
    assert_near(pose.position.x, goal.x, 0.6);
}

TESTS(WORLD_TEST(a_goal_far_above_or_below_is_not_reached),
      WORLD_TEST(a_body_in_a_wall_or_on_top_comes_out_on_the_floor),
      cmocka_unit_test(a_maze_is_walked_far_from_the_origin),
      WORLD_TEST(a_walker_goes_aft_on_a_deck_that_is_faster_than_it),
      WORLD_TEST(no_corner_catches_a_walker), WORLD_TEST(a_walker_need_not_be_level_with_its_path),
      WORLD_TEST(a_partial_path_that_ends_underfoot_leads_nowhere),
      WORLD_TEST(a_long_tick_does_not_carry_a_walker_past_its_turning),
      WORLD_TEST(a_body_that_is_slow_to_brake_gets_through_a_door),
      WORLD_TEST(a_body_with_inertia_comes_to_rest_at_its_goal),
      WORLD_TEST(a_runner_brakes_before_a_corner_that_is_just_short_of_its_goal),
      WORLD_TEST(a_chaser_does_not_brake_for_a_goal_that_runs_away),
      WORLD_TEST(near_through_a_wall_is_not_there),
      WORLD_TEST(a_door_that_shuts_or_opens_changes_the_way),
      WORLD_TEST(a_sealed_goal_fails_and_says_so),
      WORLD_TEST(a_body_that_the_host_holds_is_stuck_after_its_patience),
      WORLD_TEST(a_small_budget_starves_no_path_and_survives_a_restore),
      WORLD_TEST(a_backend_may_answer_late_in_parts_or_wrongly),
      WORLD_TEST(an_engine_can_do_the_walking),
      WORLD_TEST(an_edit_leaves_a_handed_move_to_the_engine),
      WORLD_TEST(a_teleported_walker_plans_again_and_a_shifted_one_goes_on),
      WORLD_TEST(wandering_stays_about_its_centre_and_fleeing_leaves_a_dead_end),
      WORLD_TEST(a_flight_ends_when_the_last_ground_is_just_at_its_distance),
      WORLD_TEST(a_wanderer_indoors_seldom_heads_for_a_corner),
      WORLD_TEST(looking_around_goes_both_ways))
