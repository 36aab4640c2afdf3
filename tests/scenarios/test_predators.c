#include "common/options.h"
#include "predators/rules/ecosystem.h"
#include "support/support.h"

#include <string.h>

// Plays with flags as on a command line, up to a NULL.
static demo_record play(int seconds, const char *const *flags) {
    demo_error error = {""};
    demo_options options;
    demo_record result = {.count = 0};
    assert_true(demo_options_parse(&options, &ecosystem_game, flags, &error));
    void *game = ecosystem_game.create(&options.setup, &error);
    for (int step = 0; step < seconds * STEPS_PER_SECOND && !demo_failed(&error); step++) {
        ecosystem_game.step(game);
    }
    assert_string_equal(error.text, "");
    ecosystem_game.report(game, &result);
    ecosystem_game.destroy(game);
    return result;
}

#define PLAY(seconds, ...) play(seconds, (const char *const[]){__VA_ARGS__, NULL})

static const char *hash_in(const demo_record *result) {
    assert_string_equal(result->fields[result->count - 1].name, "hash");
    return result->fields[result->count - 1].value;
}

static void animals_breed_hunt_flee_and_keep_their_course(void **state) {
    (void)state;
    demo_record result = PLAY(240, "--seed=501", "--set=size=128");
    assert_true(demo_record_get(&result, "prey") > 20 && demo_record_get(&result, "predators") > 3);
    assert_true(demo_record_get(&result, "births") > 100 && demo_record_get(&result, "kills") > 15);
    assert_true(demo_record_get(&result, "flee_cosine") >= 0.7);
    assert_true(demo_record_get(&result, "jitter") < 0.01 &&
                demo_record_get(&result, "orbiting") < 0.03);
    assert_true(demo_record_get(&result, "clark_evans") < 0.9);
}

static void without_senses_all_die(void **state) {
    (void)state;
    demo_record result = PLAY(240, "--set=size=128", "--set=senses=0");
    assert_true(demo_record_get(&result, "most_prey") > 50 &&
                demo_record_get(&result, "births") == 0);
    assert_true(demo_record_get(&result, "prey") + demo_record_get(&result, "predators") == 0);
}

static void traits_change_only_by_mutation(void **state) {
    (void)state;
    demo_record fixed = PLAY(60, "--set=size=80", "--set=mutation=0");
    demo_record mutating = PLAY(60, "--set=size=80");
    assert_true(demo_record_get(&fixed, "births") > 5 &&
                demo_record_get(&fixed, "prey_speed") == 1);
    assert_true(demo_record_get(&mutating, "prey_speed") != 1);
}

static void the_hash_follows_the_seed_and_not_the_threads(void **state) {
    (void)state;
    demo_record one = PLAY(40, "--set=size=96", "--seed", "7");
    demo_record three = PLAY(40, "--set=size=96", "--seed", "7", "--threads", "3");
    demo_record other = PLAY(40, "--set=size=96", "--seed", "8");
    assert_string_equal(hash_in(&one), hash_in(&three));
    assert_string_not_equal(hash_in(&one), hash_in(&other));
}

static void it_runs_on_a_benchmark_map(void **state) {
    (void)state;
    const char *path = EMERGE_SOURCE_DIR "/../shared/data/maps/den520d.map";
    FILE *file = fopen(path, "r");
    if (!file || fclose(file) != 0) {
        skip();
    }
    demo_record result = PLAY(60, "--map", path);
    assert_true(demo_record_get(&result, "births") > 20 && demo_record_get(&result, "kills") > 3);
}

static void bad_flags_are_explained(void **state) {
    (void)state;
    const char *const cases[][3] = {
        {"--sede", NULL, "the nearest is --seed"},
        {"--seed", NULL, "needs N"},
        {"--seed=-1", NULL, "whole number"},
        {"--seconds=nan", NULL, "a number from 0"},
        {"--threads=0", NULL, "from 1 to 64"},
        {"--json=1", NULL, "takes no value"},
        {"--set=senses", NULL, "name=value"},
        {"--set=sences=0", NULL, "the nearest is 'senses'"},
        {"--set=senses=0.5", NULL, "a whole number from 0 to 1"},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        demo_error error = {""};
        demo_options options;
        assert_false(demo_options_parse(&options, &ecosystem_game, cases[i], &error));
        assert_non_null(strstr(error.text, cases[i][2]));
    }
}

TESTS(cmocka_unit_test(animals_breed_hunt_flee_and_keep_their_course),
      cmocka_unit_test(without_senses_all_die), cmocka_unit_test(traits_change_only_by_mutation),
      cmocka_unit_test(the_hash_follows_the_seed_and_not_the_threads),
      cmocka_unit_test(it_runs_on_a_benchmark_map), cmocka_unit_test(bad_flags_are_explained))
