/** @file
 * Sight: lines from the eyes to a few points on each body in range and in view.
 *
 * A body that shows is first *glimpsed*: it leaves a belief that is not yet noticed, whose
 * awareness builds. At an awareness of 1 it is *in sight*, until no point of it shows.
 *
 * To save rays, an agent looks at a body only as often as it matters. Whenever it thinks, it looks
 * at what it has glimpsed, at the nearest threat in sight, and at the bodies in sight that are on
 * its blackboard or in its tickets. For the rest there are three intervals. One of 0 means whenever
 * it thinks, and a `notice_time` of 0 makes all three 0.
 */
#ifndef EMERGE_SIGHT_H
#define EMERGE_SIGHT_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most points that sight tries on one body. */
#define EMERGE_MAX_SIGHT_POINTS 4

/** A sense of sight. */
typedef struct emerge_sight_desc {
    uint32_t size;        /**< Set by emerge_sight_desc_init(). */
    uint32_t enabled;     /**< @bool 0 switches it off. Default 1. */
    uint64_t tags;        /**< The tags that it can tell; 0 for none. Default: all. */
    uint64_t sought_tags; /**< It heeds only bodies that show one of these. Default 0: all. */
    /** Metres, up to 10,000. A body's `visibility`, and smoke, shorten it. Default 20. */
    float range;
    /** How much further than `range` a body stays in sight, in metres. Default 3. */
    float lose_margin;
    float field_of_view;          /**< Radians, up to a full circle. Default 120 degrees. */
    float vertical_field_of_view; /**< Radians, up to a half circle. Default 120 degrees. */
    float near_range;             /**< Within these metres it sees all round. Default 0. */
    /** Seconds to notice a body in plain view at the end of the range; 0 for at once. It takes a
     * quarter of that close by, and longer for a body that is dim or half hidden. Default 1. */
    float notice_time;
    /** How many of a body's points it tries: the chest, the head, then each side. Default 4. */
    uint32_t points;
    uint32_t ignores_friends; /**< @bool Not 0 spends no rays on apparent friends. Default 0. */
    /** Seconds between looks at other threats in sight, at bodies that its tree asks about, and for
     * bodies that it has just lost. Capped at the interval between scans. Default 0.1. */
    float follow_interval;
    /** Seconds between scans, which find new bodies and cover all the rest except idle friends.
     * Capped at a quarter of `notice_time`. Default 0.2. */
    float scan_interval;
    /** Seconds between looks at idle friends: those that its tree does not refer to or ask about.
     * Capped at `notice_time`, but never shorter than the interval between scans. Default 1. */
    float glance_interval;
    uint32_t reserved; /**< 0. */
} emerge_sight_desc;

/** Whether a body is seen, or the first reason why not. */
enum emerge_sight_verdict {
    EMERGE_SIGHT_SEEN = 1,         /**< It is in sight. */
    EMERGE_SIGHT_OFF = 2,          /**< Sight is switched off, or the agent is suspended. */
    EMERGE_SIGHT_HIDDEN = 3,       /**< It is hidden from sight, or lost in darkness or smoke. */
    EMERGE_SIGHT_IGNORED = 4,      /**< It is the agent itself, not sought, or an ignored friend. */
    EMERGE_SIGHT_OUT_OF_RANGE = 5, /**< It is too far away. */
    EMERGE_SIGHT_OUTSIDE_VIEW = 6, /**< It is outside the field of view. */
    EMERGE_SIGHT_BLOCKED = 7,      /**< Something stops the line to each of its points. */
    EMERGE_SIGHT_UNNOTICED = 8     /**< It shows, but has not been noticed yet. */
};

/** How one body stands with one agent's sight. */
typedef struct emerge_sight_report {
    uint32_t verdict; /**< An @type{emerge_sight_verdict}. */
    /** The point that shows; or, if blocked, where the line to its chest stops; or its chest. */
    emerge_vec3 point;
    float distance;  /**< Metres between the two bodies; see ::emerge_body_desc. */
    float awareness; /**< That of the agent's belief about it, or 0. */
} emerge_sight_report;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_sight_desc_init(emerge_sight_desc *desc, uint32_t size);

/** Gives an agent sight. `desc` may be NULL for the defaults, and `sight` may be NULL.
 * @param desc,sight @optional */
EMERGE_API emerge_status emerge_sight_create(emerge_world *world, emerge_id agent,
                                             const emerge_sight_desc *desc, emerge_id *sight);

/** Gives sight to `count` agents, all or none, each with its own description.
 * emerge_agent_get_sensor() finds the handles.
 * @param agents,descs @array{count} */
EMERGE_API emerge_status emerge_sights_create(emerge_world *world, const emerge_id *agents,
                                              const emerge_sight_desc *descs, uint32_t element_size,
                                              uint32_t count);

/** Takes it away. It also goes with its agent. */
EMERGE_API emerge_status emerge_sight_destroy(emerge_world *world, emerge_id sight);

/** Reads its settings. `size` is `sizeof *desc`.
 *
 * Here and below, `sight` may also be the id of its agent. */
EMERGE_API emerge_status emerge_sight_get(emerge_world *world, emerge_id sight,
                                          emerge_sight_desc *desc, uint32_t size);

/** Retunes it. */
EMERGE_API emerge_status emerge_sight_set(emerge_world *world, emerge_id sight,
                                          const emerge_sight_desc *desc);

/** Lists the bodies in sight, in the order that they came into it. */
EMERGE_API emerge_status emerge_get_in_sight(emerge_world *world, emerge_id sight,
                                             emerge_id *bodies, uint32_t capacity, uint32_t *count);

/** Reads the bodies in sight of many agents, one agent after another. `lengths` gets the number
 * that each agent has.
 * @param agents,lengths @array{agent_count} */
EMERGE_API emerge_status emerge_gather_in_sight(emerge_world *world, const emerge_id *agents,
                                                uint32_t agent_count, uint32_t *lengths,
                                                emerge_id *bodies, uint32_t capacity,
                                                uint32_t *count);

/** Says why a body is or is not seen, as the two stand now. It casts rays, and teaches the agent
 * nothing. `size` is `sizeof *report`. */
EMERGE_API emerge_status emerge_explain_sight(emerge_world *world, emerge_id sight, emerge_id body,
                                              emerge_sight_report *report, uint32_t size);

#ifdef __cplusplus
}
#endif
#endif
