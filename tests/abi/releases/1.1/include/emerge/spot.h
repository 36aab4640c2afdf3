/** @file
 * Spots: places to use, such as patrol points, task stations and cover. Every agent knows them.
 *
 * A tree's claim reserves a spot among allies: those whose teams are friends by the world's table.
 * A spot's handle is also a holder for blackboard.h.
 */
#ifndef EMERGE_SPOT_H
#define EMERGE_SPOT_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most claims that one agent holds at once; a claim past that fails. */
#define EMERGE_MAX_CLAIMS 8

/** A spot. */
typedef struct emerge_spot_desc {
    uint32_t size;        /**< Set by emerge_spot_desc_init(). */
    uint32_t enabled;     /**< @bool 0 takes it out of use, and ends its claims. Default 1. */
    uint64_t tags;        /**< 64 bits whose meaning the game gives. Default 0. */
    uint64_t user_data;   /**< The host's own; saved but not hashed. Default 0. */
    emerge_vec3 position; /**< Where its user stands. Default: the origin. */
    emerge_vec3 forward;  /**< Where its user faces, of any length. Default zero: anywhere. */
    uint32_t capacity;    /**< How many allies can claim it at once, from 1 up. Default 1. */
    /** Above 0 it is a cover point, which faces an obstacle of so many metres. Default 0. */
    float height;
    /** The metres that its user can move along the obstacle, half to each side. Default 0. */
    float length;
    uint32_t reserved; /**< 0. */
} emerge_spot_desc;

/** A spot that an agent holds. */
typedef struct emerge_claim {
    emerge_id spot;  /**< What is held. */
    emerge_id agent; /**< Who holds it. */
} emerge_claim;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_spot_desc_init(emerge_spot_desc *desc, uint32_t size);

/** Adds a spot. `desc` may be NULL for the defaults.
 * @param desc,spot @optional */
EMERGE_API emerge_status emerge_spot_create(emerge_world *world, const emerge_spot_desc *desc,
                                            emerge_id *spot);

/** Removes a spot. The nodes that claim or use it fail when they next tick. */
EMERGE_API emerge_status emerge_spot_destroy(emerge_world *world, emerge_id spot);

/** Reads a spot. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_spot_get(emerge_world *world, emerge_id spot,
                                         emerge_spot_desc *desc, uint32_t size);

/** Rewrites a spot. */
EMERGE_API emerge_status emerge_spot_set(emerge_world *world, emerge_id spot,
                                         const emerge_spot_desc *desc);

/** Lists every spot. */
EMERGE_API emerge_status emerge_get_spots(emerge_world *world, emerge_id *spots, uint32_t capacity,
                                          uint32_t *count);

/** Lists the claims on a spot, or those of an agent, or all for ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_get_claims(emerge_world *world, emerge_id spot_or_agent,
                                           emerge_claim *claims, uint32_t element_size,
                                           uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
