// Worlds that hold the same things hash the same, however they got there.
#include "support/support.h"

static uint64_t hash_after(void (*calls)(emerge_world *world, emerge_id agent, bool is_roundabout),
                           bool is_roundabout) {
    emerge_world *world = new_world(1, 1);
    calls(world, add_agent(world, 0, 0, EMERGE_NONE), is_roundabout);
    uint64_t hash = hash_of(world);
    emerge_world_destroy(world);
    return hash;
}

static void nothing(emerge_world *world, emerge_id agent, bool is_roundabout) {
    (void)world;
    (void)agent;
    (void)is_roundabout;
}

// The body makes the same change in two ways.
#define SAME_BOTH_WAYS(name)                                                                       \
    static void name##_calls(emerge_world *world, emerge_id agent, bool is_roundabout);            \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        assert_int_equal(hash_after(name##_calls, false), hash_after(name##_calls, true));         \
        assert_int_not_equal(hash_after(name##_calls, false), hash_after(nothing, false));         \
    }                                                                                              \
    static void name##_calls(emerge_world *world, emerge_id agent, bool is_roundabout)

SAME_BOTH_WAYS(entries_in_any_order_and_unset) {
    emerge_id holders[3] = {agent};
    OK(emerge_spot_create(world, NULL, &holders[1]));
    OK(emerge_hivemind_create(world, NULL, &holders[2]));
    for (uint32_t i = 0; i < COUNT_OF(holders); i++) {
        if (is_roundabout) {
            OK(emerge_set_string(world, holders[i], "gone", "soon"));
            OK(emerge_set_real(world, holders[i], "b", 5));
            OK(emerge_unset(world, holders[i], "gone"));
        }
        OK(emerge_set_real(world, holders[i], "a", 1));
        OK(emerge_set_real(world, holders[i], "b", 2));
    }
}

SAME_BOTH_WAYS(attitudes_in_any_order) {
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t team = 1 + (i ^ is_roundabout);
        OK(emerge_set_team_attitude(world, 0, team, EMERGE_ATTITUDE_NEUTRAL));
        OK(emerge_agent_set_team_attitude(world, agent, team, EMERGE_ATTITUDE_FRIEND));
    }
    OK(is_roundabout ? emerge_set_team_attitude(world, 3, 3, EMERGE_ATTITUDE_FRIEND) : EMERGE_OK);
}

SAME_BOTH_WAYS(sensors_that_came_and_went) {
    if (is_roundabout) {
        OK(emerge_cone_create(world, agent, NULL, NULL));
        OK(emerge_hearing_create(world, agent, NULL, NULL));
        OK(emerge_sight_create(world, agent, NULL, NULL));
        OK(emerge_proximity_create(world, agent, NULL, NULL));
    }
    run_ticks(world, 2, 0.1F);
    if (is_roundabout) {
        OK(emerge_cone_destroy(world, agent));
        OK(emerge_hearing_destroy(world, agent));
        OK(emerge_sight_destroy(world, agent));
        OK(emerge_proximity_destroy(world, agent));
    }
    OK(emerge_sight_create(world, agent, NULL, NULL));
    run_ticks(world, 2, 0.1F);
}

SAME_BOTH_WAYS(a_cover_policy_that_is_the_default) {
    emerge_cover_policy policy;
    OK(emerge_cover_policy_init(&policy, sizeof policy));
    OK(is_roundabout ? emerge_agent_set_cover_policy(world, agent, &policy) : EMERGE_OK);
    run_ticks(world, 1, 0.1F);
}

static void swap_values(emerge_world *world, emerge_id agent, bool is_swapped) {
    OK(emerge_set_real(world, agent, "a", is_swapped));
    OK(emerge_set_real(world, agent, "b", !is_swapped));
}

static void each_value_is_hashed_with_its_name(void **state) {
    (void)state;
    assert_int_not_equal(hash_after(swap_values, false), hash_after(swap_values, true));
}

TESTS(cmocka_unit_test(entries_in_any_order_and_unset), cmocka_unit_test(attitudes_in_any_order),
      cmocka_unit_test(sensors_that_came_and_went),
      cmocka_unit_test(a_cover_policy_that_is_the_default),
      cmocka_unit_test(each_value_is_hashed_with_its_name))
