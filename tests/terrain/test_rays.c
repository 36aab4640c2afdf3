// Holds the level's rays, on every vector path, to a walk from cell to cell, bit for bit.
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

enum {
    LEVELS = 40,
    RAYS = 1500
};

typedef struct level {
    emerge_level_desc desc;
    float *heights;
} level;

typedef struct axis {
    float offset;
    float direction;
    int cell;
} axis;

static axis axis_of(const level *land, float offset, float direction) {
    return (axis){offset, direction, (int)floorf(offset / land->desc.cell_size)};
}

static float exit_of(const level *land, const axis *along) {
    float boundary = (float)(along->cell + (along->direction > 0)) * land->desc.cell_size;
    return along->direction == 0 ? INFINITY : (boundary - along->offset) * (1 / along->direction);
}

// The metres from `*from` to `to` that are below a height. Moves `*from` to the first of them.
static float metres_below(const emerge_ray *ray, float height, float *from, float to) {
    float climb = ray->direction.z;
    float headroom = height - ray->origin.z;
    bool enters = climb * *from < headroom;
    bool exits = climb * to < headroom;
    if (enters != exits) {
        *(enters ? &to : from) = clamp(headroom / climb, *from, to);
    }
    return enters || exits ? to - *from : -1;
}

static float height_of(const level *land, int column, int row) {
    bool is_inside = (uint32_t)column < land->desc.columns && (uint32_t)row < land->desc.rows;
    return is_inside ? land->heights[(uint32_t)row * land->desc.columns + (uint32_t)column]
                     : EMERGE_FULL_WALL;
}

// Three cells in turn pass a seam if they bend round a fourth that is wall, and the ends are open.
static bool is_seam(const level *land, const int *before, const int *cell, const int *after,
                    float altitude) {
    return before[0] != after[0] && before[1] != after[1] &&
           height_of(land, before[0], before[1]) <= altitude &&
           height_of(land, after[0], after[1]) <= altitude &&
           height_of(land, before[0] + after[0] - cell[0], before[1] + after[1] - cell[1]) >
               altitude;
}

// A sound's transmission is given in metres of wall.
static emerge_hit walk(const level *land, const emerge_ray *ray) {
    axis x = axis_of(land, ray->origin.x - land->desc.origin.x, ray->direction.x);
    axis y = axis_of(land, ray->origin.y - land->desc.origin.y, ray->direction.y);
    float entry = 0;
    float soaked = 0;
    int before[2] = {x.cell, y.cell};
    while ((uint32_t)x.cell < land->desc.columns && (uint32_t)y.cell < land->desc.rows) {
        axis *next = exit_of(land, &x) <= exit_of(land, &y) ? &x : &y;
        float exit = clamp(exit_of(land, next), entry, ray->length);
        float height = land->heights[(uint32_t)y.cell * land->desc.columns + (uint32_t)x.cell];
        if (height > 0 && ray->channel == EMERGE_CHANNEL_MOVEMENT) {
            break;
        }
        float metres = height > 0 ? metres_below(ray, height, &entry, exit) : -1;
        if (metres >= 0 && ray->channel != EMERGE_CHANNEL_SOUND) {
            break;
        }
        if (exit >= ray->length) {
            return (emerge_hit){ray->length, soaked + fmaxf(metres, 0)};
        }
        const int cell[] = {x.cell, y.cell};
        next->cell += next->direction > 0 ? 1 : -1;
        float altitude = fmaxf(ray->origin.z + ray->direction.z * entry, 0);
        bool is_thin =
            metres >= 0 && is_seam(land, before, cell, (int[]){x.cell, y.cell}, altitude);
        soaked += fmaxf(metres, is_thin ? land->desc.cell_size : 0);
        before[0] = cell[0];
        before[1] = cell[1];
        entry = exit;
    }
    return (emerge_hit){entry, 0};
}

// From crowded to empty, and from square to as long as a level can be.
static level random_level(uint32_t number, uint64_t *seed) {
    const float cell_sizes[] = {1, 0.5F, 0.3F, 0.01F, 7.7F};
    const uint32_t rarities[] = {3, 20, 400};
    level land;
    emerge_level_desc_init(&land.desc, sizeof land.desc);
    land.desc.columns = number % 4 == 1 ? EMERGE_MAX_LEVEL_SIDE : 1 + random_below(seed, 130);
    land.desc.rows = number % 4 == 3 ? EMERGE_MAX_LEVEL_SIDE : 1 + random_below(seed, 130);
    land.desc.cell_size = cell_sizes[number % COUNT_OF(cell_sizes)];
    land.desc.origin.x = random_below(seed, 2) ? 0 : random_between(seed, -300, 300);
    land.desc.muffling = 0.1F;
    uint32_t cells = land.desc.columns * land.desc.rows;
    land.heights = calloc(cells, sizeof *land.heights);
    for (uint32_t i = cells / rarities[number % COUNT_OF(rarities)]; i > 0; i--) {
        land.heights[random_below(seed, cells)] = random_below(seed, 2) ? 1 : EMERGE_FULL_WALL;
    }
    return land;
}

// Half of them are on a boundary or in the middle of a cell, and a few are outside.
static float random_place(const level *land, uint32_t cells, uint64_t *seed) {
    float place = random_between(seed, -1.5F, (float)cells + 1);
    return (random_below(seed, 2) ? place : roundf(2 * place) / 2) * land->desc.cell_size;
}

// Half of them are whole numbers, so that rays run along walls and through corners.
static float random_part(uint64_t *seed) {
    const float scales[] = {1, 1, 1, 0.02F, 1e-4F, 1e-7F};
    float any = random_between(seed, -2, 2) * scales[random_below(seed, COUNT_OF(scales))];
    return random_below(seed, 2) ? any : (float)random_below(seed, 5) - 2;
}

static emerge_ray random_ray(const level *land, uint64_t *seed) {
    const float lengths[] = {0, 3, 40, 40, 300, 100000};
    emerge_ray ray = {.origin = land->desc.origin, .channel = random_below(seed, 4)};
    ray.origin.x += random_place(land, land->desc.columns, seed);
    ray.origin.y += random_place(land, land->desc.rows, seed);
    ray.origin.z = random_between(seed, 0, 2);
    float x = random_part(seed);
    float y = random_part(seed);
    float z = x == 0 && y == 0 ? -1 : random_part(seed) / 20;
    float size = sqrtf(x * x + y * y + z * z);
    ray.direction = (emerge_vec3){x / size, y / size, z / size};
    ray.length = lengths[random_below(seed, COUNT_OF(lengths))] * land->desc.cell_size;
    ray.length *= random_below(seed, 2) ? 1 : random_between(seed, 0, 1);
    return ray;
}

// Does nothing if the processor lacks the path.
static void compare(const level *land, uint32_t path, uint64_t *seed) {
    emerge_world_desc desc;
    emerge_world *world;
    emerge_world_desc_init(&desc, sizeof desc);
    desc.vector_path = path;
    if (emerge_world_create(&desc, &world) == EMERGE_ERROR_UNSUPPORTED) {
        return;
    }
    OK(emerge_level_load(world, &land->desc, land->heights));
    for (uint32_t done = 0, count = 0; done < RAYS; done += count) {
        emerge_ray rays[150];
        emerge_hit hits[COUNT_OF(rays)];
        count = 1 + random_below(seed, COUNT_OF(rays));
        for (uint32_t i = 0; i < count; i++) {
            rays[i] = random_ray(land, seed);
        }
        OK(emerge_cast_rays(world, rays, sizeof *rays, hits, sizeof *hits, count));
        for (uint32_t i = 0; i < count; i++) {
            emerge_hit expected = walk(land, &rays[i]);
            assert_near(hits[i].distance, expected.distance, 0);
            assert_near(hits[i].transmission, exp2f(-expected.transmission * land->desc.muffling),
                        1e-6);
        }
    }
    emerge_world_destroy(world);
}

static void rays_equal_a_walk_from_cell_to_cell(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (uint32_t number = 0; number < LEVELS; number++) {
        level land = random_level(number, &seed);
        for (uint32_t path = EMERGE_VECTOR_SCALAR; path <= EMERGE_VECTOR_NEON; path++) {
            compare(&land, path, &seed);
        }
        free(land.heights);
    }
}

TESTS(cmocka_unit_test(rays_equal_a_walk_from_cell_to_cell))
