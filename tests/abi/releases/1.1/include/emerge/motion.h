/** @file
 * Moving agents by their intents and bodies by velocities, for hosts with no physics of their own.
 */
#ifndef EMERGE_MOTION_H
#define EMERGE_MOTION_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How bodies move. */
typedef struct emerge_motion_desc {
    uint32_t size;      /**< Set by emerge_motion_desc_init(). */
    float acceleration; /**< Metres a second squared; 0 for no limit. Default 0. */
    float turn_rate;    /**< Radians a second that the facing turns; 0 for no limit. Default 0. */
} emerge_motion_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_motion_desc_init(emerge_motion_desc *desc, uint32_t size);

/** Moves agents for `dt` seconds as their intents say, sliding along walls.
 *
 * Each takes its intent's stance, and faces what it looks at or else where it goes. Bodies pass
 * through each other. They follow the ground of a navigation backend, and else keep their z, but
 * for stepping down from a wall of the level. One that is suspended or has no brain is the host's
 * to move. `desc` may be NULL for the defaults.
 * @param desc @optional */
EMERGE_API emerge_status emerge_move_agents(emerge_world *world, const emerge_motion_desc *desc,
                                            float dt);

/** Moves `count` listed bodies or agents for `dt` seconds, each at its velocity along the ground.
 *
 * As in emerge_move_agents(), they slide along walls, stop at shut doors and turn to face where
 * they go. They also slide along bodies that have any of `solid_tags`, or along none for 0. They
 * move one after another, and push nothing. `desc` may be NULL for the defaults.
 * @param desc @nullable
 * @param bodies,velocities @array{count} */
EMERGE_API emerge_status emerge_move_bodies(emerge_world *world, const emerge_motion_desc *desc,
                                            const emerge_id *bodies, const emerge_vec3 *velocities,
                                            uint32_t count, uint64_t solid_tags, float dt);

#ifdef __cplusplus
}
#endif
#endif
