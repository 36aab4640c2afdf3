#include "support/brains.h"
#include "support/village.h"

#include <math.h>
#include <string.h>

static void remember_message(void *context, const char *message) {
    strncpy(context, message, 199);
}

static void a_bad_description_is_refused_and_logged(void **state) {
    (void)state;
    char message[200] = "";
    emerge_world *world = NULL;
    emerge_world_desc desc;
    assert_int_equal(emerge_world_desc_init(&desc, 4), EMERGE_ERROR_ARGUMENT);
    OK(emerge_world_desc_init(&desc, sizeof desc));
    desc.log = remember_message;
    desc.log_context = message;
    desc.threads = 0;
    assert_int_equal(emerge_world_create(&desc, &world), EMERGE_ERROR_ARGUMENT);
    assert_non_null(strstr(message, "threads"));
    desc.threads = 1;
    desc.vector_path = 99;
    assert_int_equal(emerge_world_create(&desc, &world), EMERGE_ERROR_UNSUPPORTED);
    assert_null(world);
    assert_int_equal(emerge_tick(NULL, 1), EMERGE_ERROR_ARGUMENT);
}

static void the_clock_is_exact_and_takes_only_sane_steps(void **state) {
    emerge_world *world = *state;
    const float bad[] = {-0.1F, NAN, INFINITY, 61};
    for (uint32_t i = 0; i < COUNT_OF(bad); i++) {
        REFUSED(emerge_tick(world, bad[i]), EMERGE_ERROR_ARGUMENT, "dt must be");
    }
    run_ticks(world, 100000, 0.1F);
    assert_true(stats_of(world).time == 10000);
    assert_int_equal(stats_of(world).ticks, 100000);
}

// Runs the jobs backwards, which a lawful job system may.
static void *run_backwards(void *context, emerge_job_fn job, void *work, uint32_t count) {
    for (uint32_t i = count; i-- > 0; ++*(int *)context) {
        job(work, i);
    }
    return NULL;
}

static void finish_nothing(void *context, void *batch) {
    (void)context;
    (void)batch;
}

static void assert_same_events(emerge_world *a, emerge_world *b) {
    static emerge_event events[2][2048];
    uint32_t counts[2];
    assert_int_equal(emerge_get_events(a, events[0], sizeof **events, 2048, &counts[0]), EMERGE_OK);
    assert_int_equal(emerge_get_events(b, events[1], sizeof **events, 2048, &counts[1]), EMERGE_OK);
    assert_int_equal(counts[0], counts[1]);
    assert_memory_equal(events[0], events[1], counts[0] * sizeof **events);
}

static void threads_and_job_systems_change_nothing(void **state) {
    (void)state;
    int jobs_run = 0;
    emerge_job_system jobs = {sizeof jobs, &jobs_run, run_backwards, finish_nothing};
    emerge_world_desc desc;
    emerge_world *world = NULL;
    OK(emerge_world_desc_init(&desc, sizeof desc));
    desc.seed = 5;
    desc.threads = 3;
    desc.jobs = &jobs;
    OK(emerge_world_create(&desc, &world));
    OK(village_set_up(world));
    OK(village_populate(world, 40));
    emerge_world *worlds[] = {new_village(5, 1, 40), new_village(5, 2, 40), new_village(5, 7, 40),
                              world};
    emerge_world *other_seed = new_village(6, 1, 40);
    for (int step = 0; step < 60; step++) {
        for (uint32_t i = 0; i < COUNT_OF(worlds); i++) {
            run_village(worlds[i], 1);
            assert_int_equal(hash_of(worlds[i]), hash_of(worlds[0]));
            assert_same_events(worlds[i], worlds[0]);
        }
    }
    run_village(other_seed, 60);
    assert_int_not_equal(hash_of(other_seed), hash_of(world));
    assert_true(jobs_run > 60);
    emerge_world_destroy(other_seed);
    for (uint32_t i = 0; i < COUNT_OF(worlds); i++) {
        emerge_world_destroy(worlds[i]);
    }
}

static void watching_changes_nothing(void **state) {
    (void)state;
    emerge_world *plain = new_village(1, 1, 8);
    emerge_world *world = new_village(1, 1, 8);
    emerge_id bodies[16];
    uint32_t count;
    OK(emerge_get_bodies(world, bodies, COUNT_OF(bodies), &count));
    OK(emerge_agent_watch(world, bodies[0], 1));
    run_village(world, 1);
    assert_true(find_events(world, EMERGE_EVENT_STATE_ENTERED, NULL) > 0);
    run_village(world, 49);
    run_village(plain, 50);
    assert_int_equal(hash_of(world), hash_of(plain));
    emerge_world_destroy(plain);
    emerge_world_destroy(world);
}

static void a_steady_world_allocates_nothing(void **state) {
    (void)state;
    emerge_world *world = new_village(2, 1, 20);
    uint64_t allocations = 0;
    // An agent gets room for its claims and its path when it first needs each.
    for (int step = 0; step < 1800; step++) {
        allocations = step == 1200 ? stats_of(world).allocations : allocations;
        run_ticks(world, 1, 0.1F);
        OK(emerge_move_agents(world, NULL, 0.1F));
    }
    assert_int_equal(stats_of(world).allocations, allocations);
    emerge_world_destroy(world);
}

static void slow_thinkers_are_spread_evenly(void **state) {
    emerge_world *world = *state;
    emerge_id tree = load_states(world, "<RaiseEvent event='thought'/>");
    for (int i = 0; i < 12; i++) {
        OK(emerge_agent_set_think_period(world, add_agent(world, 0, 0, tree), 4));
    }
    for (int tick = 0; tick < 9; tick++) {
        run_ticks(world, 1, 0.1F);
        assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), 3);
    }
}

static void a_full_queue_counts_drops_and_keeps_tickets(void **state) {
    (void)state;
    emerge_world *world = NULL;
    emerge_world_desc desc;
    OK(emerge_world_desc_init(&desc, sizeof desc));
    desc.max_events = 2;
    OK(emerge_world_create(&desc, &world));
    OK(emerge_action_declare(world, "Act", NULL, 0, 0, NULL));
    emerge_id tree = load_states(world, "<GlobalTasks><RaiseEvent event='x'/></GlobalTasks><Act/>");
    for (int i = 0; i < 5; i++) {
        add_agent(world, 0, 0, tree);
    }
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, NULL), 2);
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_STARTED, NULL), 5);
    assert_int_equal(stats_of(world).events_dropped, 3);
    emerge_world_destroy(world);
}

static void shifting_the_origin_moves_all_that_is_stored(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_thinker(world, "<MoveTo goal='10;0'/>");
    emerge_id body = add_body(world, 5, 0, 0);
    emerge_vec3 place = {1, 2, 3};
    OK(emerge_cone_create(world, agent, NULL, NULL));
    OK(emerge_set_position(world, agent, "home", &place));
    OK(emerge_set_direction(world, agent, "wind", &place));
    run_ticks(world, 1, 0.1F);
    OK(emerge_shift_origin(world, &(emerge_vec3){100, 0, 0}));
    emerge_belief belief;
    OK(emerge_get_belief(world, agent, body, &belief, sizeof belief));
    assert_near(belief.position.x, -95, 0);
    assert_near(pose_of(world, body).position.x, -95, 0);
    assert_near(intent_of(world, agent).destination.x, -90, 0);
    OK(emerge_get_position(world, agent, "home", &place));
    assert_near(place.x, -99, 0);
    OK(emerge_get_direction(world, agent, "wind", &place));
    assert_near(place.x, 1, 0);
    REFUSED(emerge_shift_origin(world, &(emerge_vec3){1e6F, 0, 0}), EMERGE_ERROR_ARGUMENT, "past");
}

static void shapes_show_the_layers_asked_for(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_thinker(world, "<FollowHeading/>");
    emerge_id body = add_body(world, 5, 0, 0);
    OK(emerge_cone_create(world, agent, NULL, NULL));
    run_ticks(world, 1, 0.1F);
    emerge_shape shapes[200];
    uint32_t count;
    OK(emerge_get_shapes(world, agent, EMERGE_LAYER_CONE, shapes, sizeof *shapes, 200, &count));
    assert_int_equal(count, 120);
    assert_true(shapes[60].color >> 24 > 200 && shapes[0].color >> 24 < 100);
    OK(emerge_get_shapes(world, agent, EMERGE_LAYER_BELIEFS, shapes, sizeof *shapes, 200, &count));
    assert_true(count == 1 && shapes[0].about == body && shapes[0].kind == EMERGE_SHAPE_CIRCLE);
    OK(emerge_get_shapes(world, EMERGE_NONE, EMERGE_LAYER_BODY, shapes, sizeof *shapes, 200,
                         &count));
    assert_int_equal(count, 4);
}

TESTS(cmocka_unit_test(a_bad_description_is_refused_and_logged),
      WORLD_TEST(the_clock_is_exact_and_takes_only_sane_steps),
      cmocka_unit_test(threads_and_job_systems_change_nothing),
      cmocka_unit_test(watching_changes_nothing),
      cmocka_unit_test(a_steady_world_allocates_nothing),
      WORLD_TEST(slow_thinkers_are_spread_evenly),
      cmocka_unit_test(a_full_queue_counts_drops_and_keeps_tickets),
      WORLD_TEST(shifting_the_origin_moves_all_that_is_stored),
      WORLD_TEST(shapes_show_the_layers_asked_for))
