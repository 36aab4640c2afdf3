#include "common/options.h"
#include "predators/rules/ecosystem.h"
#include "support/support.h"

#include <string.h>

static demo_error game_error;

// Takes flags as on a command line, up to a NULL.
static ecosystem *begin(const char *const *flags) {
    demo_options options;
    game_error = (demo_error){""};
    assert_true(demo_options_parse(&options, &ecosystem_game, flags, &game_error));
    ecosystem *game = ecosystem_game.create(&options.setup, &game_error);
    assert_string_equal(game_error.text, "");
    return game;
}

static void run(ecosystem *game, int seconds) {
    for (int step = 0; step < seconds * STEPS_PER_SECOND && !demo_failed(&game_error); step++) {
        ecosystem_game.step(game);
    }
    assert_string_equal(game_error.text, "");
}

static demo_record play(int seconds, const char *const *flags) {
    demo_record result = {.count = 0};
    ecosystem *game = begin(flags);
    run(game, seconds);
    ecosystem_game.report(game, &result);
    ecosystem_game.destroy(game);
    return result;
}

#define START(...) begin((const char *const[]){__VA_ARGS__, NULL})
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
}

// Prey cluster even when they ignore each other, as they are born together and share their food.
static void prey_herd_more_than_those_that_ignore_each_other(void **state) {
    (void)state;
    demo_record herding = PLAY(200, "--seed=502", "--set=size=96");
    demo_record aloof = PLAY(200, "--seed=502", "--set=size=96", "--set=herding=0");
    assert_true(demo_record_get(&herding, "clark_evans") <
                0.85 * demo_record_get(&aloof, "clark_evans"));
}

enum {
    ROOM = 16, // cells from one wall to the next
    ROOMS = 12,
    DEPTH = 14, // the row of the rooms' doors
    ROWS = 40
};

// Writes a row of rooms, each with one narrow door to a yard, and returns the file's path.
static const char *write_dead_ends(void) {
    const char *path = EMERGE_BINARY_DIR "/dead_ends.map";
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", ROWS, ROOM * ROOMS);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < ROOM * ROOMS; column++) {
            bool is_wall =
                row < DEPTH ? column % ROOM == 0 : row == DEPTH && column % ROOM != ROOM / 2;
            fputc(is_wall ? '@' : '.', file);
        }
        fputc('\n', file);
    }
    assert_int_equal(fclose(file), 0);
    return path;
}

// Each room starts with one animal, and there is nothing to eat.
static int count_escapes(species kind) {
    ecosystem *game =
        START("--map", write_dead_ends(), "--set=least_ground=0", "--set=herding=0",
              "--set=plant_density=0", "--set=prey_density=0", "--set=predator_density=0");
    bool is_out[ROOMS] = {false};
    int escapes = 0;
    for (int room = 0; room < ROOMS; room++) {
        vec2 place = {(float)(room * ROOM + 3), 3};
        add_creature(
            game, (creature){.kind = kind, .traits = {1, 1, 1}, .energy = 0.6, .position = place});
    }
    for (int second = 0; second < 40; second++) {
        run(game, 1);
        for (int i = 0; i < ROOMS; i++) {
            escapes += !is_out[i] && game->creatures[i].position.y > DEPTH + 1;
            is_out[i] |= game->creatures[i].position.y > DEPTH + 1;
        }
    }
    ecosystem_game.destroy(game);
    return escapes;
}

static void hungry_animals_leave_dead_ends(void **state) {
    (void)state;
    assert_true(count_escapes(PREY) >= ROOMS - 1);
    assert_true(count_escapes(PREDATOR) >= ROOMS - 1);
}

static void a_small_map_is_enlarged_and_keeps_its_doors(void **state) {
    (void)state;
    ecosystem *small = START("--map", write_dead_ends(), "--set=least_ground=1000");
    ecosystem *large = START("--map", write_dead_ends(), "--set=least_ground=20000");
    assert_true(small->columns == ROOM * ROOMS && small->rows == ROWS);
    assert_in_range(large->open_cells, 19600, 20800);
    assert_true(large->creature_count > 2 * small->creature_count);

    const float *doors =
        large->heights + (size_t)(DEPTH * large->rows + ROWS - 1) / ROWS * large->columns;
    int count = 0;
    for (uint32_t column = 1; column < large->columns; column++) {
        count += doors[column - 1] > 0 && doors[column] == 0;
    }
    assert_int_equal(count, ROOMS);
    emerge_level_desc level;
    assert_int_equal(emerge_level_get(large->world, &level, sizeof level), EMERGE_OK);
    assert_true(level.columns == large->columns && level.rows == large->rows);
    ecosystem_game.destroy(small);
    ecosystem_game.destroy(large);
}

static void without_senses_all_die(void **state) {
    (void)state;
    demo_record result = PLAY(480, "--set=size=128", "--set=senses=0");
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
    demo_record result = PLAY(60, "--map", path, "--set=least_ground=0");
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
      cmocka_unit_test(prey_herd_more_than_those_that_ignore_each_other),
      cmocka_unit_test(hungry_animals_leave_dead_ends),
      cmocka_unit_test(a_small_map_is_enlarged_and_keeps_its_doors),
      cmocka_unit_test(without_senses_all_die), cmocka_unit_test(traits_change_only_by_mutation),
      cmocka_unit_test(the_hash_follows_the_seed_and_not_the_threads),
      cmocka_unit_test(it_runs_on_a_benchmark_map), cmocka_unit_test(bad_flags_are_explained))
