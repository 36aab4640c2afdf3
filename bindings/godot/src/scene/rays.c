#include "scene/rays.h"

#include "engine/binds.h"
#include "server.h"

#include <stdlib.h>

#define SKIN 0.01F // metres past a wall's face, from where a sound goes on

enum {
    CHANNELS = EMERGE_CHANNEL_MOVEMENT + 1,
    MOST_WALLS = 4
};

struct gd_rays {
    gd_space space;
    GDObjectInstanceID state;
    gd_variant query;
    gd_variant position_key;
    int64_t masks[CHANNELS];
    float sound_share;
};

typedef struct caster {
    const gd_rays *rays;
    GDExtensionObjectPtr state, query;
    GDExtensionMethodBindPtr set_from, set_to, set_mask, intersect;
    gd_variant hit;
} caster;

// Returns the metres to the first wall past `start`, or the ray's length.
static float next_wall(caster *cast, const emerge_ray *ray, float start) {
    const gd_space space = cast->rays->space;
    const float slope = space.is_2d ? gd_flat_length(ray->direction) : 1;
    if ((ray->length - start) * slope < 1e-3F) {
        return ray->length;
    }
    const gd_vector from = gd_to_engine(space, gd_along(ray->origin, ray->direction, start));
    const gd_vector to = gd_to_engine(space, gd_along(ray->origin, ray->direction, ray->length));
    gd.object_method_bind_ptrcall(cast->set_from, cast->query, GD_ARGUMENTS(&from), NULL);
    gd.object_method_bind_ptrcall(cast->set_to, cast->query, GD_ARGUMENTS(&to), NULL);
    gd.object_method_bind_ptrcall(cast->intersect, cast->state, GD_ARGUMENTS(&cast->query),
                                  gd_inside(&cast->hit));
    const gd_variant point = gd_get(&cast->hit, gd_copy(&cast->rays->position_key));
    if (gd_type(&point) == GD(NIL)) {
        return ray->length;
    }
    const emerge_vec3 way = gd_between(ray->origin, gd_read_vector(space, gd_inside(&point), 0));
    return space.is_2d ? gd_flat_length(way) / slope : gd_length(way);
}

// A ray that starts inside a shape does not hit it, so each wall muffles a sound once.
static emerge_hit answer(caster *cast, const emerge_ray *ray) {
    const int64_t *mask = &cast->rays->masks[ray->channel < CHANNELS ? ray->channel : 0];
    gd.object_method_bind_ptrcall(cast->set_mask, cast->query, GD_ARGUMENTS(mask), NULL);
    emerge_hit hit = {next_wall(cast, ray, 0), 1};
    const int walls = ray->channel == EMERGE_CHANNEL_SOUND ? MOST_WALLS : 0;
    for (int i = 0; i < walls && hit.distance < ray->length; i++) {
        hit.transmission *= cast->rays->sound_share;
        hit.distance = next_wall(cast, ray, hit.distance + SKIN);
    }
    return hit;
}

static caster open_caster(const gd_rays *rays) {
    caster cast = {.rays = rays,
                   .state = gd.object_get_instance_from_id(rays->state),
                   .query = gd.object_get_instance_from_id(gd_to_object_id(&rays->query)),
                   .hit = gd_empty(GD(DICTIONARY))};
    if (rays->space.is_2d) {
        cast.set_from = GD_BIND(PhysicsRayQueryParameters2D, set_from);
        cast.set_to = GD_BIND(PhysicsRayQueryParameters2D, set_to);
        cast.set_mask = GD_BIND(PhysicsRayQueryParameters2D, set_collision_mask);
        cast.intersect = GD_BIND(PhysicsDirectSpaceState2D, intersect_ray);
    } else {
        cast.set_from = GD_BIND(PhysicsRayQueryParameters3D, set_from);
        cast.set_to = GD_BIND(PhysicsRayQueryParameters3D, set_to);
        cast.set_mask = GD_BIND(PhysicsRayQueryParameters3D, set_collision_mask);
        cast.intersect = GD_BIND(PhysicsDirectSpaceState3D, intersect_ray);
    }
    return cast;
}

static emerge_status cast_rays(void *context, const emerge_ray *rays, uint32_t ray_size,
                               emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    (void)ray_size; // The library is linked in, so its sizes are ours.
    (void)hit_size;
    caster cast = open_caster(context);
    for (uint32_t i = 0; cast.state && i < count; i++) {
        hits[i] = answer(&cast, &rays[i]);
    }
    gd_drop(cast.hit);
    return cast.state ? EMERGE_OK : EMERGE_ERROR_NOT_FOUND;
}

/// use_physics(state: Variant, query: Variant, masks: Array, sound_share: float) -> bool
/// Casts rays in a direct space state, with a ray query whose exclusions are the caller's. There is
/// a collision mask for each [enum Channel], and each wall leaves a share of a sound's reach.
GD_METHOD(use_physics) {
    const bool is_2d = server->space.is_2d;
    if (!gd_is_a(&arguments[0],
                 is_2d ? "PhysicsDirectSpaceState2D" : "PhysicsDirectSpaceState3D") ||
        !gd_is_a(&arguments[1],
                 is_2d ? "PhysicsRayQueryParameters2D" : "PhysicsRayQueryParameters3D") ||
        gd_size(&arguments[2]) != CHANNELS) {
        return gd_bool(gd_fail(server, "physics takes a space state, a ray query and four masks"));
    }
    gd_rays *rays = malloc(sizeof *rays);
    if (!rays) {
        return gd_bool(gd_fail(server, "out of memory"));
    }
    *rays = (gd_rays){.space = server->space,
                      .state = gd_to_object_id(&arguments[0]),
                      .query = gd_copy(&arguments[1]),
                      .position_key = gd_text("position"),
                      .sound_share = (float)gd_to_float(&arguments[3])};
    for (uint32_t i = 0; i < CHANNELS; i++) {
        rays->masks[i] = gd_to_int(gd_item(&arguments[2], i));
    }
    const emerge_raycast_backend backend = {sizeof backend, rays, cast_rays, false};
    const bool is_set = gd_check(server, emerge_set_raycast_backend(server->world, &backend));
    gd_rays_free(is_set ? server->rays : rays);
    server->rays = is_set ? rays : server->rays;
    return gd_bool(is_set);
}

void gd_rays_free(gd_rays *rays) {
    if (rays) {
        gd_drop(rays->query);
        gd_drop(rays->position_key);
        free(rays);
    }
}
