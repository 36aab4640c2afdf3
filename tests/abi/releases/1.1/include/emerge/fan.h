/** @file
 * Fans of rays: what an agent could see now, as numbers for a learning policy or a host's AI.
 *
 * A fan needs no sensor, and forms no belief. Like a cone's, its rays are level, start at the
 * eyes, and stop at walls and shut doors that are higher than the eyes. They miss a body that is
 * hidden from cones, that a low wall or a floor covers, or that is too far away. The limit is
 * `range`, times the body's `visibility`, times the transmission of any smoke between.
 */
#ifndef EMERGE_FAN_H
#define EMERGE_FAN_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most rays in one fan. */
#define EMERGE_MAX_FAN_RAYS 1440

/** A fan. Its field of view is centred on the gaze and cut into equal sectors, with a ray through
 * the middle of each. */
typedef struct emerge_fan_desc {
    uint32_t size;        /**< Set by emerge_fan_desc_init(). */
    uint32_t rays;        /**< From 1 to ::EMERGE_MAX_FAN_RAYS. Default 32. */
    uint64_t tags;        /**< The tags that it can tell; 0 for none. Default: all. */
    float range;          /**< Metres, up to 10,000. Default 20. */
    float field_of_view;  /**< Radians, above 0 and up to a full circle. Default 120 degrees. */
    float vertical_range; /**< Metres above and below the eyes that it covers. Default 4. */
    uint32_t reserved;    /**< 0. */
} emerge_fan_desc;

/** What one ray of a fan found. */
typedef struct emerge_fan_ray {
    emerge_id body;    /**< The first body that it met, or ::EMERGE_NONE. */
    uint64_t tags;     /**< Those of that body's tags that the fan can tell, or 0. */
    float depth;       /**< Metres to the first wall, or the range. */
    float distance;    /**< Metres to that body's edge: 0 from inside it. The range if none. */
    uint32_t team;     /**< That body's apparent team, or ::EMERGE_UNKNOWN_TEAM. */
    uint32_t reserved; /**< 0. */
} emerge_fan_ray;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_fan_desc_init(emerge_fan_desc *desc, uint32_t size);

/** Casts a fan from each of `agent_count` agents. The rays come agent by agent, counter-clockwise.
 *
 * `desc` may be NULL for the defaults. If bodies have moved, the call first sorts all of them, so
 * cast for many agents at once.
 * @param desc @nullable
 * @param agents @array{agent_count} */
EMERGE_API emerge_status emerge_cast_fans(emerge_world *world, const emerge_fan_desc *desc,
                                          const emerge_id *agents, uint32_t agent_count,
                                          emerge_fan_ray *rays, uint32_t element_size,
                                          uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
