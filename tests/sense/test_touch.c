// Touch, and what avoidance may feel of a foe.
#include "support/soldiers.h"

// It faces +x, and has the default sight.
static emerge_id add_guard(emerge_world *world, float x, float y) {
    emerge_id guard = add_agent(world, x, y, EMERGE_NONE);
    OK(emerge_sight_create(world, guard, NULL, NULL));
    return guard;
}

static float reach_of(emerge_world *world, emerge_id one, emerge_id other) {
    return body_of(world, one).radius + body_of(world, other).radius;
}

static uint32_t count_neighbours(emerge_world *world, emerge_id agent) {
    emerge_neighbour felt[EMERGE_MAX_NEIGHBOURS];
    uint32_t count;
    OK(emerge_get_neighbours(world, agent, felt, sizeof *felt, COUNT_OF(felt), &count));
    return count;
}

static void a_touch_on_the_back_is_noticed_and_standing_close_is_not(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_guard(world, 0, 0);
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), (emerge_id[]){guard, 0});
    emerge_id foe = add_foe(world, 0, 0);
    const float reach = reach_of(world, guard, foe);
    place(world, foe, -reach - 0.1F, 0);
    run_ticks(world, 20, 0.1F);
    assert_false(belief_of(world, guard, foe).body);

    place(world, foe, -reach, 0);
    run_ticks(world, 1, 0.1F);
    emerge_belief felt = belief_of(world, guard, foe);
    emerge_hivemind_state squad;
    OK(emerge_get_hivemind_state(world, hivemind, &squad, sizeof squad));
    assert_true(felt.noticed && felt.in_view && felt.source == EMERGE_SOURCE_TOUCH);
    assert_int_equal(squad.alert, EMERGE_ALERT_COMBAT);

    place(world, foe, -3, 0);
    run_ticks(world, 1, 0.1F);
    felt = belief_of(world, guard, foe);
    assert_true(!felt.in_view && felt.position.x == -reach);
}

static void a_touch_ends_with_the_eyes(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id foe = add_foe(world, 0, 0);
    place(world, foe, -reach_of(world, guard, foe), 0);
    OK(emerge_cone_create(world, guard, NULL, NULL));
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(belief_of(world, guard, foe).source, EMERGE_SOURCE_TOUCH);
    OK(emerge_cone_destroy(world, guard));
    run_ticks(world, 1, 0.1F);
    assert_false(belief_of(world, guard, foe).in_view);
}

static void nothing_is_felt_through_a_wall_or_a_floor_or_of_the_hidden(void **state) {
    emerge_world *world = *state;
    load_rows(world, "...\n.@.\n...\n");
    emerge_id guard = add_guard(world, 2.1F, 1.5F);
    const emerge_body_desc bodies[] = {
        {.position = {0.9F, 1.5F, 0}, .radius = 1},
        {.position = {2.05F, 1.5F, 2}, .radius = 1},
        {.position = {2.05F, 1.5F, 0}, .radius = 1, .hidden_from = EMERGE_SENSE_PROXIMITY},
        {.position = {2.05F, 1.5F, 0}, .radius = 1, .hidden_from = EMERGE_SENSE_SIGHT},
        {.position = {2.05F, 1.5F, 0}, .radius = 1}};
    for (uint32_t i = 0; i < COUNT_OF(bodies); i++) {
        emerge_id foe = add_foe(world, 0, 0);
        emerge_body_desc desc = body_of(world, foe);
        desc.position = bodies[i].position;
        desc.radius = bodies[i].radius;
        desc.hidden_from = bodies[i].hidden_from;
        OK(emerge_body_set(world, foe, &desc));
        run_ticks(world, 1, 0.1F);
        assert_int_equal(belief_of(world, guard, foe).noticed, i == COUNT_OF(bodies) - 1);
    }
}

static void avoidance_feels_a_foe_only_while_it_is_perceived(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_guard(world, 0, 0);
    emerge_id foe = add_foe(world, 2, 0);
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    run_ticks(world, 10, 0.1F);
    assert_int_equal(count_neighbours(world, guard), 1);
    place(world, foe, -2, 0);
    run_ticks(world, 2, 0.1F);
    assert_true(belief_of(world, guard, foe).noticed && count_neighbours(world, guard) == 0);
    place(world, foe, -reach_of(world, guard, foe), 0);
    run_ticks(world, 1, 0.1F);
    assert_int_equal(count_neighbours(world, guard), 1);
}

TESTS(WORLD_TEST(a_touch_on_the_back_is_noticed_and_standing_close_is_not),
      WORLD_TEST(a_touch_ends_with_the_eyes),
      WORLD_TEST(nothing_is_felt_through_a_wall_or_a_floor_or_of_the_hidden),
      WORLD_TEST(avoidance_feels_a_foe_only_while_it_is_perceived))
