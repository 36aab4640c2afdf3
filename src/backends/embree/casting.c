#include "backends/embree/casting.h"

#include <stddef.h>
#include <string.h>

#define SKIN 0.01F     // metres within which surfaces count as one for a sound
#define FAINTEST 0.01F // the share below which a sound is stopped

enum {
    MOST_SURFACES = 32,
    SMALLEST_FAN = 4
};

// A batch holds the arrays of one call to cast.
typedef struct batch {
    const char *rays;
    char *hits;
    size_t ray_size;
    size_t hit_size;
    size_t count;
} batch;

static const emerge_ray *ray_at(const batch *all, size_t at) {
    return (const void *)(all->rays + at * all->ray_size);
}

static emerge_hit *hit_at(const batch *all, size_t at) {
    return (void *)(all->hits + at * all->hit_size);
}

static uint32_t channel_of(const emerge_ray *ray) {
    return ray->channel <= EMERGE_CHANNEL_MOVEMENT ? ray->channel : EMERGE_CHANNEL_SIGHT;
}

// Returns the metres along a ray to its first surface past `from`, or else the ray's length. The
// direction is a metre long in the scene's units, so Embree counts in metres too.
static float next_surface(const emerge_embree *embree, const emerge_ray *ray, float from) {
    const emg_placement *placement = &embree->placement;
    float origin[3];
    emg_point_to_scene(placement, ray->origin, origin);
    struct RTCRayHit query = {
        .ray = {.org_x = origin[0],
                .org_y = origin[1],
                .org_z = origin[2],
                .dir_x = (float)emg_along_scene_axis(placement, ray->direction, 0),
                .dir_y = (float)emg_along_scene_axis(placement, ray->direction, 1),
                .dir_z = (float)emg_along_scene_axis(placement, ray->direction, 2),
                .tnear = from,
                .tfar = ray->length,
                .mask = embree->mask,
                .id = channel_of(ray)},
        .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    emg_intersect(embree->scene, &query);
    return query.ray.tfar;
}

static emerge_hit answer(const emerge_embree *embree, const emerge_ray *ray) {
    emerge_hit hit = {next_surface(embree, ray, 0), 1};
    for (int i = 0; ray->channel == EMERGE_CHANNEL_SOUND && i < MOST_SURFACES; i++) {
        if (hit.distance >= ray->length || hit.transmission * embree->sound_share < FAINTEST) {
            break;
        }
        hit.transmission *= embree->sound_share;
        hit.distance = next_surface(embree, ray, hit.distance + SKIN);
    }
    return hit;
}

// A ray to a body is cast alone. A packet may round differently, and whether a ray shared one would
// depend on where other bodies are, seen or not.
static bool joins_fan(const emerge_ray *ray, const emerge_ray *first) {
    return ray->target == EMERGE_NONE && ray->channel != EMERGE_CHANNEL_SOUND &&
           ray->origin.x == first->origin.x && ray->origin.y == first->origin.y &&
           ray->origin.z == first->origin.z;
}

// Returns how many rays in a row start at one point, up to a packet of them.
static size_t measure_fan(const batch *all, size_t first) {
    size_t size = 0;
    while (size < EMG_PACKET && first + size < all->count &&
           joins_fan(ray_at(all, first + size), ray_at(all, first))) {
        size++;
    }
    return size;
}

static void open_packet(const emerge_embree *embree, emerge_vec3 start, emg_packet *packet) {
    float origin[3];
    emg_point_to_scene(&embree->placement, start, origin);
    memset(&packet->ray, 0, sizeof packet->ray);
    for (size_t i = 0; i < EMG_PACKET; i++) {
        packet->ray.org_x[i] = origin[0];
        packet->ray.org_y[i] = origin[1];
        packet->ray.org_z[i] = origin[2];
        packet->ray.mask[i] = embree->mask;
        packet->hit.geomID[i] = RTC_INVALID_GEOMETRY_ID;
    }
}

static void answer_fan(const emerge_embree *embree, const batch *all, size_t first, size_t size) {
    const emg_placement *placement = &embree->placement;
    _Alignas(64) int valid[EMG_PACKET] = {0};
    emg_packet packet;
    open_packet(embree, ray_at(all, first)->origin, &packet);
    for (size_t i = 0; i < size; i++) {
        const emerge_ray *ray = ray_at(all, first + i);
        packet.ray.dir_x[i] = (float)emg_along_scene_axis(placement, ray->direction, 0);
        packet.ray.dir_y[i] = (float)emg_along_scene_axis(placement, ray->direction, 1);
        packet.ray.dir_z[i] = (float)emg_along_scene_axis(placement, ray->direction, 2);
        packet.ray.tfar[i] = ray->length;
        packet.ray.id[i] = channel_of(ray);
        valid[i] = -1;
    }
    emg_intersect_coherent(embree->scene, valid, &packet);
    for (size_t i = 0; i < size; i++) {
        *hit_at(all, first + i) = (emerge_hit){packet.ray.tfar[i], 1};
    }
}

emerge_status emg_embree_cast(void *context, const emerge_ray *rays, uint32_t ray_size,
                              emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    const batch all = {(const char *)rays, (char *)hits, ray_size, hit_size, count};
    for (size_t next = 0; next < count;) {
        size_t fan = measure_fan(&all, next);
        if (fan >= SMALLEST_FAN) {
            answer_fan(context, &all, next, fan);
            next += fan;
        } else {
            *hit_at(&all, next) = answer(context, ray_at(&all, next));
            next++;
        }
    }
    return EMERGE_OK;
}
