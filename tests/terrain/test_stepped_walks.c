// A backend may leave out `walk`.
#include "support/long_ways.h"
#include "support/scenery.h"

#include <math.h>
#include <stdlib.h>

#define DT (1 / 30.0F)

static void lend_rooms(emerge_world *world, lent_navigation *lent) {
    *lent = (lent_navigation){.level = new_world(0, 1), .has_no_walk = true};
    load_grid_of_rooms(lent->level, 32, 8, 1, 1);
    lend_navigation(world, lent);
}

// A walk that only grazes a corner may fall between two steps.
static void walks_end_where_the_levels_own_do(void **state) {
    emerge_world *world = *state;
    lent_navigation lent;
    lend_rooms(world, &lent);
    floor_plan plan = plan_of(lent.level);
    lent.plan = &plan;
    uint64_t seed = 1;
    uint32_t alike = 0;
    uint32_t whole = 0;
    for (int i = 0; i < 500; i++) {
        const emerge_vec3 from = random_floor(&plan, &seed);
        const emerge_vec3 to = {from.x + random_between(&seed, -5, 5),
                                from.y + random_between(&seed, -5, 5), 0};
        const emerge_navigation_query query = query_between(from, to, 0.3F);
        emerge_navigation_answer stepped;
        emerge_navigation_answer exact;
        OK(emerge_walk(world, &query, &stepped, sizeof stepped));
        OK(emerge_walk(lent.level, &query, &exact, sizeof exact));
        assert_true(clearance_at(&plan, stepped.point) > 0.25F);
        alike += stepped.outcome == exact.outcome && fabsf(stepped.length - exact.length) < 0.2F &&
                 vec2_distance(vec2_of(stepped.normal), vec2_of(exact.normal)) < 0.5F;
        whole += stepped.outcome == EMERGE_PATH_WHOLE;
    }
    assert_in_range(alike, 460, 500);
    assert_in_range(whole, 100, 400);
    free(plan.heights);
    emerge_world_destroy(lent.level);
}

// Its host only follows the intents, so steering alone keeps the walkers out of the walls.
static void a_crowd_arrives_clear_of_the_walls_for_few_calls(void **state) {
    emerge_world *world = *state;
    lent_navigation lent;
    trip trips[30];
    emerge_id walkers[COUNT_OF(trips)];
    lend_rooms(world, &lent);
    floor_plan plan = plan_of(lent.level);
    lent.plan = &plan;
    draw_trips(lent.level, 1, trips, COUNT_OF(trips));
    for (uint32_t i = 0; i < COUNT_OF(trips); i++) {
        walkers[i] = add_walker(world, trips[i].from, trips[i].to, 0.3F);
        OK(emerge_proximity_create(world, walkers[i], NULL, NULL));
    }
    uint32_t steps = 0;
    for (int tick = 0; tick < 2400; tick++) {
        run_ticks(world, 1, DT);
        for (uint32_t i = 0; i < COUNT_OF(trips); i++) {
            emerge_pose pose = pose_of(world, walkers[i]);
            pose.velocity = intent_of(world, walkers[i]).velocity;
            pose.position =
                vec3_of(vec2_add(vec2_of(pose.position), vec2_scale(vec2_of(pose.velocity), DT)));
            OK(emerge_set_poses(world, &pose, sizeof pose, 1));
            assert_true(clearance_at(&plan, pose.position) > 0.27F);
            steps += outcome_of(world, walkers[i]) == 0;
        }
    }
    for (uint32_t i = 0; i < COUNT_OF(trips); i++) {
        assert_int_equal(outcome_of(world, walkers[i]), 1);
    }
    assert_in_range(lent.grounds, steps, 4 * steps);
    assert_in_range(lent.paths, COUNT_OF(trips), steps / 100);
    free(plan.heights);
    emerge_world_destroy(lent.level);
}

static void a_body_that_the_library_moves_slides_along_a_wall(void **state) {
    emerge_world *world = *state;
    lent_navigation lent;
    lend_rooms(world, &lent);
    floor_plan plan = plan_of(lent.level);
    lent.plan = &plan;
    const emerge_id agent = add_walker(world, (emerge_vec3){2, 2, 0}, (emerge_vec3){2, 2, 0}, 0.3F);
    const emerge_motion_desc slow = {sizeof slow, .acceleration = 1};
    const emerge_pose pose = {.body = agent, .position = {1.5F, 2, 0}, .velocity = {-40, 40, 0}};
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    OK(emerge_move_agents(world, &slow, DT));
    assert_near(pose_of(world, agent).position.x, 1.3, 0.02);
    assert_true(pose_of(world, agent).position.y > 3);
    free(plan.heights);
    emerge_world_destroy(lent.level);
}

static void a_sounds_way_is_remembered_while_its_maker_walks(void **state) {
    emerge_world *world = *state;
    static const char rooms[] = "....@@@.........\n....@@@.........\n................\n";
    lent_navigation lent = {.level = new_world(0, 1), .has_no_walk = true};
    load_rows(lent.level, rooms);
    load_rows(world, rooms);
    lend_navigation(world, &lent);
    OK(emerge_hearing_create(world, add_agent(world, 15.5F, 0.5F, EMERGE_NONE), NULL, NULL));
    emerge_sound sound = {
        .maker = add_body(world, 2.5F, 0.5F, 0), .position = {2.5F, 0.5F, 1.5F}, .loudness = 25};
    for (int i = 0; i < 4; i++) {
        emerge_event heard = {0};
        sound.position.x -= 0.1F;
        OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
        run_ticks(world, 1, 0.1F);
        find_events(world, EMERGE_EVENT_HEARD, &heard);
        assert_true(heard.value > 0 && heard.position.y > 2);
    }
    assert_int_equal(lent.paths, 1);
    assert_in_range(lent.grounds, 3, 6);
    emerge_world_destroy(lent.level);
}

// The ground is all but the quarter where x and y are above 0.
static emerge_status find_ground_round_a_corner(void *context, const emerge_navigation_query *query,
                                                emerge_navigation_answer *answer) {
    (void)context;
    answer->outcome = EMERGE_PATH_WHOLE;
    answer->point = query->to;
    if (query->to.x > 0 && query->to.y > 0) {
        *(query->to.x < query->to.y ? &answer->point.x : &answer->point.y) = 0;
    }
    return EMERGE_OK;
}

static emerge_status find_no_path(void *context, const emerge_navigation_query *query,
                                  emerge_vec3 *corners, uint32_t capacity,
                                  emerge_navigation_answer *answer) {
    (void)context;
    (void)query;
    corners[capacity - 1] = answer->point;
    return EMERGE_OK;
}

// The far face of the corner is nearest to where the step ends, but it is not what stops it.
static void a_step_that_cuts_a_corner_late_stops_at_the_near_face(void **state) {
    emerge_world *world = *state;
    const emerge_navigation_backend backend = {.size = sizeof backend,
                                               .find_path = find_no_path,
                                               .find_ground = find_ground_round_a_corner};
    const emerge_navigation_query query =
        query_between((emerge_vec3){-0.11F, 0.17F, 0}, (emerge_vec3){0.09F, 0.05F, 0}, 0.4F);
    emerge_navigation_answer walk;
    OK(emerge_set_navigation_backend(world, &backend));
    OK(emerge_walk(world, &query, &walk, sizeof walk));
    assert_int_equal(walk.outcome, EMERGE_PATH_PARTIAL);
    assert_near(walk.normal.x, -1, 0.01);
    assert_near(walk.point.x, 0, 0.01);
}

TESTS(WORLD_TEST(walks_end_where_the_levels_own_do),
      WORLD_TEST(a_step_that_cuts_a_corner_late_stops_at_the_near_face),
      WORLD_TEST(a_crowd_arrives_clear_of_the_walls_for_few_calls),
      WORLD_TEST(a_body_that_the_library_moves_slides_along_a_wall),
      WORLD_TEST(a_sounds_way_is_remembered_while_its_maker_walks))
