/** @file
 * A navigation backend on Recast and Detour: the optional library `emerge_detour`.
 *
 * A navmesh is made for one size of body. The `radius` and `height` of a query choose among them.
 */
#ifndef EMERGE_BACKENDS_DETOUR_H
#define EMERGE_BACKENDS_DETOUR_H

#include <emerge/backends/mesh.h>
#include <emerge/link.h>
#include <emerge/navigation.h>
#include <emerge/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Answers questions about walking. Any number of worlds and threads can share one. */
typedef struct emerge_detour emerge_detour;

/** How to make one. Give either `mesh` or `navmesh`. Lengths are in metres, whatever the axes. */
typedef struct emerge_detour_desc {
    uint32_t size; /**< Set by emerge_detour_desc_init(). */
    /** The polygons that Detour's own search may visit, from 16 to 65,535. If they run out, a
     * slower search with no limit takes over. A long way comes in parts. Default 4,096. */
    uint32_t max_nodes;
    const emerge_mesh *mesh; /**< The level's triangles. Default NULL. */
    /** The host's `dtNavMesh`, which must outlive this. It may change between ticks; then call
     * emerge_navigation_changed(). Default NULL. */
    const void *navmesh;
    /** The host's `dtQueryFilter` for `navmesh`, which must outlive this. Its costs multiply the
     * world's area costs. Default NULL: every polygon with a flag. */
    const void *filter;
    /** Those of `mesh` or `navmesh`. Default NULL: the library's own for a mesh, and metres with y
     * up for a navmesh, where up must be +y in any case. */
    const emerge_axes *axes;
    emerge_log_fn log; /**< Hears refusals and warnings. Default NULL. */
    void *log_context; /**< Passed to `log`. */
    /** How far past the navmesh's edge a walk may end, up to 10. A navmesh keeps further from
     * walls than its body must, and cover lies in that strip. Default 0.2. */
    float margin;
    float step_height; /**< The highest step that a body takes, up to 10. Default 0.45. */
    float radius;    /**< That of the largest body that uses this navmesh, up to 10. Default 0.4. */
    float height;    /**< That of the largest body that uses it, from 0.1 to 20. Default 1.8. */
    float max_slope; /**< For `mesh`: radians, below a right angle. Default 50 degrees. */
    float cell_size; /**< For `mesh`: of the voxels, from 0.01 to 10. Default 0.1. */
} emerge_detour_desc;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_detour_desc_init(emerge_detour_desc *desc, uint32_t size);

/** Builds a tiled navmesh from triangles, or wraps the host's. */
EMERGE_API emerge_status emerge_detour_create(const emerge_detour_desc *desc,
                                              emerge_detour **detour);

/** Adds a navmesh for another size of body. No world may be using the backend during the call.
 *
 * A query uses the smallest navmesh that fits its body, or else the one that comes closest. Give
 * the description's `axes` as they were before any emerge_detour_shift_origin(). */
EMERGE_API emerge_status emerge_detour_add_size(emerge_detour *detour,
                                                const emerge_detour_desc *desc);

/** Frees it, once no world will ask it anything more. NULL is allowed. */
EMERGE_API emerge_status emerge_detour_destroy(emerge_detour *detour);

/** Writes the table for emerge_set_navigation_backend(). `size` is `sizeof *backend`. */
EMERGE_API emerge_status emerge_detour_get_backend(emerge_detour *detour,
                                                   emerge_navigation_backend *backend,
                                                   uint32_t size);

/** Adds a link to `world` for each off-mesh connection of the first navmesh, all or none, and
 * counts them. Agents use only the connections that have links.
 *
 * Each link is a copy of `like`, with the connection's ends and direction, and with its `userId`
 * as `user_data`. `count` may be NULL. */
EMERGE_API emerge_status emerge_detour_create_links(emerge_detour *detour, emerge_world *world,
                                                    const emerge_link_desc *like, uint32_t *count);

/** Follows emerge_shift_origin(), for a level whose own coordinates stay as they are. */
EMERGE_API emerge_status emerge_detour_shift_origin(emerge_detour *detour,
                                                    const emerge_vec3 *origin);

#ifdef __cplusplus
}
#endif
#endif
