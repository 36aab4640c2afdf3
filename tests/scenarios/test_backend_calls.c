// A raycast backend gets a tick's rays in a few calls, however many soldiers fight.
#include "bench/common/war.h"

enum {
    TICKS = 90
};

static uint32_t most_calls(war_kit kit, uint32_t soldiers) {
    const war_plan plan = {.fighters = soldiers};
    emerge_world *world = war_create(plan, kit, 1);
    emerge_world *copy = war_create(plan, kit, 1);
    const uint32_t calls = war_count_backend_calls(world, copy, TICKS);
    assert_true(war_obey(world) > soldiers / 8);
    emerge_world_destroy(copy);
    emerge_world_destroy(world);
    return calls;
}

static void check_calls(war_kit kit) {
    assert_in_range(most_calls(kit, 80), 4, 10);
    assert_in_range(most_calls(kit, 400), 4, 10);
}

static void the_shooters_soldiers_make_few_calls(void **state) {
    (void)state;
    check_calls(war_shooter_kit());
}

static void default_soldiers_make_few_calls(void **state) {
    (void)state;
    check_calls(war_default_kit());
}

// Proximity trusts a backend's answers for a while, unless it is set anew.
static void renew_proximity(emerge_world *world) {
    emerge_intent intents[256];
    uint32_t count;
    OK(emerge_get_intents(world, intents, sizeof *intents, COUNT_OF(intents), &count));
    assert_in_range(count, 1, COUNT_OF(intents));
    for (uint32_t i = 0; i < count; i++) {
        emerge_proximity_desc desc;
        OK(emerge_proximity_get(world, intents[i].agent, &desc, sizeof desc));
        OK(emerge_proximity_set(world, intents[i].agent, &desc));
    }
}

// The backend answers as the level does, so only a wrong answer from the cache could part the two.
static void casting_ahead_changes_nothing(void **state) {
    (void)state;
    const war_plan plan = {.fighters = 120};
    war_kit kit = war_shooter_kit();
    kit.hearing.enabled = 0; // It remembers the level's answers for longer than a backend's.
    emerge_world *world = war_create(plan, kit, 2);
    emerge_world *twin = war_create(plan, kit, 2);
    emerge_world *copy = war_create(plan, kit, 2);
    for (int tick = 0; tick < TICKS; tick++) {
        war_count_backend_calls(world, copy, 1);
        renew_proximity(world);
        run_ticks(twin, 1, WAR_STEP);
        war_obey(twin);
    }
    assert_int_equal(hash_of(world), hash_of(twin));
    emerge_world_destroy(copy);
    emerge_world_destroy(twin);
    emerge_world_destroy(world);
}

TESTS(cmocka_unit_test(the_shooters_soldiers_make_few_calls),
      cmocka_unit_test(default_soldiers_make_few_calls),
      cmocka_unit_test(casting_ahead_changes_nothing))
