// These functions validate a host's triangles, and copy them into a scene of the backend's own.
#ifndef EMG_BACKENDS_TRIANGLES_H
#define EMG_BACKENDS_TRIANGLES_H
#include "backends/placement.h"

#include <stddef.h>

static inline emerge_vec3 emg_vertex_of(const emerge_mesh *mesh, const emg_placement *own,
                                        uint32_t vertex) {
    return emg_point_from_scene(own, mesh->vertices + 3 * (size_t)vertex);
}

#define EMG_SIZE_UP_TO(type, field) (offsetof(type, field) + sizeof(((type *)NULL)->field))

// Returns what is wrong with a mesh, or NULL. `own` is the placement of the mesh's coordinates.
static inline const char *emg_validate_mesh(const emerge_mesh *mesh, const emg_placement *own) {
    if (mesh->size < EMG_SIZE_UP_TO(emerge_mesh, clockwise) || mesh->size > sizeof *mesh) {
        return "the mesh's size must be sizeof(emerge_mesh)";
    }
    if (!mesh->vertices || !mesh->indices || mesh->triangle_count == 0) {
        return "the mesh has no triangles";
    }
    for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
        if (mesh->indices[i] >= mesh->vertex_count) {
            return "a triangle names a vertex that the mesh does not have";
        }
    }
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        if (!emg_is_in_bounds(emg_vertex_of(mesh, own, i))) {
            return "a vertex is not a number, or lies over a million metres from the origin";
        }
    }
    return NULL;
}

// Returns a placement with these axes and its origin at the mesh, where floats are then finest.
static inline emg_placement emg_placement_at(const emerge_mesh *mesh, const emg_placement *own,
                                             const emerge_axes *axes) {
    emg_placement placement = emg_placement_of(axes);
    emerge_vec3 first = emg_vertex_of(mesh, own, mesh->indices[0]);
    emerge_vec3 back = {-first.x, -first.y, -first.z};
    emg_placement_shift(&placement, &back);
    return placement;
}

static inline void emg_copy_vertices(const emerge_mesh *mesh, const emg_placement *own,
                                     const emg_placement *scene, float *vertices) {
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        emg_point_to_scene(scene, emg_vertex_of(mesh, own, i), vertices + 3 * (size_t)i);
    }
}

#endif
