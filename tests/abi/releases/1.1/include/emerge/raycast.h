/** @file
 * Rays: how the library asks about walls, and how a host's own physics can answer.
 */
#ifndef EMERGE_RAYCAST_H
#define EMERGE_RAYCAST_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a ray stands for. Treat a channel that you do not know as sight. */
enum emerge_channel {
    EMERGE_CHANNEL_SIGHT = 0,   /**< Light. */
    EMERGE_CHANNEL_SOUND = 1,   /**< Sound, which walls may let through in part. */
    EMERGE_CHANNEL_FIRE = 2,    /**< A shot. */
    EMERGE_CHANNEL_MOVEMENT = 3 /**< A walking body. */
};

/** A question about the terrain. Bodies are not terrain: let rays pass through them. */
typedef struct emerge_ray {
    emerge_id source;      /**< The body at its start, or ::EMERGE_NONE. */
    emerge_id target;      /**< The body at its end, or ::EMERGE_NONE. */
    emerge_vec3 origin;    /**< Its start. */
    emerge_vec3 direction; /**< Of length 1. */
    float length;          /**< Metres. */
    uint32_t channel;      /**< An @type{emerge_channel}. */
} emerge_ray;

/** The answer to a ray. */
typedef struct emerge_hit {
    float distance;     /**< Metres to where it is stopped; its length, or more, if it is not. */
    float transmission; /**< The share, 0 to 1, that gets that far through smoke or walls. */
} emerge_hit;

/** The host's answer to rays. */
typedef struct emerge_raycast_backend {
    uint64_t size; /**< `sizeof(emerge_raycast_backend)`. */
    void *context; /**< Passed to `cast`. */
    /** Answers `count` rays. Step through both arrays by the sizes given. Each hit starts out as
     * "nothing in the way". Any status but ::EMERGE_OK blocks all the rays and is a fault.
     * @param rays,hits @array{count} */
    emerge_status (*cast)(void *context, const emerge_ray *rays, uint32_t ray_size,
                          emerge_hit *hits, uint32_t hit_size, uint32_t count);
    uint64_t thread_safe; /**< @bool Not 0 if `cast` may run on several threads at once. */
} emerge_raycast_backend;

/** Lets the host answer all rays in place of the built-in level. NULL gives them back.
 * @param backend @nullable */
EMERGE_API emerge_status emerge_set_raycast_backend(emerge_world *world,
                                                    const emerge_raycast_backend *backend);

/** Casts rays as the library would: at the backend, or else at the built-in level.
 * @param rays,hits @array{count} */
EMERGE_API emerge_status emerge_cast_rays(emerge_world *world, const emerge_ray *rays,
                                          uint32_t ray_size, emerge_hit *hits, uint32_t hit_size,
                                          uint32_t count);

#ifdef __cplusplus
}
#endif
#endif
