#include "support/brains.h"
#include "support/scenery.h"

static void a_suspended_agent_halts_keeps_its_mind_and_is_still_seen(void **state) {
    logged_world *setup = *state;
    assert_int_equal(emerge_action_declare(setup->world, "Wave", NULL, 0, 0, NULL), EMERGE_OK);
    BEGIN_WITH(TREES(MAIN("<Parallel><Log id='a'/><Wave/><MoveTo goal='9;0'/></Parallel>")));
    emerge_sight_desc eyes = sight_of(20, 360);
    emerge_id other = add_agent(world, 5, 0, EMERGE_NONE);
    uint32_t suspended;
    OK(emerge_sight_create(world, agent, &eyes, NULL));
    OK(emerge_sight_create(world, other, &eyes, NULL));
    STEP(test, agent, "+a", "");
    OK(emerge_ticket_lock(world, intent_of(world, agent).ticket, 1));

    OK(emerge_agent_suspend(world, agent, 1));
    copy_world(world, world);
    place(world, other, 6, 0);
    STEP(test, agent, "-a", "");
    OK(emerge_agent_is_suspended(world, agent, &suspended));
    assert_int_equal(find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL), 1);
    assert_true(suspended && intent_of(world, agent).flags == 0 && sees(world, other, agent));
    assert_true(!sees(world, agent, other) && belief_of(world, agent, other).position.x == 5);

    OK(emerge_agent_suspend(world, agent, 0));
    STEP(test, agent, "+a", "");
    assert_true(sees(world, agent, other) && intent_of(world, agent).velocity.x > 0);
}

static void areas_find_what_a_plain_scan_finds(void **state) {
    emerge_world *world = *state;
    static emerge_find finds[4000];
    emerge_id bodies[200];
    emerge_area areas[20];
    uint64_t seed = 1;
    uint32_t count;
    for (int i = 0; i < 200; i++) {
        float x = random_between(&seed, -40, 40);
        bodies[i] = add_body(world, x, random_between(&seed, -40, 40), 1U << i % 2);
    }
    for (int i = 0; i < 20; i++) {
        areas[i] = (emerge_area){(uint64_t)i % 3, bodies[i], pose_of(world, bodies[i]).position,
                                 random_between(&seed, 0, 30)};
    }
    OK(emerge_find_bodies(world, areas, sizeof *areas, 20, finds, sizeof *finds, 4000, &count));
    uint32_t expected = 0;
    for (int pair = 0; pair < 4000; pair++) {
        const emerge_area *area = &areas[pair / 200];
        emerge_body_desc body = body_of(world, bodies[pair % 200]);
        expected += pair / 200 != pair % 200 && (!area->tags || area->tags == body.tags) &&
                    vec2_distance(vec2_of(body.position), vec2_of(area->centre)) <= area->radius;
    }
    assert_true(count == expected && count > 100);
    for (uint32_t i = 1; i < count; i++) {
        assert_true(finds[i].area > finds[i - 1].area ||
                    finds[i].distance >= finds[i - 1].distance);
        assert_true(finds[i].distance <= areas[finds[i].area].radius);
    }
}

TESTS(LOGGED_TEST(a_suspended_agent_halts_keeps_its_mind_and_is_still_seen),
      WORLD_TEST(areas_find_what_a_plain_scan_finds))
