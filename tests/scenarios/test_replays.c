#include "scenarios/replay.h"
#include "support/support.h"

#include <stdlib.h>

static replay short_replay(uint32_t demo, uint64_t seed, uint32_t steps) {
    replay plan = replay_of(&replay_demos[demo], seed);
    plan.steps = steps;
    return plan;
}

static void every_demo_is_replayed(void **state) {
    (void)state;
    uint32_t games = 1;
    for (uint32_t demo = 1; demo < replay_demo_count; demo++) {
        games += replay_demos[demo].rules != replay_demos[demo - 1].rules;
    }
    assert_int_equal(games, DEMOS_IN_EXAMPLES);
}

static void a_game_goes_on_in_a_new_world(void **state) {
    (void)state;
    for (uint32_t demo = 0; demo < replay_demo_count; demo++) {
        replay plan = replay_of(&replay_demos[demo], 2);
        uint64_t hash = replay_straight(&plan);
        assert_int_equal(replay_resumed(&plan, plan.steps / 2, NULL), hash);
        assert_string_equal(plan.error.text, "");
    }
}

static void rolling_back_on_every_step_changes_nothing(void **state) {
    (void)state;
    for (uint32_t demo = 0; demo < replay_demo_count; demo++) {
        replay plan = short_replay(demo, 3, 150);
        replay_agrees(&plan);
        assert_string_equal(plan.error.text, "");
    }
}

static void threads_change_no_game(void **state) {
    (void)state;
    for (uint32_t demo = 0; demo < replay_demo_count; demo++) {
        replay plan = short_replay(demo, 5, 150);
        uint64_t hash = replay_straight(&plan);
        plan.setup.threads = 7;
        assert_int_equal(replay_straight(&plan), hash);
        assert_string_equal(plan.error.text, "");
    }
}

static void a_snapshot_from_a_step_too_late_is_noticed(void **state) {
    (void)state;
    for (uint32_t demo = 0; demo < replay_demo_count; demo++) {
        replay plan = short_replay(demo, 4, 10);
        snapshot late = replay_until(&plan, 6);
        uint64_t hash = replay_straight(&plan);
        assert_int_equal(replay_resumed(&plan, 6, &late), hash);
        assert_int_not_equal(replay_resumed(&plan, 5, &late), hash);
        free(late.bytes);
    }
}

TESTS(cmocka_unit_test(every_demo_is_replayed), cmocka_unit_test(a_game_goes_on_in_a_new_world),
      cmocka_unit_test(rolling_back_on_every_step_changes_nothing),
      cmocka_unit_test(threads_change_no_game),
      cmocka_unit_test(a_snapshot_from_a_step_too_late_is_noticed))
