/** @file
 * Doors stand on walkable ground, and stop sight and muffle sound unless they are open.
 *
 * An agent plans by what it believes of a door. It sees or feels whether one is open, and finds it
 * locked only by trying it.
 *
 * Give a door an `action`, or no agent can open it. Give it a `key`, or none can unlock it.
 */
#ifndef EMERGE_DOOR_H
#define EMERGE_DOOR_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most doors that an agent remembers. */
#define EMERGE_MAX_KNOWN_DOORS 64

/** Whether a door is open, shut or locked. Trees have these as `DOOR_OPEN` and so on. */
enum emerge_door_state {
    EMERGE_DOOR_UNKNOWN = 0, /**< The default of `presumed`; no door is in this state. */
    EMERGE_DOOR_OPEN = 1,    /**< Anyone can pass. */
    EMERGE_DOOR_SHUT = 2,    /**< It has to be opened. */
    EMERGE_DOOR_LOCKED = 3   /**< It has to be opened with its key. */
};

/** A door: an upright rectangle between two posts. */
typedef struct emerge_door_desc {
    uint32_t size;  /**< Set by emerge_door_desc_init(). */
    uint32_t state; /**< An @type{emerge_door_state}. Default: shut. */
    /** The ability bits that an agent needs to open it, all of them. Default 0: anyone can. */
    uint64_t abilities;
    /** The further ability bits that it needs while the door is locked. Default 0: no key fits,
     * so no agent can unlock it. */
    uint64_t key;
    uint64_t user_data; /**< The host's own; saved but not hashed. Default 0. */
    /** The host action that opens it, whose target is the door. Finishing its ticket with success
     * opens the door. Default ::EMERGE_NONE: no agent can open it, so while shut it is a
     * wall, and a move with no way round ends in ::EMERGE_EVENT_UNREACHABLE. */
    emerge_id action;
    emerge_vec3 left;   /**< The foot of one post. Default: the origin. */
    emerge_vec3 right;  /**< The foot of the other, up to 100 m away. Default: the origin. */
    float height;       /**< Metres. Default 3. */
    float transmission; /**< The share of a sound's reach that passes it when shut. Default 0.25. */
    float cost;         /**< What opening it adds to the cost of a path, in metres. Default 2. */
    /** The @type{emerge_door_state} that agents assume until they learn otherwise. Default unknown:
     * open if `state` is open, and else shut. */
    uint32_t presumed;
} emerge_door_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_door_desc_init(emerge_door_desc *desc, uint32_t size);

/** Adds a door.
 * @param door @optional */
EMERGE_API emerge_status emerge_door_create(emerge_world *world, const emerge_door_desc *desc,
                                            emerge_id *door);

/** Removes a door. */
EMERGE_API emerge_status emerge_door_destroy(emerge_world *world, emerge_id door);

/** Reads a door. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_door_get(emerge_world *world, emerge_id door,
                                         emerge_door_desc *desc, uint32_t size);

/** Rewrites a door. */
EMERGE_API emerge_status emerge_door_set(emerge_world *world, emerge_id door,
                                         const emerge_door_desc *desc);

/** Lists every door. */
EMERGE_API emerge_status emerge_get_doors(emerge_world *world, emerge_id *doors, uint32_t capacity,
                                          uint32_t *count);

/** Opens, shuts or locks a door. No agent is told, so each believes what it did until it finds out.
 * @param state @type{emerge_door_state} */
EMERGE_API emerge_status emerge_door_set_state(emerge_world *world, emerge_id door, uint32_t state);

/** Reads what an agent believes of a door.
 * @param state @type{emerge_door_state} */
EMERGE_API emerge_status emerge_get_door_belief(emerge_world *world, emerge_id agent,
                                                emerge_id door, uint32_t *state);

/** Makes an agent believe that a door is in a state, whether it is or not.
 * @param state @type{emerge_door_state} */
EMERGE_API emerge_status emerge_door_belief_plant(emerge_world *world, emerge_id agent,
                                                  emerge_id door, uint32_t state);

#ifdef __cplusplus
}
#endif
#endif
