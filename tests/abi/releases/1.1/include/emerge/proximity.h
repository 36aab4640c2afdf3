/** @file
 * Proximity: a nameless feel for the nearest bodies. An agent that has it steers round them.
 *
 * It forms no belief, and trees cannot ask it.
 */
#ifndef EMERGE_PROXIMITY_H
#define EMERGE_PROXIMITY_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most neighbours that an agent feels. */
#define EMERGE_MAX_NEIGHBOURS 16

/** A sense of proximity. */
typedef struct emerge_proximity_desc {
    uint32_t size;           /**< Set by emerge_proximity_desc_init(). */
    uint32_t enabled;        /**< @bool 0 switches it off, and avoidance with it. Default 1. */
    float range;             /**< The widest gap to a neighbour, up to 100 metres. Default 2. */
    uint32_t max_neighbours; /**< From 1 to ::EMERGE_MAX_NEIGHBOURS. Default 6. */
    /** @bool Not 0 also feels foes that the agent neither sees nor touches, and steers round them.
     * Default 0. */
    uint32_t feels_unnoticed_foes;
    /** @bool Not 0 lets an agent that has no move and no ticket step aside for one that cannot get
     * past, and for a body that the host moves toward it and that is no foe. Default 1. */
    uint32_t makes_way;
    /** How far bodies that are held up may overlap to get past each other, from 0 to 1 of their two
     * radii. It speeds up a crowd whose bodies do not collide. Default 0. */
    float squeeze;
} emerge_proximity_desc;

/** A body that an agent felt in the last tick. */
typedef struct emerge_neighbour {
    emerge_vec3 position; /**< The middle of its base. */
    emerge_vec3 velocity; /**< Metres a second. */
    float radius;         /**< Metres. */
} emerge_neighbour;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_proximity_desc_init(emerge_proximity_desc *desc, uint32_t size);

/** Gives an agent proximity. `desc` may be NULL for the defaults, and `proximity` may be NULL.
 * @param desc,proximity @optional */
EMERGE_API emerge_status emerge_proximity_create(emerge_world *world, emerge_id agent,
                                                 const emerge_proximity_desc *desc,
                                                 emerge_id *proximity);

/** Gives proximity to `count` agents, all or none, each with its own description.
 * emerge_agent_get_sensor() finds the handles.
 * @param agents,descs @array{count} */
EMERGE_API emerge_status emerge_proximities_create(emerge_world *world, const emerge_id *agents,
                                                   const emerge_proximity_desc *descs,
                                                   uint32_t element_size, uint32_t count);

/** Takes it away. It also goes with its agent. */
EMERGE_API emerge_status emerge_proximity_destroy(emerge_world *world, emerge_id proximity);

/** Reads its settings. `size` is `sizeof *desc`.
 *
 * Here and below, `proximity` may also be the id of its agent. */
EMERGE_API emerge_status emerge_proximity_get(emerge_world *world, emerge_id proximity,
                                              emerge_proximity_desc *desc, uint32_t size);

/** Retunes it. */
EMERGE_API emerge_status emerge_proximity_set(emerge_world *world, emerge_id proximity,
                                              const emerge_proximity_desc *desc);

/** Reads the neighbours, nearest first. There are none after a restore, until the next tick. */
EMERGE_API emerge_status emerge_get_neighbours(emerge_world *world, emerge_id proximity,
                                               emerge_neighbour *neighbours, uint32_t element_size,
                                               uint32_t capacity, uint32_t *count);

/** Reads the neighbours of many agents, one agent after another. `lengths` gets the number that
 * each agent has.
 * @param agents,lengths @array{agent_count} */
EMERGE_API emerge_status emerge_gather_neighbours(emerge_world *world, const emerge_id *agents,
                                                  uint32_t agent_count, uint32_t *lengths,
                                                  emerge_neighbour *neighbours,
                                                  uint32_t element_size, uint32_t capacity,
                                                  uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
