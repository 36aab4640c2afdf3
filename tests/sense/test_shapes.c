// Senses go by the shapes of bodies and of walls.
#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>

static emerge_id add_shape(emerge_world *world, emerge_vec3 base, float radius, float height) {
    emerge_body_desc desc;
    emerge_id body;
    OK(emerge_body_desc_init(&desc, sizeof desc));
    desc.position = base;
    desc.radius = radius;
    desc.height = height;
    desc.hidden_from = EMERGE_SENSE_PROXIMITY; // Only the eyes are tested, and not touch.
    OK(emerge_body_create(world, &desc, &body));
    return body;
}

static emerge_id add_watcher(emerge_world *world, emerge_vec3 base, float height,
                             emerge_sight_desc sight) {
    emerge_agent_desc desc;
    emerge_id agent;
    OK(emerge_agent_desc_init(&desc, sizeof desc));
    desc.position = base;
    desc.height = height;
    OK(emerge_agent_create(world, &desc, &agent));
    OK(emerge_sight_create(world, agent, &sight, NULL));
    return agent;
}

static emerge_sight_report explain(emerge_world *world, emerge_id agent, emerge_id body) {
    emerge_sight_report report;
    OK(emerge_explain_sight(world, agent, body, &report, sizeof report));
    return report;
}

static void a_tower_is_seen_and_found_from_beside_any_storey(void **state) {
    emerge_world *world = *state;
    emerge_id tower = add_shape(world, (emerge_vec3){8, 0, 0}, 5, 60);
    for (int storey = 0; storey < 12; storey++) {
        emerge_vec3 base = {0, 0, 5 * (float)storey};
        emerge_id flyer = add_watcher(world, base, 1.8F, sight_of(5, 60));
        run_ticks(world, 1, 0.1F);
        assert_true(sees(world, flyer, tower));
        assert_near(explain(world, flyer, tower).distance, 3.4, 1e-3);
        assert_near(belief_of(world, flyer, tower).point.z, base.z + 1.62F, 1e-3);

        emerge_area blast = {.except = flyer, .centre = base, .radius = 4};
        emerge_find find;
        uint32_t count;
        OK(emerge_find_bodies(world, &blast, sizeof blast, 1, &find, sizeof find, 1, &count));
        assert_true(count == 1 && find.body == tower);
    }
    emerge_id above = add_watcher(world, (emerge_vec3){0, 0, 70}, 1.8F, sight_of(5, 60));
    assert_int_equal(explain(world, above, tower).verdict, EMERGE_SIGHT_OUT_OF_RANGE);
}

static void a_giant_sees_what_flies_past_its_face(void **state) {
    emerge_world *world = *state;
    emerge_id giant = add_watcher(world, (emerge_vec3){0, 0, 0}, 30, sight_of(20, 90));
    emerge_id bird = add_shape(world, (emerge_vec3){3, 0, 27}, 0.2F, 0.2F);
    run_ticks(world, 1, 0.1F);
    assert_true(sees(world, giant, bird));
}

static void near_range_reaches_the_side_of_a_wide_body_behind(void **state) {
    emerge_world *world = *state;
    emerge_sight_desc desc = sight_of(20, 90);
    desc.near_range = 2;
    emerge_id agent = add_watcher(world, (emerge_vec3){0, 0, 0}, 1.8F, desc);
    emerge_id near = add_shape(world, (emerge_vec3){-6, 0, 0}, 5, 3);
    emerge_id far = add_shape(world, (emerge_vec3){-8, 0, 0}, 5, 3);
    run_ticks(world, 1, 0.1F);
    assert_true(sees(world, agent, near));
    assert_int_equal(explain(world, agent, far).verdict, EMERGE_SIGHT_OUTSIDE_VIEW);
}

static void a_wide_body_is_seen_only_by_the_part_that_is_in_view(void **state) {
    emerge_world *world = *state;
    float heights[40 * 40] = {0};
    load_heights(world, 40, 40, heights);
    emerge_id agent = add_watcher(world, (emerge_vec3){1.5F, 10.5F, 0}, 1.8F, sight_of(30, 40));
    emerge_id ship = add_shape(world, (emerge_vec3){16.5F, 20.5F, 0}, 6, 3);
    run_ticks(world, 1, 0.1F);
    assert_true(sees(world, agent, ship));
    for (uint32_t row = 0; row < 13; row++) {
        OK(emerge_level_set_height(world, 7, row, EMERGE_FULL_WALL));
    }
    assert_int_equal(explain(world, agent, ship).verdict, EMERGE_SIGHT_BLOCKED);
}

// Tries places all over a body, against a view of 20 m, 90 degrees across and 120 degrees high.
static bool has_part_in_view(emerge_body_desc body, float radius, float range) {
    for (int i = 0; i < 360 * 40; i++) {
        int ring = i / 360;
        float out = radius * (float)ring / 39;
        float x = body.position.x + out * cosf((float)(i % 360) * 0.017453F);
        float y = body.position.y + out * sinf((float)(i % 360) * 0.017453F);
        float away = hypotf(x, y);
        float drop = fmaxf(body.position.z, fminf(body.position.z + body.height - 1.8F, 0));
        if (x >= fabsf(y) && hypotf(away, drop) <= range &&
            body.position.z + body.height - 1.62F >= -1.732F * away &&
            body.position.z - 1.62F <= 1.732F * away) {
            return true;
        }
    }
    return false;
}

static void sight_agrees_with_trying_every_part(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_watcher(world, (emerge_vec3){0, 0, 0}, 1.8F, sight_of(20, 90));
    uint64_t seed = 1;
    uint32_t seen = 0;
    for (int i = 0; i < 400; i++) {
        emerge_vec3 base;
        base.x = random_between(&seed, -10, 30);
        base.y = random_between(&seed, -20, 20);
        base.z = random_between(&seed, -12, 8);
        float radius = random_between(&seed, 1, 10);
        emerge_id body = add_shape(world, base, radius, random_between(&seed, 0.2F, 12));
        run_ticks(world, 1, 0.1F);
        bool is_seen = sees(world, agent, body);
        assert_true(is_seen ? has_part_in_view(body_of(world, body), radius, 20)
                            : !has_part_in_view(body_of(world, body), radius - 1, 19.5F));
        seen += is_seen;
        OK(emerge_body_destroy(world, body));
    }
    assert_in_range(seen, 100, 300);
}

// The wall runs from corner to corner, and the two ends of each ray lie on either side of it.
static void no_channel_slips_through_a_diagonal_wall(void **state) {
    emerge_world *world = *state;
    float heights[12 * 12] = {0};
    for (int i = 0; i < 12; i++) {
        heights[12 * i + 11 - i] = EMERGE_FULL_WALL;
    }
    load_heights(world, 12, 12, heights);
    uint64_t seed = 1;
    for (uint32_t i = 0; i < 2000; i++) {
        float seam = (float)(4 + random_below(&seed, 5));
        float miss = i % 3 ? random_between(&seed, -0.5F, 0.5F) : 0;
        float angle = i % 5 ? random_between(&seed, 0.3F, 1.2F) : 0.78539816F;
        float sign = random_below(&seed, 2) ? 1 : -1;
        emerge_vec3 way = {sign * cosf(angle), sign * sinf(angle), 0};
        emerge_ray ray = {.origin = {seam + miss - 3 * way.x, 12 - seam - 3 * way.y, 1},
                          .direction = way,
                          .length = 6,
                          .channel = i % 4};
        emerge_hit hit;
        OK(emerge_cast_rays(world, &ray, sizeof ray, &hit, sizeof hit, 1));
        assert_true(ray.channel == EMERGE_CHANNEL_SOUND ? hit.transmission <= 0.2501F
                                                        : hit.distance < ray.length);
    }
    emerge_id agent = add_agent(world, 4.5F, 4.5F, EMERGE_NONE);
    emerge_sound sound = {.position = {7.5F, 7.5F, 1.6F}, .loudness = 15};
    OK(emerge_hearing_create(world, agent, NULL, NULL));
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_HEARD, NULL), 0);
}

static void a_giant_hears_a_step_at_its_feet(void **state) {
    emerge_world *world = *state;
    emerge_id giant = add_watcher(world, (emerge_vec3){0, 0, 0}, 30, sight_of(20, 90));
    OK(emerge_hearing_create(world, giant, NULL, NULL));
    const emerge_sound step = {.position = {-1, 0, 0}, .loudness = 4};
    OK(emerge_emit_sounds(world, &step, sizeof step, 1));
    run_ticks(world, 1, 0.1F);
    emerge_noise noise;
    uint32_t count;
    OK(emerge_get_noises(world, giant, &noise, sizeof noise, 1, &count));
    assert_int_equal(count, 1);
    assert_near(noise.strength, 0.75, 1e-5);
}

static void an_agent_knows_its_own_tags(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    OK(try_tree(world,
                TREES("<BehaviorTree ID='Main'><Script code='own := has(self(), 2) and not "
                      "has(self(), 1) ? 1.0 : 0.0'/></BehaviorTree>"),
                &tree));
    emerge_id agent = add_agent(world, 0, 0, tree);
    for (uint64_t tags = 0; tags < 4; tags++) {
        emerge_body_desc body = body_of(world, agent);
        body.tags = tags;
        OK(emerge_body_set(world, agent, &body));
        run_ticks(world, 1, 0.1F);
        double own;
        OK(emerge_get_real(world, agent, "own", &own));
        assert_near(own, tags == 2, 0);
    }
}

TESTS(WORLD_TEST(a_giant_hears_a_step_at_its_feet), WORLD_TEST(an_agent_knows_its_own_tags),
      WORLD_TEST(a_tower_is_seen_and_found_from_beside_any_storey),
      WORLD_TEST(a_giant_sees_what_flies_past_its_face),
      WORLD_TEST(near_range_reaches_the_side_of_a_wide_body_behind),
      WORLD_TEST(a_wide_body_is_seen_only_by_the_part_that_is_in_view),
      WORLD_TEST(sight_agrees_with_trying_every_part),
      WORLD_TEST(no_channel_slips_through_a_diagonal_wall))
