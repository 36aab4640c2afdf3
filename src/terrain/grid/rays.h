// These functions cast rays through the built-in level.
#ifndef EMG_TERRAIN_GRID_RAYS_H
#define EMG_TERRAIN_GRID_RAYS_H

#include "terrain/grid/grid.h"

#include <emerge/raycast.h>

// Each hit must start out as "nothing in the way".
void emg_grid_cast(const emg_grid *grid, uint32_t vector_path, const emerge_ray *rays,
                   emerge_hit *hits, uint32_t count);

// Returns whether a wall that the eye can see over hides a point beyond it.
bool emg_grid_low_wall_hides(const emg_grid *grid, uint32_t vector_path, emg_vec3 eye,
                             emg_vec3 point);

// Returns the ray from one point to another, on the sight channel and with no source or target.
static inline emerge_ray emg_ray_between(emg_vec3 from, emg_vec3 to) {
    return (emerge_ray){.origin = from,
                        .direction = emg_unit_or(emg_sub(to, from), (emg_vec3){1, 0, 0}),
                        .length = emg_distance(from, to)};
}

#endif
