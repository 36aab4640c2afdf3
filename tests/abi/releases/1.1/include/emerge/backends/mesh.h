/** @file
 * A level's triangles and axes, as the optional backends take them.
 */
#ifndef EMERGE_BACKENDS_MESH_H
#define EMERGE_BACKENDS_MESH_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Where the library's space lies in a level's own coordinates. It will never grow.
 *
 * The three axes must be at right angles and of one length, and may be mirrored. A level in metres
 * with y up has `{{0, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}}`. */
typedef struct emerge_axes {
    emerge_vec3 origin; /**< The library's origin. */
    emerge_vec3 x;      /**< One metre along its x. */
    emerge_vec3 y;      /**< One metre along its y. */
    emerge_vec3 z;      /**< One metre up. */
} emerge_axes;

/** Triangles. A backend copies what it needs of them. */
typedef struct emerge_mesh {
    uint64_t size;           /**< `sizeof(emerge_mesh)`. */
    const float *vertices;   /**< Three coordinates for each vertex. */
    const uint32_t *indices; /**< Three vertices for each triangle. */
    /** For each triangle, the bit `1 << channel` of each ::emerge_channel that passes through it,
     * as sight does through glass. NULL for none. */
    const uint8_t *passes;
    uint32_t vertex_count;   /**< How many vertices there are. */
    uint32_t triangle_count; /**< How many triangles there are, from 1 up. */
    /** Not 0 if a triangle's corners run clockwise as seen from its front, as in Unity and Godot.
     * Only a front can be walked on, but both sides stop rays. */
    uint64_t clockwise;
} emerge_mesh;

#ifdef __cplusplus
}
#endif
#endif
