/** @file
 * Hearing: the host emits sounds, and agents are left with noises.
 *
 * A noise tells where a sound seemed to come from, and who made it only if the host says so. It
 * adds its affinity, times its strength, to its heading in the heading memory.
 */
#ifndef EMERGE_HEARING_H
#define EMERGE_HEARING_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How many noises an agent keeps. They fade with its `memory_span`. */
#define EMERGE_MAX_NOISES 8

/** A sense of hearing. */
typedef struct emerge_hearing_desc {
    uint32_t size;     /**< Set by emerge_hearing_desc_init(). */
    uint32_t enabled;  /**< @bool 0 switches it off. Default 1. */
    uint64_t tags;     /**< The tags that it can tell; 0 for none. Default: all. */
    float sensitivity; /**< Multiplies the reach of every sound. Default 1. */
    float error;       /**< How far off it may place one, as a share of the distance. Default 0. */
    /** @bool Not 0 also hears along the way that one could walk, if a wall muffles the sound. It
     * then seems to come from the last corner. ::emerge_budget bounds the searches. Default 1. */
    uint32_t round_corners;
    uint32_t reserved; /**< 0. */
} emerge_hearing_desc;

/** A sound, or a blow. */
typedef struct emerge_sound {
    /** @handle{body} The body that made it and does not hear it, or ::EMERGE_NONE. */
    emerge_id maker;
    uint64_t tags;        /**< What kind it is. */
    emerge_vec3 position; /**< Where it comes from; a low wall muffles what is below its top. */
    float loudness;       /**< Its reach in the open, in metres. For a blow, the damage. */
    uint32_t names_maker; /**< @bool Not 0 if hearers can tell who made it, and form a belief. */
    uint32_t reserved;    /**< 0. */
} emerge_sound;

/** What a sound or a blow left in an agent's mind. */
typedef struct emerge_noise {
    emerge_id maker; /**< @handle{body} Who made it, if the agent could tell; else ::EMERGE_NONE. */
    uint64_t tags;   /**< The tags that the agent could tell. */
    emerge_vec3 position; /**< Where it seemed to come from. */
    float strength;       /**< 1 at its source, 0 at the end of its reach; a blow's damage. */
    float age;            /**< Seconds since. */
    uint32_t source;      /**< Its @type{emerge_belief_source}: hearing or damage. */
} emerge_noise;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_hearing_desc_init(emerge_hearing_desc *desc, uint32_t size);

/** Gives an agent hearing. `desc` may be NULL for the defaults, and `hearing` may be NULL.
 * @param desc,hearing @optional */
EMERGE_API emerge_status emerge_hearing_create(emerge_world *world, emerge_id agent,
                                               const emerge_hearing_desc *desc, emerge_id *hearing);

/** Gives hearing to `count` agents, all or none, each with its own description.
 * emerge_agent_get_sensor() finds the handles.
 * @param agents,descs @array{count} */
EMERGE_API emerge_status emerge_hearings_create(emerge_world *world, const emerge_id *agents,
                                                const emerge_hearing_desc *descs,
                                                uint32_t element_size, uint32_t count);

/** Takes it away. It also goes with its agent. */
EMERGE_API emerge_status emerge_hearing_destroy(emerge_world *world, emerge_id hearing);

/** Reads its settings. `size` is `sizeof *desc`. `hearing` may also be the id of its agent. */
EMERGE_API emerge_status emerge_hearing_get(emerge_world *world, emerge_id hearing,
                                            emerge_hearing_desc *desc, uint32_t size);

/** Retunes it. `hearing` may also be the id of its agent. */
EMERGE_API emerge_status emerge_hearing_set(emerge_world *world, emerge_id hearing,
                                            const emerge_hearing_desc *desc);

/** Makes `count` sounds, all or none, to be heard in the next tick.
 * @param sounds @array{count} */
EMERGE_API emerge_status emerge_emit_sounds(emerge_world *world, const emerge_sound *sounds,
                                            uint32_t element_size, uint32_t count);

/** Tells an agent, in the next tick, of a blow to it. It needs no sensor, and no wall or distance
 * matters. `size` is `sizeof *blow`. */
EMERGE_API emerge_status emerge_report_damage(emerge_world *world, emerge_id agent,
                                              const emerge_sound *blow, uint32_t size);

/** Reads the noises that an agent remembers, oldest first. */
EMERGE_API emerge_status emerge_get_noises(emerge_world *world, emerge_id agent,
                                           emerge_noise *noises, uint32_t element_size,
                                           uint32_t capacity, uint32_t *count);

/** Reads the noises of many agents, one agent after another. `lengths` gets the number that each
 * agent has.
 * @param agents,lengths @array{agent_count} */
EMERGE_API emerge_status emerge_gather_noises(emerge_world *world, const emerge_id *agents,
                                              uint32_t agent_count, uint32_t *lengths,
                                              emerge_noise *noises, uint32_t element_size,
                                              uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
