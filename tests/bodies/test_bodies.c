#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>

static void stale_and_wrong_handles_are_told_apart(void **state) {
    emerge_world *world = *state;
    emerge_id body = add_body(world, 0, 0, 0);
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id cone;
    OK(emerge_cone_create(world, agent, NULL, &cone));
    REFUSED(emerge_cone_create(world, agent, NULL, NULL), EMERGE_ERROR_EXISTS, "already");
    REFUSED(emerge_agent_watch(world, body, 1), EMERGE_ERROR_WRONG_KIND, "an agent is needed");
    REFUSED(emerge_body_destroy(world, cone), EMERGE_ERROR_WRONG_KIND, "a ray cone");
    REFUSED(emerge_hearing_destroy(world, cone), EMERGE_ERROR_WRONG_KIND, "a ray cone");
    OK(emerge_body_destroy(world, agent));
    OK(emerge_cone_create(world, add_agent(world, 0, 0, EMERGE_NONE), NULL, NULL));
    REFUSED(emerge_body_set_tags(world, agent, 1), EMERGE_ERROR_STALE_HANDLE, "stale");
    REFUSED(emerge_cone_destroy(world, cone), EMERGE_ERROR_STALE_HANDLE, "stale");
}

static void light_changes_in_a_batch(void **state) {
    emerge_world *world = *state;
    const emerge_id bodies[] = {add_body(world, 0, 0, 0), add_agent(world, 1, 0, EMERGE_NONE)};
    emerge_body_desc desc;
    OK(emerge_set_visibilities(world, bodies, (float[]){0.25F, 0.5F}, 2));
    REFUSED(emerge_set_visibilities(world, bodies, (float[]){1, NAN}, 2), EMERGE_ERROR_ARGUMENT,
            "visibility 1");
    for (int i = 0; i < 2; i++) {
        OK(emerge_body_get(world, bodies[i], &desc, sizeof desc));
        assert_near(desc.visibility, 0.25 * (i + 1), 0);
    }
}

static void count_message(void *count, const char *message) {
    (void)message;
    ++*(int *)count;
}

static void usual_answers_stay_out_of_the_log(void **state) {
    (void)state;
    emerge_world *world;
    emerge_world_desc desc;
    emerge_belief belief;
    emerge_id listed;
    uint32_t count;
    int messages = 0;
    emerge_world_desc_init(&desc, sizeof desc);
    desc.log = count_message;
    desc.log_context = &messages;
    assert_int_equal(emerge_world_create(&desc, &world), EMERGE_OK);
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id body = add_body(world, 0, 0, 0);
    REFUSED(emerge_get_belief(world, agent, body, &belief, sizeof belief), EMERGE_ERROR_NOT_FOUND,
            "no belief");
    REFUSED(emerge_get_bodies(world, &listed, 1, &count), EMERGE_ERROR_SHORT_BUFFER, "2 records");
    assert_int_equal(messages, 0);
    REFUSED(emerge_agent_watch(world, body, 1), EMERGE_ERROR_WRONG_KIND, "an agent is needed");
    assert_int_equal(messages, 1);
    emerge_world_destroy(world);
}

static void batches_are_all_or_none(void **state) {
    emerge_world *world = *state;
    emerge_agent_desc descs[3];
    emerge_id ids[3];
    for (int i = 0; i < 3; i++) {
        OK(emerge_agent_desc_init(&descs[i], sizeof descs[i]));
    }
    descs[2].radius = NAN;
    REFUSED(emerge_agents_create(world, descs, sizeof *descs, 3, ids), EMERGE_ERROR_ARGUMENT,
            "agent 2: radius");
    assert_int_equal(stats_of(world).bodies, 0);
    descs[2].radius = 1;
    OK(emerge_agents_create(world, descs, sizeof *descs, 3, ids));

    uint64_t hash = hash_of(world);
    emerge_pose poses[2] = {{.body = ids[0], .position = {1, 1, 0}},
                            {.body = ids[1], .position = {2e6F, 0, 0}}};
    REFUSED(emerge_set_poses(world, poses, sizeof *poses, 2), EMERGE_ERROR_ARGUMENT,
            "pose 1: position");
    REFUSED(emerge_set_poses(world, poses, 8, 1), EMERGE_ERROR_ARGUMENT, "size of emerge_pose");
    const emerge_id doomed[] = {ids[0], ids[0], ids[1], EMERGE_NONE};
    REFUSED(emerge_bodies_destroy(world, doomed, 4), EMERGE_ERROR_WRONG_KIND, "nothing");
    assert_int_equal(hash_of(world), hash);
    OK(emerge_bodies_destroy(world, doomed, 3));
    assert_int_equal(stats_of(world).agents, 1);
}

static void a_short_buffer_gets_what_fits_and_the_count(void **state) {
    emerge_world *world = *state;
    emerge_id first = add_agent(world, 0, 0, EMERGE_NONE);
    add_agent(world, 0, 0, EMERGE_NONE);
    emerge_intent intent;
    uint32_t count = 0;
    OK(emerge_get_intents(world, NULL, sizeof intent, 0, &count));
    assert_int_equal(count, 2);
    REFUSED(emerge_get_intents(world, &intent, sizeof intent, 1, &count), EMERGE_ERROR_SHORT_BUFFER,
            "2 records");
    assert_int_equal(intent.agent, first);
}

static void motion_obeys_its_limits(void **state) {
    emerge_world *world = *state;
    emerge_id agent =
        add_thinker(world, "<MoveTo goal='0;100' speed='9'/><Stance stance='prone'/>");
    emerge_motion_desc motion;
    OK(emerge_motion_desc_init(&motion, sizeof motion));
    motion.acceleration = 2;
    motion.turn_rate = 1;
    OK(emerge_agent_set_max_speed(world, agent, 5));
    run_ticks(world, 1, 0.5F);
    assert_near(intent_of(world, agent).velocity.y, 5, 1e-5);
    OK(emerge_move_agents(world, &motion, 0.5F));
    emerge_pose pose = pose_of(world, agent);
    assert_near(pose.velocity.y, 1, 1e-5);
    assert_near(pose.position.y, 0.5, 1e-5);
    assert_near(pose.forward.y, sin(0.5), 1e-5);
    assert_int_equal(pose.stance, EMERGE_STANCE_PRONE);
}

static float clearance(const char *rows, emerge_vec3 at) {
    float nearest = fminf(fminf(at.x, 8 - at.x), fminf(at.y, 5 - at.y));
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 8; column++) {
            float x = fmaxf(fabsf(at.x - (float)column - 0.5F) - 0.5F, 0);
            float y = fmaxf(fabsf(at.y - (float)row - 0.5F) - 0.5F, 0);
            nearest = rows[row * 9 + column] == '.' ? nearest : fminf(nearest, hypotf(x, y));
        }
    }
    return nearest;
}

// Unlike MoveTo, it takes no notice of walls.
static uint32_t charge(void *context, emerge_world *world, emerge_call *call) {
    (void)context;
    emerge_vec3 goal;
    OK(emerge_get_position(world, call->agent, "goal", &goal));
    emerge_vec3 velocity = vec3_of(
        vec2_scale(vec2_sub(vec2_of(goal), vec2_of(pose_of(world, call->agent).position)), 5));
    OK(emerge_call_move(world, call->id, &velocity));
    return EMERGE_RUNNING;
}

// Returns how far the agent walked.
static float bump_about(emerge_world *world, const char *rows, float least_clearance) {
    emerge_id agent = add_thinker(world, "<Charge/>");
    uint64_t seed = 7;
    float walked = 0;
    place(world, agent, 0.5F, 0.5F);
    for (int step = 0; step < 2000; step++) {
        emerge_vec3 goal = {random_between(&seed, -4, 12), random_between(&seed, -4, 9), 0};
        emerge_vec3 before = pose_of(world, agent).position;
        float dt = random_between(&seed, 0, 0.6F);
        OK(emerge_set_position(world, agent, "goal", &goal));
        run_ticks(world, 1, dt);
        OK(emerge_move_agents(world, NULL, dt));
        emerge_vec3 after = pose_of(world, agent).position;
        assert_true(clearance(rows, after) > least_clearance);
        assert_true(after.x < 6); // the far side of the sealed wall
        walked += hypotf(after.x - before.x, after.y - before.y);
    }
    return walked;
}

static void bodies_stay_out_of_walls(void **state) {
    static const char rows[] = "......@.\n..@2..@.\n...@..@.\n.@....@.\n......@.\n";
    static box_backend backend;
    emerge_world *world = *state;
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.tick = charge;
    OK(emerge_node_declare(world, "Charge", &desc));
    load_rows(world, rows);
    assert_true(bump_about(world, rows, 0.395F) > 500);
    replace_level_with_backend(world, &backend);
    assert_true(bump_about(world, rows, 0) > 500);
}

static void a_handle_tells_its_kind_even_when_stale(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id spot;
    OK(emerge_spot_create(world, NULL, &spot));
    OK(emerge_body_destroy(world, agent));
    assert_int_equal(emerge_kind_of(agent), EMERGE_KIND_AGENT);
    assert_int_equal(emerge_kind_of(add_body(world, 0, 0, 0)), EMERGE_KIND_BODY);
    assert_int_equal(emerge_kind_of(spot), EMERGE_KIND_SPOT);
    assert_int_equal(emerge_kind_of(EMERGE_NONE), EMERGE_KIND_NONE);
    assert_int_equal(emerge_kind_of(UINT64_MAX), EMERGE_KIND_NONE);
}

// However many bodies are large, and however large, an area finds just those that reach into it.
static void areas_find_bodies_of_every_size(void **state) {
    enum {
        BODIES = 600
    };
    emerge_world *world = *state;
    emerge_body_desc descs[BODIES];
    uint64_t seed = 3;
    for (uint32_t i = 0; i < BODIES; i++) {
        OK(emerge_body_desc_init(&descs[i], sizeof *descs));
        descs[i].radius = i % 100 ? 0.4F + (float)(i % 4 * 3) : 90.4F;
        descs[i].position.x = (float)random_below(&seed, 1000);
        descs[i].position.y = (float)random_below(&seed, 1000);
        OK(emerge_body_create(world, &descs[i], &(emerge_id){0}));
    }
    for (uint32_t i = 0; i < BODIES; i++) {
        emerge_area area = {.centre = descs[i].position, .radius = 20.3F};
        uint32_t expected = 0;
        uint32_t count;
        for (uint32_t j = 0; j < BODIES; j++) {
            float apart = vec2_distance(vec2_of(area.centre), vec2_of(descs[j].position));
            expected += apart <= area.radius + descs[j].radius - 0.4F;
        }
        OK(emerge_find_bodies(world, &area, sizeof area, 1, NULL, sizeof(emerge_find), 0, &count));
        assert_int_equal(count, expected);
    }
}

TESTS(WORLD_TEST(areas_find_bodies_of_every_size),
      WORLD_TEST(a_handle_tells_its_kind_even_when_stale),
      WORLD_TEST(stale_and_wrong_handles_are_told_apart), WORLD_TEST(light_changes_in_a_batch),
      cmocka_unit_test(usual_answers_stay_out_of_the_log), WORLD_TEST(batches_are_all_or_none),
      WORLD_TEST(a_short_buffer_gets_what_fits_and_the_count), WORLD_TEST(motion_obeys_its_limits),
      WORLD_TEST(bodies_stay_out_of_walls))
