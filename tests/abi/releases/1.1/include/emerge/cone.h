/** @file
 * The ray cone: one level ray per heading bin, from the eyes, centred on the gaze.
 *
 * A ray passes through bodies and stops at walls that are higher than the eyes. Where it meets any
 * body, the sum of their affinities replaces that bin of the heading memory; see heading.h. The
 * bodies that it meets become beliefs.
 */
#ifndef EMERGE_CONE_H
#define EMERGE_CONE_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** In a crowd a cone heeds only the nearest so many of the bodies that it meets, its own
 * included. This bounds its work. */
#define EMERGE_MAX_CONE_BODIES 256

/** A ray cone. */
typedef struct emerge_cone_desc {
    uint32_t size;           /**< Set by emerge_cone_desc_init(). */
    uint32_t enabled;        /**< @bool 0 switches it off. Default 1. */
    uint64_t tags;           /**< The tags that it can tell; 0 for none. Default: all. */
    uint64_t appraised_tags; /**< It appraises bodies with any of these. Default 0: none. */
    float range;             /**< Metres, up to 10,000. Default 20. */
    float field_of_view;     /**< Radians, above 0 and up to a full circle. Default 120 degrees. */
    float vertical_range;    /**< Metres above and below the eyes that it covers. Default 4. */
    float wall_distance;     /**< The best heading avoids walls this near, in metres. Default 4. */
    uint32_t keep_rays; /**< @bool 0 saves memory: emerge_get_cone_rays() gives none. Default 1. */
    /** A raycast backend is asked for the depth of one bin in so many, 1 to 8. Above 1, walls are
     * coarser, and a body counts whole if its middle is seen. Default 8. */
    uint32_t backend_stride;
} emerge_cone_desc;

/** What one ray found. */
typedef struct emerge_cone_ray {
    emerge_vec3 origin;    /**< Where the eyes were. */
    emerge_vec3 direction; /**< Level, and of length 1. */
    uint32_t bin;          /**< Its bin in the heading memory. */
    float depth;           /**< Metres to the first wall, or the range. */
    float score;           /**< The summed affinity of the bodies that it met. */
    uint32_t met;          /**< @bool 1 if it met any body. */
} emerge_cone_ray;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_cone_desc_init(emerge_cone_desc *desc, uint32_t size);

/** Gives an agent its one cone. `desc` may be NULL for the defaults, and `cone` may be NULL.
 * @param desc,cone @optional */
EMERGE_API emerge_status emerge_cone_create(emerge_world *world, emerge_id agent,
                                            const emerge_cone_desc *desc, emerge_id *cone);

/** Gives a cone to `count` agents, all or none, each with its own description.
 * emerge_agent_get_sensor() finds the handles.
 * @param agents,descs @array{count} */
EMERGE_API emerge_status emerge_cones_create(emerge_world *world, const emerge_id *agents,
                                             const emerge_cone_desc *descs, uint32_t element_size,
                                             uint32_t count);

/** Takes the cone away. It also goes with its agent. */
EMERGE_API emerge_status emerge_cone_destroy(emerge_world *world, emerge_id cone);

/** Reads a cone's settings. `size` is `sizeof *desc`.
 *
 * Here and below, `cone` may also be the id of its agent. */
EMERGE_API emerge_status emerge_cone_get(emerge_world *world, emerge_id cone,
                                         emerge_cone_desc *desc, uint32_t size);

/** Retunes a cone. */
EMERGE_API emerge_status emerge_cone_set(emerge_world *world, emerge_id cone,
                                         const emerge_cone_desc *desc);

/** Reads the rays of the cone's last look, counter-clockwise.
 *
 * There are none after a restore or emerge_cone_set(), until it looks again. */
EMERGE_API emerge_status emerge_get_cone_rays(emerge_world *world, emerge_id cone,
                                              emerge_cone_ray *rays, uint32_t element_size,
                                              uint32_t capacity, uint32_t *count);

/** Reads the cone rays of many agents, one agent after another. `lengths` gets the number that each
 * agent has.
 * @param agents,lengths @array{agent_count} */
EMERGE_API emerge_status emerge_gather_cone_rays(emerge_world *world, const emerge_id *agents,
                                                 uint32_t agent_count, uint32_t *lengths,
                                                 emerge_cone_ray *rays, uint32_t element_size,
                                                 uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
