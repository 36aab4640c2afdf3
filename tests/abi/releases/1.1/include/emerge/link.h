/** @file
 * Links join two places that one cannot walk between: a ladder, a vault, a drop, a jump or a lift.
 * They are Recast's off-mesh connections.
 *
 * Every agent knows them. At a link the agent starts the link's host action, and the host moves
 * the body across. The ticket is locked, its target is the link, and its port `destination` is the
 * far end.
 */
#ifndef EMERGE_LINK_H
#define EMERGE_LINK_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A link. */
typedef struct emerge_link_desc {
    uint32_t size;      /**< Set by emerge_link_desc_init(). */
    uint32_t enabled;   /**< @bool 0 takes it out of use. Default 1. */
    uint64_t abilities; /**< The ability bits that an agent needs, all of them. Default 0. */
    uint64_t user_data; /**< The host's own; saved but not hashed. Default 0. */
    emerge_id action;   /**< The host action that takes a body across. It has no default. */
    emerge_vec3 from;   /**< One end, on the ground. Default: the origin. */
    emerge_vec3 to;     /**< The other. Default: the origin. */
    float cost;         /**< Metres that it adds to a path's cost, besides its length. Default 0. */
    uint32_t capacity;  /**< How many allies can be on it at once; 0 for no limit. Default 1. */
    uint32_t both_ways; /**< @bool If 0, it leads only from `from` to `to`. Default 1. */
    uint32_t reserved;  /**< 0. */
} emerge_link_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_link_desc_init(emerge_link_desc *desc, uint32_t size);

/** Adds a link.
 * @param link @optional */
EMERGE_API emerge_status emerge_link_create(emerge_world *world, const emerge_link_desc *desc,
                                            emerge_id *link);

/** Removes a link. Whoever is on it goes on until the host finishes the ticket. */
EMERGE_API emerge_status emerge_link_destroy(emerge_world *world, emerge_id link);

/** Reads a link. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_link_get(emerge_world *world, emerge_id link,
                                         emerge_link_desc *desc, uint32_t size);

/** Rewrites a link. */
EMERGE_API emerge_status emerge_link_set(emerge_world *world, emerge_id link,
                                         const emerge_link_desc *desc);

/** Lists every link. */
EMERGE_API emerge_status emerge_get_links(emerge_world *world, emerge_id *links, uint32_t capacity,
                                          uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
