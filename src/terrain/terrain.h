// Answers rays, from the host's backend or else the grid. Set-up, not state.
#ifndef EMG_TERRAIN_TERRAIN_H
#define EMG_TERRAIN_TERRAIN_H

#include "base/lane.h"
#include "terrain/grid_rays.h"

typedef struct emg_terrain {
    const emg_grid *grid; // never NULL
    emerge_raycast_backend backend;
} emg_terrain;

static inline bool emg_terrain_is_thread_safe(const emg_terrain *terrain) {
    return !terrain->backend.cast || terrain->backend.thread_safe;
}

// The level, if there is one and no backend stands in for it.
static inline const emg_grid *emg_terrain_level(const emg_terrain *terrain) {
    return !terrain->backend.cast && terrain->grid->heights ? terrain->grid : NULL;
}

// Returns NULL, or what the backend did wrong. A ray with no sound answer is blocked at its start.
const char *emg_terrain_cast(const emg_terrain *terrain, const emerge_ray *rays, emerge_hit *hits,
                             uint32_t count);

// The same within a tick: counts the rays, and reports a fault as the agent's.
void emg_terrain_cast_for(const emg_terrain *terrain, emg_lane *lane, emerge_id agent,
                          const emerge_ray *rays, emerge_hit *hits, uint32_t count);

// How much of a ray reaches its end.
static inline float emg_hit_share(const emerge_ray *ray, emerge_hit hit) {
    return hit.distance < ray->length ? 0 : hit.transmission;
}

#endif
