#include "predators/rules/ecosystem.h"

#include <stdlib.h>

#define LONGEST_SIDE 2048.0F // metres, of an enlarged map

static uint32_t stamp_boulder(ecosystem *game, vec2 centre, float radius) {
    uint32_t added = 0;
    float last = (float)game->columns - 1;
    for (int row = (int)greater(centre.y - radius, 0); row <= (int)lesser(centre.y + radius, last);
         row++) {
        for (int column = (int)greater(centre.x - radius, 0);
             column <= (int)lesser(centre.x + radius, last); column++) {
            float *cell = &game->heights[(uint32_t)row * game->columns + (uint32_t)column];
            if (vec2_distance(centre, (vec2){(float)column + 0.5F, (float)row + 0.5F}) < radius) {
                added += *cell == 0;
                *cell = EMERGE_FULL_WALL;
            }
        }
    }
    return added;
}

// A ridge is a short, bending line of boulders.
static uint32_t stamp_ridge(ecosystem *game) {
    vec2 at;
    at.x = random_between(&game->random, 0, (float)game->columns);
    at.y = random_between(&game->random, 0, (float)game->rows);
    vec2 direction = random_direction(&game->random);
    uint32_t added = 0;
    for (uint32_t boulders = 1 + random_below(&game->random, 9); boulders > 0; boulders--) {
        added += stamp_boulder(game, at, random_between(&game->random, 1.4F, 2.8F));
        direction =
            vec2_rotate(direction, vec2_at_angle(random_between(&game->random, -0.4F, 0.4F)));
        at = vec2_add(at, vec2_scale(direction, 2));
    }
    return added;
}

static bool make_room(ecosystem *game, uint32_t columns, uint32_t rows) {
    game->columns = columns;
    game->rows = rows;
    game->heights = calloc((size_t)columns * rows, sizeof *game->heights);
    return game->heights || demo_fail(game->error, "out of memory");
}

static bool build_level(ecosystem *game) {
    emerge_level_desc level;
    emerge_level_desc_init(&level, sizeof level);
    level.columns = game->columns;
    level.rows = game->rows;
    return CHECK(game, emerge_level_load(game->world, &level, game->heights));
}

static bool count_open_cells(ecosystem *game) {
    game->open_cells = 0;
    for (uint32_t cell = 0; cell < game->columns * game->rows; cell++) {
        game->open_cells += game->heights[cell] == 0;
    }
    return game->open_cells > 0 || demo_fail(game->error, "the map has no open ground");
}

static bool generate(ecosystem *game) {
    uint32_t side = (uint32_t)game->settings.size;
    if (!make_room(game, side, side)) {
        return false;
    }
    uint32_t wanted = (uint32_t)(game->settings.rocks * (float)(side * side));
    for (uint32_t rock = 0; rock < wanted;) {
        rock += stamp_ridge(game);
    }
    return build_level(game) && count_open_cells(game);
}

// Rows and columns are repeated and never dropped, so every wall and every passage stays.
static bool enlarge(ecosystem *game, float scale) {
    float *small = game->heights;
    uint32_t columns = game->columns;
    uint32_t rows = game->rows;
    bool has_room = make_room(game, (uint32_t)ceilf((float)columns * scale),
                              (uint32_t)ceilf((float)rows * scale));
    for (uint32_t cell = 0; has_room && cell < game->columns * game->rows; cell++) {
        uint32_t column = cell % game->columns * columns / game->columns;
        uint32_t row = cell / game->columns * rows / game->rows;
        game->heights[cell] = small[row * columns + column];
    }
    free(small);
    return has_room && build_level(game) && count_open_cells(game);
}

// A small map feeds so few predators that chance alone would end them.
static bool fit(ecosystem *game) {
    float wanted = sqrtf((float)game->settings.least_ground / (float)game->open_cells);
    float scale = lesser(wanted, LONGEST_SIDE / greater((float)game->columns, (float)game->rows));
    return scale <= 1 || enlarge(game, scale);
}

static bool load(ecosystem *game, const char *map) {
    if (CHECK(game, emerge_level_load_file(game->world, NULL, map))) {
        game->heights = demo_read_heights(game->world, &game->columns, &game->rows, game->error);
    }
    return game->heights && count_open_cells(game) && fit(game);
}

bool lay_out_land(ecosystem *game, const char *map) {
    return map ? load(game, map) : generate(game);
}

// Clear of the cell's sides by a creature's radius.
vec2 random_open_place(ecosystem *game) {
    uint32_t cell;
    do {
        cell = random_below(&game->random, game->columns * game->rows);
    } while (game->heights[cell] > 0);
    uint32_t row = cell / game->columns;
    vec2 place;
    place.x = (float)(cell % game->columns) + random_between(&game->random, 0.3F, 0.7F);
    place.y = (float)row + random_between(&game->random, 0.3F, 0.7F);
    return place;
}
