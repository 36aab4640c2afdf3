// Starts and patrol points, all in the largest part of the level that hangs together.
#include "shooter/rules/battle.h"

#include <stdlib.h>
#include <string.h>

enum {
    START_GAP = 56,     // steps from cell to cell between the two sides
    PATROL_SPACING = 13 // cells
};

// The cells that can be walked to from one, nearest first.
typedef struct flood {
    const arena *level;
    uint32_t *ranks; // for each cell, 1 more than its steps from the first; 0 if not reached
    uint32_t *cells;
    uint32_t count;
} flood;

static void reach(flood *area, uint32_t column, uint32_t row, uint32_t rank) {
    const arena *level = area->level;
    uint32_t cell = row * level->columns + column;
    if (column < level->columns && row < level->rows && level->heights[cell] == 0 &&
        area->ranks[cell] == 0) {
        area->ranks[cell] = rank;
        area->cells[area->count++] = cell;
    }
}

static void flood_on(flood *area, uint32_t first) {
    uint32_t columns = area->level->columns;
    area->count = 0;
    reach(area, first % columns, first / columns, 1);
    for (uint32_t i = 0; i < area->count; i++) {
        uint32_t column = area->cells[i] % columns;
        uint32_t row = area->cells[i] / columns;
        uint32_t rank = area->ranks[area->cells[i]] + 1;
        reach(area, column + 1, row, rank);
        reach(area, column - 1, row, rank);
        reach(area, column, row + 1, rank);
        reach(area, column, row - 1, rank);
    }
}

static void flood_from(flood *area, uint32_t first) {
    memset(area->ranks, 0, sizeof *area->ranks * area->level->columns * area->level->rows);
    flood_on(area, first);
}

static void flood_largest_part(flood *area) {
    uint32_t best = 0;
    uint32_t most = 0;
    for (uint32_t cell = 0; cell < area->level->columns * area->level->rows; cell++) {
        flood_on(area, cell);
        if (area->count > most) {
            most = area->count;
            best = cell;
        }
    }
    flood_from(area, best);
}

static vec2 middle_of(const arena *level, uint32_t cell) {
    uint32_t row = cell / level->columns;
    return (vec2){(float)(cell % level->columns) + 0.5F, (float)row + 0.5F};
}

static void add_patrol_point(battle *game, uint32_t cell) {
    emerge_spot_desc desc;
    emerge_id spot;
    emerge_spot_desc_init(&desc, sizeof desc);
    desc.tags = TAG_PATROL;
    desc.position = vec3_of(middle_of(&game->level, cell));
    CHECK(game, emerge_spot_create(game->world, &desc, &spot));
}

// One in each square of the level, on the ground that is nearest to its middle.
static void add_patrol_point_in(battle *game, const flood *area, uint32_t left, uint32_t top) {
    const arena *level = &game->level;
    vec2 middle = {(float)left + PATROL_SPACING / 2.0F, (float)top + PATROL_SPACING / 2.0F};
    float least = INFINITY;
    uint32_t best = 0;
    for (uint32_t row = top; row < top + PATROL_SPACING && row < level->rows; row++) {
        for (uint32_t x = left; x < left + PATROL_SPACING && x < level->columns; x++) {
            uint32_t cell = row * level->columns + x;
            float distance = vec2_distance(middle_of(level, cell), middle);
            if (area->ranks[cell] > 0 && distance < least) {
                least = distance;
                best = cell;
            }
        }
    }
    if (least < INFINITY) {
        add_patrol_point(game, best);
    }
}

static void add_patrol_points(battle *game, const flood *area) {
    for (uint32_t top = 0; top < game->level.rows; top += PATROL_SPACING) {
        for (uint32_t left = 0; left < game->level.columns; left += PATROL_SPACING) {
            add_patrol_point_in(game, area, left, top);
        }
    }
}

static void start_round(flood *area, uint32_t home, vec2 *starts) {
    flood_from(area, home);
    for (size_t i = 0; i < MOST_SOLDIERS; i++) {
        starts[i] = middle_of(area->level, area->cells[2 * i]);
    }
}

static uint32_t far_cell(const flood *area) {
    uint32_t i = 0;
    while (i + 1 < area->count && area->ranks[area->cells[i]] <= START_GAP) {
        i++;
    }
    return area->cells[i];
}

// An odd seed and the next have the same two starts, with the sides swapped.
static void choose_starts(arena *level, flood *area, uint64_t seed) {
    uint64_t pair = (seed - 1) / 2;
    start_round(area, area->cells[random_below(&pair, area->count)], level->starts[seed % 2]);
    start_round(area, far_cell(area), level->starts[1 - seed % 2]);
}

static void mark_in(battle *game, flood *area, uint64_t seed) {
    flood_largest_part(area);
    if (area->count < 4 * MOST_FIGHTERS) {
        demo_fail(game->error, "the map needs %d open cells that hang together, and has %lu",
                  4 * MOST_FIGHTERS, (unsigned long)area->count);
        return;
    }
    add_patrol_points(game, area);
    choose_starts(&game->level, area, seed);
}

bool mark_places(battle *game, uint64_t seed) {
    size_t cells = (size_t)game->level.columns * game->level.rows;
    flood area = {&game->level, calloc(cells, sizeof(uint32_t)), calloc(cells, sizeof(uint32_t)),
                  0};
    if (area.ranks && area.cells) {
        mark_in(game, &area, seed);
    } else {
        demo_fail(game->error, "out of memory");
    }
    free(area.ranks);
    free(area.cells);
    return !demo_failed(game->error);
}
