#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>

static emerge_id add_watcher(emerge_world *world, float x, float y, emerge_sight_desc desc) {
    emerge_id agent = add_agent(world, x, y, EMERGE_NONE);
    OK(emerge_sight_create(world, agent, &desc, NULL));
    return agent;
}

static emerge_sight_report explain(emerge_world *world, emerge_id agent, emerge_id body) {
    emerge_sight_report report;
    OK(emerge_explain_sight(world, agent, body, &report, sizeof report));
    return report;
}

static void set_visibility(emerge_world *world, emerge_id body, float visibility) {
    emerge_body_desc desc = body_of(world, body);
    desc.visibility = visibility;
    OK(emerge_body_set(world, body, &desc));
}

static void each_reason_for_not_seeing_has_its_verdict(void **state) {
    emerge_world *world = *state;
    emerge_sight_desc desc = sight_of(8, 90);
    desc.notice_time = 1;
    load_rows(world, "............\n............\n.....@......\n............\n");
    emerge_id agent = add_watcher(world, 1.5F, 2.5F, desc);
    emerge_id body = add_body(world, 11.5F, 0.5F, 0);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_OUT_OF_RANGE);
    place(world, body, 1.5F, 0.5F);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_OUTSIDE_VIEW);
    place(world, body, 7.5F, 2.5F);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_BLOCKED);
    assert_near(explain(world, agent, body).point.x, 5, 1e-3);
    place(world, body, 4.5F, 2.5F);
    set_visibility(world, body, 0.2F);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_HIDDEN);
    set_visibility(world, body, 1);
    run_ticks(world, 1, 0.1F);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_UNNOTICED);
    run_ticks(world, 10, 0.1F);
    uint64_t hash = hash_of(world);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_SEEN);
    assert_int_equal(explain(world, agent, agent).verdict, EMERGE_SIGHT_IGNORED);
    assert_int_equal(hash_of(world), hash);

    desc.enabled = 0;
    OK(emerge_sight_set(world, agent, &desc));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_LOST, NULL), 1);
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_OFF);
    desc.field_of_view = 120;
    REFUSED(emerge_sight_set(world, agent, &desc), EMERGE_ERROR_ARGUMENT, "radians");
}

static float seconds_to_notice(float distance, float visibility, float dt) {
    emerge_world *world = new_world(0, 1);
    emerge_sight_desc desc = sight_of(20, 90);
    desc.notice_time = 2;
    emerge_id agent = add_watcher(world, 0, 0, desc);
    emerge_id body = add_body(world, distance, 0, 0);
    emerge_body_desc untouchable = body_of(world, body);
    untouchable.hidden_from = EMERGE_SENSE_PROXIMITY;
    OK(emerge_body_set(world, body, &untouchable));
    set_visibility(world, body, visibility);
    while (!sees(world, agent, body) && stats_of(world).time < 10) {
        run_ticks(world, 1, dt);
    }
    float seconds = (float)stats_of(world).time;
    emerge_world_destroy(world);
    return seconds;
}

static void noticing_is_quicker_near_and_in_light_at_any_frame_rate(void **state) {
    (void)state;
    assert_near(seconds_to_notice(20, 1, 0.01F), 2, 0.02);
    assert_near(seconds_to_notice(20, 1, 0.1F), 2, 0.11);
    assert_near(seconds_to_notice(0.1F, 1, 0.01F), 0.5, 0.02);
    assert_near(seconds_to_notice(10, 0.5F, 0.01F), 4, 0.02);
}

static void sight_does_not_flicker_at_the_edge_of_its_range(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_watcher(world, 0, 0, sight_of(10, 90));
    emerge_id body = add_body(world, 0, 0, 0);
    uint32_t changes = 0;
    for (int tick = 0; tick < 40; tick++) {
        place(world, body, tick % 2 ? 9.5F : 10.5F, 0);
        run_ticks(world, 1, 0.1F);
        changes += find_events(world, EMERGE_EVENT_SEEN, NULL) +
                   find_events(world, EMERGE_EVENT_LOST, NULL);
    }
    assert_true(changes == 1 && sees(world, agent, body));
    place(world, body, 13.1F, 0);
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_LOST, NULL), 1);
}

static void a_body_behind_a_post_is_remembered_but_not_for_ever(void **state) {
    emerge_world *world = *state;
    emerge_sight_desc desc = sight_of(20, 90);
    desc.notice_time = 2;
    load_rows(world, ".........\n.........\n....@....\n.........\n");
    emerge_id agent = add_watcher(world, 0.5F, 2.5F, desc);
    emerge_id body = add_body(world, 7.5F, 0.5F, 0);
    run_ticks(world, 20, 0.1F);
    place(world, body, 7.5F, 2.5F);
    run_ticks(world, 3, 0.1F);
    emerge_belief belief = belief_of(world, agent, body);
    assert_true(!belief.in_view && belief.position.y == 0.5F && belief.awareness > 0.9F);
    place(world, body, 7.5F, 0.5F);
    run_ticks(world, 1, 0.1F);
    assert_true(sees(world, agent, body));

    place(world, body, 7.5F, 2.5F);
    run_ticks(world, 100, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_FORGOTTEN, NULL), 1);
    assert_int_equal(belief_of(world, agent, body).body, EMERGE_NONE);
}

static void a_head_shows_over_cover_and_a_gaze_looks_aside(void **state) {
    emerge_world *world = *state;
    load_rows(world, "......6..\n......6..\n......6..\n");
    emerge_id agent = add_watcher(world, 0.5F, 1.5F, sight_of(20, 60));
    emerge_id body = add_body(world, 7.5F, 1.5F, 0);
    run_ticks(world, 1, 0.1F);
    assert_near(belief_of(world, agent, body).point.z, 1.62, 1e-3);
    set_stance(world, body, EMERGE_STANCE_CROUCH);
    run_ticks(world, 1, 0.1F);
    assert_false(sees(world, agent, body));

    emerge_pose pose = pose_of(world, agent);
    place(world, body, 0.5F, 2.9F);
    pose.gaze = (emerge_vec3){0, 1, 0};
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_UNNOTICED);
    pose.gaze.z = 3;
    OK(emerge_set_poses(world, &pose, sizeof pose, 1));
    assert_int_equal(explain(world, agent, body).verdict, EMERGE_SIGHT_OUTSIDE_VIEW);
}

static void those_in_sight_are_listed_as_they_came(void **state) {
    emerge_world *world = *state;
    emerge_id agent =
        add_thinker(world, "<Evaluators><PickTarget prefer='first' target='{first}'/><CountTargets "
                           "tags='2' except='{first}' count='{others}'/></Evaluators>");
    emerge_sight_desc desc = sight_of(20, 90);
    emerge_id near = add_body(world, -2, 0, 2);
    emerge_id far = add_body(world, 9, 0, 2);
    emerge_id listed[2];
    uint32_t count;
    OK(emerge_sight_create(world, agent, &desc, NULL));
    run_ticks(world, 1, 0.1F);
    place(world, near, 2, 0);
    run_ticks(world, 1, 0.1F);
    OK(emerge_get_in_sight(world, agent, listed, 2, &count));
    assert_true(count == 2 && listed[0] == far && listed[1] == near);
    OK(emerge_get_handle(world, agent, "first", listed));
    assert_true(listed[0] == far && integer_of(world, agent, "others") == 1);
    OK(emerge_body_destroy(world, far));
    run_ticks(world, 1, 0.1F);
    OK(emerge_get_in_sight(world, agent, listed, 2, &count));
    assert_true(count == 1 && listed[0] == near);
}

static emerge_status cast_through_smoke(void *context, const emerge_ray *rays, uint32_t ray_size,
                                        emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    assert_true(ray_size == sizeof *rays && hit_size == sizeof *hits);
    for (uint32_t i = 0; i < count; i++) {
        hits[i].transmission = *(const float *)context;
    }
    return EMERGE_OK;
}

static void smoke_shortens_sight(void **state) {
    emerge_world *world = *state;
    float share = 0.3F;
    emerge_raycast_backend backend = {sizeof backend, &share, cast_through_smoke, 0};
    OK(emerge_set_raycast_backend(world, &backend));
    emerge_id agent = add_watcher(world, 0, 0, sight_of(20, 90));
    emerge_id near = add_body(world, 5, 0, 0);
    emerge_id far = add_body(world, 7, 0, 0);
    run_ticks(world, 1, 0.1F);
    assert_true(sees(world, agent, near));
    assert_int_equal(explain(world, agent, far).verdict, EMERGE_SIGHT_HIDDEN);
}

static void a_ray_budget_starves_no_one(void **state) {
    emerge_world *world = *state;
    emerge_id agents[12];
    emerge_budget budget;
    OK(emerge_budget_init(&budget, sizeof budget));
    budget.sight_rays = 3;
    REFUSED(emerge_set_budget(world, &budget), EMERGE_ERROR_ARGUMENT, "sight_rays");
    budget.sight_rays = 9;
    OK(emerge_set_budget(world, &budget));
    for (int i = 0; i < 12; i++) {
        agents[i] = add_watcher(world, (float)i, 0, sight_of(20, 360));
    }
    for (int tick = 0; tick < 80; tick++) {
        run_ticks(world, 1, 0.1F);
        assert_in_range(stats_of(world).sight_rays, 1, 9);
    }
    assert_in_range(stats_of(world).sight_delay * 10, 15, 25);
    for (int pair = 0; pair < 144; pair++) {
        emerge_belief belief = belief_of(world, agents[pair / 12], agents[pair % 12]);
        assert_true(pair / 12 == pair % 12 || (belief.in_view && belief.age < 2.6F));
    }
}

static bool plainly_shows(const box_backend *boxes, emerge_vec3 from, emerge_vec3 to) {
    vec2 offset = vec2_sub(vec2_of(to), vec2_of(from));
    float ground = vec2_length(offset);
    float length = hypotf(ground, 0.45F);
    emerge_ray ray = {.origin = {from.x, from.y, 1.62F},
                      .direction = {offset.x / length, offset.y / length, -0.45F / length},
                      .length = length};
    return ground <= 12 && offset.x >= 0.5F * ground && box_backend_distance(boxes, &ray) >= length;
}

static void both_backends_agree_with_plain_geometry(void **state) {
    (void)state;
    static box_backend boxes;
    uint32_t seen = 0;
    for (uint64_t number = 0; number < 60; number++) {
        uint64_t seed = number / 2;
        float heights[20 * 20];
        emerge_id bodies[16];
        emerge_world *world = new_world(0, 1);
        for (int i = 0; i < 400; i++) {
            heights[i] = random_below(&seed, 14) ? 0 : random_between(&seed, 0.5F, 2.5F);
        }
        load_heights(world, 20, 20, heights);
        replace_level_with_backend(world, &boxes);
        if (number % 2) {
            OK(emerge_set_raycast_backend(world, NULL));
            load_heights(world, 20, 20, heights);
        }
        emerge_sight_desc desc = sight_of(12, 120);
        desc.points = 1;
        for (int i = 0; i < 16; i++) {
            float x = random_between(&seed, 0, 20);
            bodies[i] = add_watcher(world, x, random_between(&seed, 0, 20), desc);
        }
        run_ticks(world, 1, 0.1F);
        for (int pair = 0; pair < 256; pair++) {
            emerge_id a = bodies[pair / 16];
            emerge_id b = bodies[pair % 16];
            assert_int_equal(sees(world, a, b),
                             a != b && plainly_shows(&boxes, pose_of(world, a).position,
                                                     pose_of(world, b).position));
            seen += sees(world, a, b);
        }
        emerge_world_destroy(world);
    }
    assert_true(seen > 1000);
}

TESTS(WORLD_TEST(each_reason_for_not_seeing_has_its_verdict),
      cmocka_unit_test(noticing_is_quicker_near_and_in_light_at_any_frame_rate),
      WORLD_TEST(sight_does_not_flicker_at_the_edge_of_its_range),
      WORLD_TEST(a_body_behind_a_post_is_remembered_but_not_for_ever),
      WORLD_TEST(a_head_shows_over_cover_and_a_gaze_looks_aside),
      WORLD_TEST(those_in_sight_are_listed_as_they_came), WORLD_TEST(smoke_shortens_sight),
      WORLD_TEST(a_ray_budget_starves_no_one),
      cmocka_unit_test(both_backends_agree_with_plain_geometry))
