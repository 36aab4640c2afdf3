/** @file
 * The built-in level: a grid of square cells, each with the height of its wall.
 *
 * Column c and row r cover x from c to c + 1 cells past the origin, and y from r to r + 1. A height
 * of 0 is floor, and any other stops walking. All beyond the grid is solid wall. The level and its
 * edits are in snapshots.
 */
#ifndef EMERGE_LEVEL_H
#define EMERGE_LEVEL_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The height of a wall that nothing sees over. */
#define EMERGE_FULL_WALL 1000000
/** The most columns, and the most rows. */
#define EMERGE_MAX_LEVEL_SIDE 4096

/** The shape of a level. */
typedef struct emerge_level_desc {
    uint32_t size;      /**< Set by emerge_level_desc_init(). */
    uint32_t columns;   /**< Cells along x. Map text brings its own. Default 0. */
    uint32_t rows;      /**< Cells along y. Map text brings its own. Default 0. */
    float cell_size;    /**< Metres, from 0.01 to 100. Default 1. */
    emerge_vec3 origin; /**< The corner of cell (0, 0), and the floor's z. Default: the origin. */
    float muffling;     /**< How often a metre of wall halves a sound's reach. Default 2. */
} emerge_level_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_level_desc_init(emerge_level_desc *desc, uint32_t size);

/** Replaces the level with `columns` * `rows` heights in metres, row by row; NULL is all floor.
 * @irregular
 * @param heights @optional */
EMERGE_API emerge_status emerge_level_load(emerge_world *world, const emerge_level_desc *desc,
                                           const float *heights);

/** Replaces the level with Moving AI map text of `length` bytes. `desc` may be NULL.
 *
 * `.`, `G` and `S` are floor; `@`, `O` and `T` full walls; `W` is water, which only stops walking.
 * A digit from `1` to `9` is a low wall of so many quarter metres.
 * @param desc @optional */
EMERGE_API emerge_status emerge_level_load_text(emerge_world *world, const emerge_level_desc *desc,
                                                const char *text, uint64_t length);

/** The same from a file. `desc` may be NULL.
 * @param desc @optional */
EMERGE_API emerge_status emerge_level_load_file(emerge_world *world, const emerge_level_desc *desc,
                                                const char *path);

/** Removes the level, and leaves an open plain. */
EMERGE_API emerge_status emerge_level_clear(emerge_world *world);

/** Reads the level's shape; with no level it has no columns. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_level_get(emerge_world *world, emerge_level_desc *desc,
                                          uint32_t size);

/** Reads every cell's height, row by row. */
EMERGE_API emerge_status emerge_level_get_heights(emerge_world *world, float *heights,
                                                  uint32_t capacity, uint32_t *count);

/** Reads which cell a position is over. Outside the level that is ::EMERGE_ERROR_NOT_FOUND. */
EMERGE_API emerge_status emerge_level_get_cell(emerge_world *world, const emerge_vec3 *position,
                                               uint32_t *column, uint32_t *row);

/** Reads one cell's height in metres. */
EMERGE_API emerge_status emerge_level_get_height(emerge_world *world, uint32_t column, uint32_t row,
                                                 float *height);

/** Changes one cell, from 0 to ::EMERGE_FULL_WALL metres: opens a door, or builds a wall. */
EMERGE_API emerge_status emerge_level_set_height(emerge_world *world, uint32_t column, uint32_t row,
                                                 float height);

#ifdef __cplusplus
}
#endif
#endif
