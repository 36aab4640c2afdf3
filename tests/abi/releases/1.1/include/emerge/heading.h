/** @file
 * What an agent likes and fears, its memory of where those lay, and the best heading from it.
 *
 * The heading memory is fixed to the world. Of n bins, bin b covers the angles from b / n to
 * (b + 1) / n of a turn, counter-clockwise from +x.
 */
#ifndef EMERGE_HEADING_H
#define EMERGE_HEADING_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Affinities and their sums are kept within this, either way, in steps of 1/256. */
#define EMERGE_MAX_AFFINITY 63
/** The most rows in an agent's affinity table, and the most that its tree can add. */
#define EMERGE_MAX_AFFINITIES 32
/** How many appraisals an agent keeps. The one that it has not seen for longest makes way. */
#define EMERGE_MAX_APPRAISALS 32

/** A row of an affinity table. A body or a noise has the sum of the rows that apply to it. */
typedef struct emerge_affinity {
    uint64_t tags;      /**< It applies to what shows any of these tags, or to all for 0. */
    uint64_t without;   /**< It does not apply to what shows any of these. */
    float value;        /**< Above 0 attracts, and below 0 repels. */
    float appraisal;    /**< Adds this times the agent's appraisal of the body. */
    float min_distance; /**< It applies from this distance on, in metres along the ground. */
    float max_distance; /**< It applies up to this distance; 0 for no limit. */
    uint32_t senses;    /**< @type{emerge_sense} bits: the cone or hearing; 0 for both. */
    uint32_t reserved;  /**< 0. */
} emerge_affinity;

/** What one agent makes of one individual. */
typedef struct emerge_appraisal {
    emerge_id body;    /**< Whom it rated. */
    float value;       /**< The rating, within ::EMERGE_MAX_AFFINITY either way. */
    uint32_t reserved; /**< 0. */
} emerge_appraisal;

/** The host's judge of individuals. */
typedef struct emerge_appraiser {
    uint64_t size; /**< `sizeof(emerge_appraiser)`. */
    void *context; /**< Passed to `appraise`. */
    /** Rates a body that an agent's cone has met for the first time. It runs on the ticking thread.
     * Trees can read the rating in that tick, and the cone uses it from its next look. */
    float (*appraise)(void *context, emerge_world *world, emerge_id agent, emerge_id body);
} emerge_appraiser;

/** Where an agent's heading memory leads. */
typedef struct emerge_heading {
    emerge_vec3 direction; /**< Level, and of length 1. With a blank memory, where it faces. */
    float attraction;      /**< The strongest pull: the mean affinity over about 20 degrees. */
    float repulsion;       /**< The net push of all that repels, on the same scale. */
} emerge_heading;

/** Replaces an agent's affinity table. The rows that its tree has added stay.
 * @param rows @array{count} */
EMERGE_API emerge_status emerge_agent_set_affinities(emerge_world *world, emerge_id agent,
                                                     const emerge_affinity *rows,
                                                     uint32_t element_size, uint32_t count);

/** Reads the rows in force: the host's, then the tree's. */
EMERGE_API emerge_status emerge_get_affinities(emerge_world *world, emerge_id agent,
                                               emerge_affinity *rows, uint32_t element_size,
                                               uint32_t capacity, uint32_t *count);

/** Sets who rates the bodies that have a cone's `appraised_tags`, or nobody for NULL.
 * @param appraiser @nullable */
EMERGE_API emerge_status emerge_set_appraiser(emerge_world *world,
                                              const emerge_appraiser *appraiser);

/** Reads the ratings that an agent remembers. */
EMERGE_API emerge_status emerge_get_appraisals(emerge_world *world, emerge_id agent,
                                               emerge_appraisal *appraisals, uint32_t element_size,
                                               uint32_t capacity, uint32_t *count);

/** Makes an agent rate a body afresh when next seen, or every body for ::EMERGE_NONE.
 * @param body @stale */
EMERGE_API emerge_status emerge_appraisal_erase(emerge_world *world, emerge_id agent,
                                                emerge_id body);

/** Reads the heading memory as it has faded by now, one affinity per bin. */
EMERGE_API emerge_status emerge_get_heading_memory(emerge_world *world, emerge_id agent,
                                                   float *bins, uint32_t capacity, uint32_t *count);

/** Finds the heading that leads toward what attracts, away from what repels and round walls,
 * with some liking for where the agent faces. A bin counts an eighth once the cone has looked there
 * again and found nothing. `size` is `sizeof *heading`. */
EMERGE_API emerge_status emerge_get_best_heading(emerge_world *world, emerge_id agent,
                                                 emerge_heading *heading, uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
