/** @file
 * Cover: spots with a `height`. This is how to generate them, weigh them and ask why one lost.
 */
#ifndef EMERGE_COVER_H
#define EMERGE_COVER_H

#include <emerge/link.h>
#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Where to look for cover, and for what size of body. */
typedef struct emerge_cover_survey {
    uint32_t size;   /**< Set by emerge_cover_survey_init(). */
    float spacing;   /**< Metres between the places that it looks from, 0.1 to 10. Default 0.5. */
    uint64_t tags;   /**< Given to each cover point. Default 0. */
    emerge_vec3 low; /**< One corner of the box of ground to search. Default: the origin. */
    /** The opposite corner. Default: the same, which stands for the whole built-in level. */
    emerge_vec3 high;
    float radius; /**< The body's, from 0.05 to 10 metres. Default 0.4. */
    float
        height; /**< The body's, standing, from 0.1 to 100. Cover hides half of it. Default 1.8. */
    float max_length;    /**< A longer wall gets several points. Metres, from 0.5 up. Default 3. */
    uint32_t reserved;   /**< 0. */
    float vault_height;  /**< The highest wall to vault, from 0.1 to 100 metres. Default 1.3. */
    float vault_depth;   /**< The thickest wall to vault, from 0.1 to 10 metres. Default 1.2. */
    float vault_spacing; /**< A longer wall gets several vaults. Metres, from 1 up. Default 6. */
    uint32_t reserved_2; /**< 0. */
} emerge_cover_survey;

/** How an agent judges cover. A score is a sum of metres, times these weights; the highest wins. */
typedef struct emerge_cover_policy {
    uint32_t size;         /**< Set by emerge_cover_policy_init(). */
    float distance_weight; /**< For each metre off the desired distance. Default 1. */
    float travel_weight;   /**< For each metre of the way there. Default 0.3. */
    float danger_weight;   /**< For each metre that the way strays toward the target. Default 2. */
    /** For each ally whose cover lies the same way from the target. Default 4. */
    float spread_weight;
    float loyalty;     /**< A bonus for the cover that it chose last. Default 3. */
    float return_cost; /**< For the one before that, within 10 seconds. Default 5. */
    /** A threat flanks cover if it is more than this angle off the cover's facing, unless a wall
     * blocks its line of fire to whoever hides there. New cover must have 15 degrees to spare.
     * Radians, up to pi. Default 65 degrees. */
    float flank_angle;
    /** A threat within so many metres flanks from any side, unless a wall blocks its line of fire.
     * Default 2. */
    float min_distance;
    float threat_age;   /**< Seconds for which a foe that is out of view is a threat. Default 5. */
    float muzzle;       /**< Where shots start, as a share of its height. Default 0.9, its eyes. */
    uint32_t max_tests; /**< Candidates of one choice that get rays and a path. Default 16. */
} emerge_cover_policy;

/** How a candidate fared: it has a score, or the first reason against it. */
enum emerge_cover_verdict {
    EMERGE_COVER_CHOSEN = 1,          /**< It won. */
    EMERGE_COVER_OUTSCORED = 2,       /**< Another scored more than this one did, or could have. */
    EMERGE_COVER_UNTESTED = 3,        /**< It might have won, but `max_tests` ran out. */
    EMERGE_COVER_EXCLUDED = 4,        /**< The tree ruled it out. */
    EMERGE_COVER_TOO_LOW = 5,         /**< It would not hide the agent lying down. */
    EMERGE_COVER_HELD = 6,            /**< An ally holds it. */
    EMERGE_COVER_FLANKED = 7,         /**< The target or a known threat flanks it. */
    EMERGE_COVER_EXPOSED = 8,         /**< The target could shoot past it. */
    EMERGE_COVER_NO_LINE_OF_FIRE = 9, /**< No peek position has a line to the target. */
    EMERGE_COVER_UNREACHABLE = 10     /**< There is no way within twice `max_distance`. */
};

/** One cover point in an agent's last choice. */
typedef struct emerge_cover_candidate {
    emerge_id cover;  /**< @handle{spot} Which. */
    emerge_id other;  /**< The threat that flanks it, or ::EMERGE_NONE. */
    uint32_t verdict; /**< An @type{emerge_cover_verdict}. */
    float score; /**< For the first three verdicts. With no path sought, it counts the straight way.
                  */
} emerge_cover_candidate;

/** Writes the defaults. `size` is `sizeof *survey`. */
EMERGE_API emerge_status emerge_cover_survey_init(emerge_cover_survey *survey, uint32_t size);

/** Adds cover points along low walls and at the ends of high ones, all or none, and counts them.
 *
 * It asks only for rays, ground and walks, so it works with the built-in level and with backends.
 * `survey` may be NULL for the defaults, and `count` may be NULL.
 * @param survey,count @optional */
EMERGE_API emerge_status emerge_generate_cover(emerge_world *world,
                                               const emerge_cover_survey *survey, uint32_t *count);

/** Adds links over the walls that are low and thin enough to vault, all or none, and counts them.
 *
 * Each link is a copy of `like`, which names the host action, with ends of its own. A wall with a
 * short way round it gets none. `survey` may be NULL for the defaults, and `count` may be NULL.
 * @param survey @nullable
 * @param count @optional */
EMERGE_API emerge_status emerge_generate_vaults(emerge_world *world,
                                                const emerge_cover_survey *survey,
                                                const emerge_link_desc *like, uint32_t *count);

/** Says that a body, such as the player, is using a cover point, or none for ::EMERGE_NONE.
 *
 * Its allies then leave that cover to it; a body needs a team to have any. The cover nodes do this
 * for their own agents. */
EMERGE_API emerge_status emerge_body_set_cover(emerge_world *world, emerge_id body,
                                               emerge_id cover);

/** Reads the cover point that a body is using, or ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_body_get_cover(emerge_world *world, emerge_id body,
                                               emerge_id *cover);

/** Reads a body that is using a cover point, or ::EMERGE_NONE. */
EMERGE_API emerge_status emerge_get_occupant(emerge_world *world, emerge_id cover, emerge_id *body);

/** Writes the defaults. `size` is `sizeof *policy`. */
EMERGE_API emerge_status emerge_cover_policy_init(emerge_cover_policy *policy, uint32_t size);

/** Changes how an agent judges cover. NULL gives the defaults.
 * @param policy @nullable */
EMERGE_API emerge_status emerge_agent_set_cover_policy(emerge_world *world, emerge_id agent,
                                                       const emerge_cover_policy *policy);

/** Reads it. `size` is `sizeof *policy`. */
EMERGE_API emerge_status emerge_agent_get_cover_policy(emerge_world *world, emerge_id agent,
                                                       emerge_cover_policy *policy, uint32_t size);

/** Reads the candidates of a watched agent's last choice: all cover within its `max_distance`. */
EMERGE_API emerge_status emerge_get_cover_candidates(emerge_world *world, emerge_id agent,
                                                     emerge_cover_candidate *candidates,
                                                     uint32_t element_size, uint32_t capacity,
                                                     uint32_t *count);

/** A verdict in a few words, such as "flanked". Never NULL.
 * @param verdict An @type{emerge_cover_verdict}. */
EMERGE_API const char *emerge_cover_verdict_name(uint32_t verdict);

#ifdef __cplusplus
}
#endif

#endif
