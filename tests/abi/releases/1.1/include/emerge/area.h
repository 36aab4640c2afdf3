/** @file
 * Areas: kinds of ground, such as road, mud, water or fire, that paths prefer or avoid.
 *
 * Each kind of walker, such as a soldier or a boat, has its own cost for each area. Ground has
 * area 0 unless its cell is painted, a navmesh says otherwise, or a volume covers it. Every agent
 * knows all areas. The struct ::emerge_area is unrelated: it is a sphere for emerge_find_bodies().
 */
#ifndef EMERGE_AREA_H
#define EMERGE_AREA_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Areas are numbered below this. */
#define EMERGE_MAX_AREAS 64
/** Kinds of walker are numbered below this. */
#define EMERGE_MAX_WALKER_KINDS 16
/** The cost of ground that a walker must not enter. One that is in it already can leave. */
#define EMERGE_IMPASSABLE 1000000

/** Sets what a metre of an area costs a kind of walker, in metres of plain ground: from 0.1 to
 * ::EMERGE_IMPASSABLE. Every cost starts at 1, and a lower one makes path searches slower. */
EMERGE_API emerge_status emerge_set_area_cost(emerge_world *world, uint32_t walker_kind,
                                              uint32_t area, float cost);

/** Reads what a metre of an area costs a kind of walker. */
EMERGE_API emerge_status emerge_get_area_cost(emerge_world *world, uint32_t walker_kind,
                                              uint32_t area, float *cost);

/** Sets the area of a block of the built-in level's cells, `columns` by `rows` from the cell at
 * `column` and `row`. Loading a level sets every cell back to area 0. */
EMERGE_API emerge_status emerge_level_paint(emerge_world *world, uint32_t column, uint32_t row,
                                            uint32_t columns, uint32_t rows, uint32_t area);

/** Reads one cell's area. */
EMERGE_API emerge_status emerge_level_get_area(emerge_world *world, uint32_t column, uint32_t row,
                                               uint32_t *area);

/** A volume: an upright cylinder, such as a fire, that lays an area over the ground. Where the
 * ground already costs more, the higher cost holds. A body is inside as soon as it touches it. */
typedef struct emerge_volume_desc {
    uint32_t size;        /**< Set by emerge_volume_desc_init(). */
    uint32_t area;        /**< Below ::EMERGE_MAX_AREAS. Default 1. */
    uint64_t user_data;   /**< The host's own; saved but not hashed. Default 0. */
    emerge_vec3 position; /**< The middle of its base. Default: the origin. */
    float radius;         /**< Metres, up to 1,000. Default 1. */
    float height;         /**< Metres. Default 2. */
    uint32_t reserved;    /**< 0. */
} emerge_volume_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_volume_desc_init(emerge_volume_desc *desc, uint32_t size);

/** Adds a volume.
 * @param volume @optional */
EMERGE_API emerge_status emerge_volume_create(emerge_world *world, const emerge_volume_desc *desc,
                                              emerge_id *volume);

/** Removes a volume. */
EMERGE_API emerge_status emerge_volume_destroy(emerge_world *world, emerge_id volume);

/** Reads a volume. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_volume_get(emerge_world *world, emerge_id volume,
                                           emerge_volume_desc *desc, uint32_t size);

/** Rewrites a volume. */
EMERGE_API emerge_status emerge_volume_set(emerge_world *world, emerge_id volume,
                                           const emerge_volume_desc *desc);

/** Lists every volume. */
EMERGE_API emerge_status emerge_get_volumes(emerge_world *world, emerge_id *volumes,
                                            uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
