#include "terrain/terrain.h"

#include "base/assert.h"
#include "base/rules.h"
#include "terrain/doors.h"

static const char *ask_backend(const emerge_raycast_backend *backend, const emerge_ray *rays,
                               emerge_hit *hits, uint32_t count) {
    bool answered =
        backend->cast(backend->context, rays, sizeof *rays, hits, sizeof *hits, count) == EMERGE_OK;
    const char *fault = answered ? NULL : "the raycast backend failed";
    for (uint32_t i = 0; i < count; i++) {
        if (answered && hits[i].distance >= 0 && emg_is_share(hits[i].transmission)) {
            hits[i].distance = emg_min(fabsf(hits[i].distance), rays[i].length);
        } else {
            hits[i] = (emerge_hit){0, 0};
            fault = fault ? fault : "the raycast backend gave a distance or share out of range";
        }
    }
    return fault;
}

const char *emg_terrain_cast(const emg_terrain *terrain, const emerge_ray *rays, emerge_hit *hits,
                             uint32_t count) {
    const emg_grid *level = emg_terrain_level(terrain);
    for (uint32_t i = 0; i < count; i++) {
        hits[i] = (emerge_hit){rays[i].length, 1};
    }
    if (level) {
        emg_grid_cast(level, terrain->vector_path, rays, hits, count);
    }
    bool ask = terrain->backend.cast && count > 0;
    const char *fault = ask ? ask_backend(&terrain->backend, rays, hits, count) : NULL;
    if (terrain->features->closed_digest) {
        emg_clip_rays_at_doors(terrain->features, rays, hits, count);
    }
    return fault;
}

void emg_terrain_cast_gathered(const emg_terrain *terrain, emg_lane *lane) {
    emg_ray_cache *cache = lane->ray_cache;
    const uint32_t done = cache->hits.count;
    if (done < cache->rays.count) {
        const char *fault = emg_terrain_cast(terrain, cache->rays.items + done,
                                             cache->hits.items + done, cache->rays.count - done);
        cache->fault = fault ? fault : cache->fault;
        cache->hits.count = cache->rays.count;
        lane->rays += cache->rays.count - done;
    }
}

// Returns false if the cache lacks any of the rays.
EMG_NOINLINE static bool look_up(emg_lane *lane, emerge_id agent, const emerge_ray *rays,
                                 emerge_hit *hits, uint32_t count) {
    emg_ray_cache *cache = lane->ray_cache;
    bool is_faulty = false;
    for (uint32_t i = 0; i < count; i++) {
        if (cache->guess) {
            hits[i] = emg_ray_cache_gather(cache, &rays[i]);
            continue;
        }
        const emerge_hit *hit = emg_ray_cache_find(cache, &rays[i]);
        if (!hit) {
            return false;
        }
        hits[i] = *hit;
        is_faulty |= cache->fault && hit->distance == 0 && hit->transmission == 0;
    }
    if (is_faulty) {
        EMG_FAULT(&lane->events, agent, "%s", cache->fault);
    }
    return true;
}

void emg_terrain_cast_for(const emg_terrain *terrain, emg_lane *lane, emerge_id agent,
                          const emerge_ray *rays, emerge_hit *hits, uint32_t count) {
    if (lane->ray_cache && look_up(lane, agent, rays, hits, count)) {
        return;
    }
    const char *fault = emg_terrain_cast(terrain, rays, hits, count);
    lane->rays += count;
    if (fault) {
        EMG_FAULT(&lane->events, agent, "%s", fault);
    }
}

float emg_reach_of(const emg_caster *caster, uint32_t channel, emerge_ray ray, emerge_id target) {
    emerge_hit hit;
    ray.source = caster->agent;
    ray.target = target;
    ray.channel = channel;
    emg_terrain_cast_for(caster->terrain, caster->lane, caster->agent, &ray, &hit, 1);
    return hit.distance;
}

bool emg_is_clear(const emg_caster *caster, uint32_t channel, emg_vec3 from, emg_vec3 to,
                  emerge_id target) {
    const emerge_ray ray = emg_ray_between(from, to);
    return emg_reach_of(caster, channel, ray, target) >= ray.length;
}
