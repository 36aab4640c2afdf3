// The terrain sends rays and navigation queries to the host's backends, or else to the grid. It is
// set-up, and not state.
#ifndef EMG_TERRAIN_TERRAIN_H
#define EMG_TERRAIN_TERRAIN_H

#include "base/lane.h"
#include "terrain/areas.h"
#include "terrain/features.h"
#include "terrain/grid/rays.h"
#include "terrain/ray_cache.h"

#include <emerge/navigation.h>

typedef struct emg_terrain {
    const emg_grid *grid; // These three are never NULL.
    const emg_areas *areas;
    const emg_features *features;
    emerge_world *world; // for a backend to ask
    emerge_raycast_backend backend;
    emerge_navigation_backend navigation;
    uint32_t vector_path;
} emg_terrain;

// Every navigation backend finds ground, whatever else it leaves out.
static inline bool emg_has_navigation_backend(const emg_terrain *terrain) {
    return terrain->navigation.find_ground != NULL;
}

static inline bool emg_walks_in_steps(const emg_terrain *terrain) {
    return emg_has_navigation_backend(terrain) && !terrain->navigation.walk;
}

static inline bool emg_navigation_is_thread_safe(const emg_terrain *terrain) {
    return !emg_has_navigation_backend(terrain) || terrain->navigation.thread_safe;
}

static inline bool emg_terrain_is_thread_safe(const emg_terrain *terrain) {
    return (!terrain->backend.cast || terrain->backend.thread_safe) &&
           emg_navigation_is_thread_safe(terrain);
}

// Returns false on an open plain, where there is neither a navigation backend nor a level.
static inline bool emg_terrain_has_paths(const emg_terrain *terrain) {
    return emg_has_navigation_backend(terrain) || terrain->grid->heights;
}

// Returns the built-in level, or NULL if there is none or a raycast backend stands in for it.
static inline const emg_grid *emg_terrain_level(const emg_terrain *terrain) {
    return !terrain->backend.cast && terrain->grid->heights ? terrain->grid : NULL;
}

// Two terrains with one hash stop the same rays, unless a backend answers.
static inline uint64_t emg_terrain_hash(const emg_terrain *terrain) {
    return emg_grid_hash(terrain->grid) + terrain->features->closed_digest;
}

// Returns NULL, or what the backend did wrong. A ray with no valid answer is blocked at its start.
const char *emg_terrain_cast(const emg_terrain *terrain, const emerge_ray *rays, emerge_hit *hits,
                             uint32_t count);

// Casts the rays that a dry run has gathered in the lane's cache, in one call, and counts them.
void emg_terrain_cast_gathered(const emg_terrain *terrain, emg_lane *lane);

// Casts rays within a tick, unless the lane's cache answers them. It counts them, and reports a
// fault as the agent's.
void emg_terrain_cast_for(const emg_terrain *terrain, emg_lane *lane, emerge_id agent,
                          const emerge_ray *rays, emerge_hit *hits, uint32_t count);

// Returns the share of a ray that reaches its end.
static inline float emg_hit_share(const emerge_ray *ray, emerge_hit hit) {
    return hit.distance < ray->length ? 0 : hit.transmission;
}

// A caster says which agent casts single rays within a tick, and on which lane.
typedef struct emg_caster {
    const emg_terrain *terrain;
    emg_lane *lane;
    emerge_id agent;
} emg_caster;

// Returns how far a ray gets. Smoke does not stop it.
float emg_reach_of(const emg_caster *caster, uint32_t channel, emerge_ray ray, emerge_id target);

// Returns whether a line reaches its end. Smoke does not stop it.
bool emg_is_clear(const emg_caster *caster, uint32_t channel, emg_vec3 from, emg_vec3 to,
                  emerge_id target);

#endif
