/** @file
 * A raycast backend on Embree 3 or 4: the optional library `emerge_embree`.
 */
#ifndef EMERGE_BACKENDS_EMBREE_H
#define EMERGE_BACKENDS_EMBREE_H

#include <emerge/backends/mesh.h>
#include <emerge/raycast.h>
#include <emerge/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Answers rays. Any number of worlds and threads can share one. */
typedef struct emerge_embree emerge_embree;

/** How to make one. Give either `mesh` or `scene`. */
typedef struct emerge_embree_desc {
    uint32_t size; /**< Set by emerge_embree_desc_init(). */
    /** The `mask` of each ray that is cast at `scene`. Default: all bits, so that every geometry
     * blocks. If you change it, give every geometry a mask too: an unset mask is all bits in
     * Embree 3, but only the lowest bit in Embree 4. */
    uint32_t mask;
    const emerge_mesh *mesh; /**< The level's triangles. Default NULL. */
    /** The host's committed `RTCScene`, which is retained. Each ray's `id` is its
     * ::emerge_channel, for the scene's filter functions, which must take packets too. Default
     * NULL. */
    void *scene;
    const emerge_axes *axes; /**< Those of `mesh` or `scene`. Default NULL: the library's own. */
    emerge_log_fn log;       /**< Hears why emerge_embree_create() failed. Default NULL. */
    void *log_context;       /**< Passed to `log`. */
    /** The share of a sound's reach that each surface leaves, from 0 to 1. Default 0.5. */
    float sound_share;
    uint32_t reserved; /**< 0. */
} emerge_embree_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_embree_desc_init(emerge_embree_desc *desc, uint32_t size);

/** Builds a scene from triangles, or wraps the host's. */
EMERGE_API emerge_status emerge_embree_create(const emerge_embree_desc *desc,
                                              emerge_embree **embree);

/** Frees it, once no world will cast another ray at it. NULL is allowed. */
EMERGE_API emerge_status emerge_embree_destroy(emerge_embree *embree);

/** Writes the table for emerge_set_raycast_backend(). `size` is `sizeof *backend`. */
EMERGE_API emerge_status emerge_embree_get_backend(emerge_embree *embree,
                                                   emerge_raycast_backend *backend, uint32_t size);

/** Follows emerge_shift_origin(), for a level whose own coordinates stay as they are. */
EMERGE_API emerge_status emerge_embree_shift_origin(emerge_embree *embree,
                                                    const emerge_vec3 *origin);

#ifdef __cplusplus
}
#endif
#endif
