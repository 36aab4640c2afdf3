/** @file
 * Stepping many copies of one game at once, as reinforcement learning does.
 *
 * Both calls take a `world` that is not among the copies. It provides the threads and receives the
 * error message, and is not changed. Each copy is stepped on one of those threads, callbacks
 * included, with the same result as on its own. A NULL among the `worlds` is skipped, and its
 * records stay as they are. If one copy fails, the others still complete, and the call returns the
 * first failure.
 */
#ifndef EMERGE_WORLDS_H
#define EMERGE_WORLDS_H

#include <emerge/body.h>
#include <emerge/fan.h>
#include <emerge/motion.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The game that the copies play, and the arrays that they read and write. Each array except
 * `bodies` holds the first world's elements, then the second's, and so on. Pointers are NULL by
 * default. */
typedef struct emerge_worlds_desc {
    uint32_t size;       /**< Set by emerge_worlds_desc_init(). */
    uint32_t body_count; /**< The length of `bodies`. Default 0. */
    /** The first so many of `bodies` are learners: agents that the host moves. Default 0. */
    uint32_t learner_count;
    uint32_t pose_size;      /**< The stride of `poses`. Default `sizeof(emerge_pose)`. */
    uint32_t ray_size;       /**< The stride of `rays`. Default `sizeof(emerge_fan_ray)`. */
    float dt;                /**< Seconds in a step. Default 0.1. */
    uint64_t solid_tags;     /**< As for emerge_move_bodies(). Default 0. */
    uint64_t snapshot_size;  /**< The bytes in `snapshot`. Default 0. */
    const void *snapshot;    /**< For a reset: the snapshot to restore. */
    const uint64_t *seeds;   /**< For a reset: one for each world. */
    const emerge_id *bodies; /**< The bodies that have `poses`, the same in each world. */
    const emerge_motion_desc *motion; /**< How all bodies move, or NULL for the defaults. */
    const emerge_fan_desc *fan;       /**< The learners' fan of rays, or NULL for the defaults. */
    /** For a step: `learner_count` for each world, in metres a second. */
    const emerge_vec3 *velocities;
    /** `body_count` for each world. A body that is gone has ::EMERGE_NONE as its `body`, and the
     * host can write that to destroy one. */
    emerge_pose *poses;
    /** A fan for each learner of each world. It is all zero for a learner that is gone. */
    emerge_fan_ray *rays;
} emerge_worlds_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_worlds_desc_init(emerge_worlds_desc *desc, uint32_t size);

/** Starts an episode in each of `count` worlds. It restores the snapshot, sets the seed, puts the
 * bodies at `poses`, and then fills in `poses` and `rays`.
 * @irregular */
EMERGE_API emerge_status emerge_worlds_reset(emerge_world *world, const emerge_worlds_desc *desc,
                                             emerge_world **worlds, uint32_t count);

/** Steps each of `count` worlds. It moves the learners by `velocities`, ticks, moves the agents
 * that have brains, and then fills in `poses` and `rays`.
 * @irregular */
EMERGE_API emerge_status emerge_worlds_step(emerge_world *world, const emerge_worlds_desc *desc,
                                            emerge_world **worlds, uint32_t count);

#ifdef __cplusplus
}
#endif
#endif
