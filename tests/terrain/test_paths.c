#include "support/scenarios.h"
#include "support/scenery.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_CELLS = 150 * 12
};

static floor_plan random_level(emerge_world *world, uint64_t *seed) {
    static float heights[MOST_CELLS];
    bool is_wide = random_below(seed, 2);
    uint32_t length = 2 + random_below(seed, 149);
    uint32_t breadth = 2 + random_below(seed, 11);
    uint32_t density = random_below(seed, 30);
    for (uint32_t i = 0; i < length * breadth; i++) {
        heights[i] = i > 0 && random_below(seed, 100) < density ? 1 : 0;
    }
    load_heights(world, is_wide ? length : breadth, is_wide ? breadth : length, heights);
    return plan_of(world);
}

static bool relax(const floor_plan *plan, double *costs, int column, int row) {
    bool changed = false;
    double *cost = &costs[row * (int)plan->columns + column];
    for (int step = 0; step < 9; step++) {
        int x = column + step % 3 - 1;
        int y = row + step / 3 - 1;
        if (is_floor(plan, column, row) && is_floor(plan, x, y) && is_floor(plan, x, row) &&
            is_floor(plan, column, y)) {
            double through = costs[y * (int)plan->columns + x] + hypot(x - column, y - row);
            changed |= through < *cost - 1e-9;
            *cost = fmin(*cost, through);
        }
    }
    return changed;
}

static void flood(const floor_plan *plan, emerge_vec3 start, double *costs) {
    int columns = (int)plan->columns;
    int cells = columns * (int)plan->rows;
    for (int i = 0; i < cells; i++) {
        costs[i] = i == (int)start.y * columns + (int)start.x ? 0 : (double)INFINITY;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 1 - cells; i < cells; i++) {
            changed |= relax(plan, costs, abs(i) % columns, abs(i) / columns);
        }
    }
}

static emerge_navigation_answer path_of(emerge_world *world, emerge_navigation_query query,
                                        emerge_vec3 *corners) {
    emerge_navigation_answer path;
    OK(emerge_find_path(world, &query, corners, 512, &path, sizeof path));
    return path;
}

static void paths_are_as_short_as_a_flood_finds(void **state) {
    static double costs[MOST_CELLS];
    emerge_vec3 corners[512];
    uint32_t unreachable = 0;
    for (uint64_t level = 1; level <= 60; level++) {
        uint64_t seed = level;
        floor_plan plan = random_level(*state, &seed);
        scenario row = {.ends.from = random_floor(&plan, &seed)};
        flood(&plan, row.ends.from, costs);
        for (int i = 0; i < 10; i++) {
            row.ends.to = random_floor(&plan, &seed);
            row.length = costs[(uint32_t)row.ends.to.y * plan.columns + (uint32_t)row.ends.to.x];
            unreachable += isinf(row.length) != 0;
            assert_true(
                isinf(row.length)
                    ? path_of(*state, query_between(row.ends.from, row.ends.to, 0.3F), corners)
                              .outcome == EMERGE_PATH_NONE
                    : solves(*state, &row));
        }
        free(plan.heights);
    }
    assert_in_range(unreachable, 20, 300);
}

static void smoothed_paths_clear_the_walls_by_the_radius(void **state) {
    emerge_vec3 corners[512];
    uint32_t wide_legs = 0;
    for (uint64_t level = 1; level <= 300; level++) {
        uint64_t seed = level;
        floor_plan plan = random_level(*state, &seed);
        float radius = random_between(&seed, 0.05F, 1.2F);
        emerge_vec3 from = random_floor(&plan, &seed);
        emerge_navigation_answer path =
            path_of(*state, query_between(from, random_floor(&plan, &seed), radius), corners);
        for (uint32_t leg = clearance_at(&plan, from) < radius; leg < path.count; leg++) {
            for (int step = 0; step <= 50; step++) {
                vec2 point = vec2_mix(vec2_of(leg ? corners[leg - 1] : from), vec2_of(corners[leg]),
                                      (float)step / 50);
                assert_true(clearance_at(&plan, vec3_of(point)) > radius - 0.01F);
            }
            wide_legs += radius > 0.5F;
        }
        free(plan.heights);
    }
    assert_true(wide_legs > 50);
}

static void a_wide_body_takes_the_wide_door(void **state) {
    emerge_world *world = *state;
    emerge_vec3 corners[512];
    load_rows(world, "...@...\n.......\n...@...\n...@...\n.......\n.......\n");
    emerge_navigation_query query =
        query_between((emerge_vec3){1.5F, 1.5F, 0}, (emerge_vec3){5.5F, 1.5F, 0}, 0.5F);
    assert_near(path_of(world, query, corners).length, 4, 1e-4);
    query.radius = 0.6F;
    assert_true(path_of(world, query, corners).length > 8);
    query.max_length = 8;
    assert_int_equal(path_of(world, query, corners).outcome, EMERGE_PATH_NONE);
}

enum {
    HALL = 160
};

// Loads a hall with a few pillars, each thickened toward the origin to a square of `span` cells.
static void load_pillars(emerge_world *world, uint64_t seed, uint32_t pillars, uint32_t span) {
    const uint32_t side = HALL + 1 - span;
    float *heights = calloc((size_t)side * side, sizeof *heights);
    for (uint32_t pillar = 0; pillar < pillars; pillar++) {
        const uint32_t column = random_below(&seed, HALL);
        const uint32_t row = random_below(&seed, HALL);
        for (uint32_t i = 0; i < span * span; i++) {
            if (column - i % span < side && row - i / span < side) {
                heights[(row - i / span) * side + column - i % span] = 1;
            }
        }
    }
    load_heights(world, side, side, heights);
    free(heights);
}

static void a_wide_body_goes_as_a_thin_one_does_between_thick_walls(void **state) {
    emerge_world *world = *state;
    emerge_world *thick = new_world(0, 1);
    emerge_vec3 corners[512];
    uint32_t detours = 0;
    for (uint32_t span = 2; span <= 62; span++) {
        const uint32_t pillars = 2 + HALL * HALL / (6 * span * span);
        const float offset = (float)(span - 1) / 2;
        uint64_t seed = span;
        load_pillars(world, span, pillars, 1);
        load_pillars(thick, span, pillars, span);
        floor_plan plan = plan_of(thick);
        for (int i = 0; i < 5; i++) {
            const emerge_vec3 from = random_floor(&plan, &seed);
            const emerge_vec3 to = random_floor(&plan, &seed);
            emerge_navigation_query thin = query_between(from, to, 0.45F);
            emerge_navigation_query wide =
                query_between((emerge_vec3){from.x + offset, from.y + offset, 0},
                              (emerge_vec3){to.x + offset, to.y + offset, 0}, 0.45F + offset);
            thin.flags = wide.flags = EMERGE_NAVIGATION_UNSMOOTHED;
            const emerge_navigation_answer expected = path_of(thick, thin, corners);
            assert_near(path_of(world, wide, corners).length, expected.length, 0.01);
            detours += expected.count > 2;
        }
        free(plan.heights);
    }
    assert_true(detours > 100);
    emerge_world_destroy(thick);
}

static void a_new_width_takes_no_memory(void **state) {
    emerge_world *world = *state;
    emerge_vec3 corners[512];
    emerge_navigation_query query =
        query_between((emerge_vec3){20, 20, 0}, (emerge_vec3){140, 100, 0}, 0.3F);
    query.flags = EMERGE_NAVIGATION_UNSMOOTHED;
    load_pillars(world, 1, 10, 1);
    path_of(world, query, corners);
    const uint64_t bytes = stats_of(world).bytes;
    for (int width = 2; width < 10; width++) {
        query.radius = (float)width / 2;
        assert_int_equal(path_of(world, query, corners).outcome, EMERGE_PATH_WHOLE);
    }
    assert_int_equal(stats_of(world).bytes, bytes);
}

static void walks_stop_at_walls_and_ground_is_beside_them(void **state) {
    emerge_world *world = *state;
    emerge_navigation_answer answer;
    load_rows(world, "...@@@\n...@@@\n...@@@\n");
    emerge_navigation_query query =
        query_between((emerge_vec3){0.5F, 1.5F, 0}, (emerge_vec3){3.5F, 1.5F, 0}, 0.4F);
    OK(emerge_walk(world, &query, &answer, sizeof answer));
    assert_true(answer.outcome == EMERGE_PATH_PARTIAL && answer.normal.x == -1);
    assert_near(answer.point.x, 2.6, 0.01);
    OK(emerge_find_ground(world, &query, &answer, sizeof answer));
    assert_near(answer.point.x, 2.6, 0.02);
    query.to.x = 5.5F;
    OK(emerge_find_ground(world, &query, &answer, sizeof answer));
    assert_int_equal(answer.outcome, EMERGE_PATH_NONE);
    query.radius = NAN;
    REFUSED(emerge_walk(world, &query, &answer, sizeof answer), EMERGE_ERROR_ARGUMENT, "radius");
}

static void a_scenario_file_with_no_rows_is_refused(void **state) {
    const char *path = "no_rows.scen";
    uint32_t count;
    (void)state;
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs("version 1\r0 a.map 9 9 1 1 2 1 1\r", file);
    fclose(file);
    scenario *rows = read_scenarios(path, &count);
    remove(path);
    assert_null(rows);
}

static void the_published_scenarios_have_their_optimal_lengths(void **state) {
    emerge_world *world = *state;
    const char *names[] = {"Berlin_1_256", "den312d", "den520d", "room-64-64-8",
                           "warehouse-10-20-10-2-1"};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        char path[1024];
        uint32_t count;
        int length = snprintf(path, sizeof path - 8, "%s/../shared/data/maps/%s.map",
                              EMERGE_SOURCE_DIR, names[i]);
        if (emerge_level_load_file(world, NULL, path) != EMERGE_OK) {
            skip();
        }
        snprintf(path + length, 8, ".scen");
        scenario *rows = read_scenarios(path, &count);
        assert_true(rows && count > 300);
        for (uint32_t row = 0; row < count; row++) {
            assert_true(solves(world, &rows[row]));
        }
        test_free(rows);
    }
}

TESTS(WORLD_TEST(a_wide_body_goes_as_a_thin_one_does_between_thick_walls),
      WORLD_TEST(a_new_width_takes_no_memory), WORLD_TEST(paths_are_as_short_as_a_flood_finds),
      WORLD_TEST(smoothed_paths_clear_the_walls_by_the_radius),
      WORLD_TEST(a_wide_body_takes_the_wide_door),
      WORLD_TEST(walks_stop_at_walls_and_ground_is_beside_them),
      WORLD_TEST(a_scenario_file_with_no_rows_is_refused),
      WORLD_TEST(the_published_scenarios_have_their_optimal_lengths))
