// Every vector path against brute force: each ray against each side of each cell and each body.
#include "support/scenery.h"

#include <math.h>
#include <string.h>

enum {
    SIDE = 20,
    LOOKERS = 5,
    MOST_BODIES = EMERGE_MAX_CONE_BODIES,
    ROWS = 3
};

typedef struct scene {
    uint64_t random;
    emerge_world *world;
    emerge_level_desc level;
    float heights[SIDE * SIDE];
    emerge_id ids[MOST_BODIES]; // the lookers first
    emerge_body_desc bodies[MOST_BODIES];
    uint32_t body_count;
    emerge_cone_desc cones[LOOKERS];
    uint32_t bins[LOOKERS];
    emerge_affinity rows[ROWS];
} scene;

// What the scenes turned out to cover.
typedef struct coverage {
    uint32_t met;
    uint32_t walled;
    uint32_t crossing_zero;
    uint32_t from_inside_a_body;
} coverage;

static bool chance(scene *s, uint32_t percent) {
    return random_below(&s->random, 100) < percent;
}

static float random_height(scene *s) {
    static const float heights[] = {0.5F, 1, 1.25F, 2.5F, EMERGE_FULL_WALL, EMERGE_FULL_WALL};
    return heights[random_below(&s->random, COUNT_OF(heights))];
}

// Often exactly on a grid line, where rounding matters most.
static float random_coordinate(scene *s, float origin, float spread) {
    float cells = SIDE / 2.0F + random_between(&s->random, -spread, spread);
    return origin + (chance(s, 15) ? floorf(cells) : cells) * s->level.cell_size;
}

static void describe_body(scene *s, emerge_body_desc *body, float spread) {
    body->position.x = random_coordinate(s, s->level.origin.x, spread);
    body->position.y = random_coordinate(s, s->level.origin.y, spread);
    body->position.z = chance(s, 10) ? random_between(&s->random, 0, 8) : 0;
    body->forward = (emerge_vec3){random_between(&s->random, -1, 1.5F),
                                  chance(s, 20) ? 0 : random_between(&s->random, -1, 1), 0};
    body->radius = random_between(&s->random, 0.02F, chance(s, 5) ? 6 : 0.7F);
    body->stance = random_below(&s->random, 3);
    body->tags = random_bits(&s->random) & UINT64_C(0x8000000100000003);
    body->hidden_from = chance(s, 10) ? random_below(&s->random, 16) : 0;
    body->visibility = chance(s, 15) ? (float)random_below(&s->random, 4) / 4 : 1;
}

static void add_looker(scene *s, uint32_t i) {
    static const uint32_t bins[] = {360, 360, 64, 72, 1440};
    static const float degrees[] = {0.1F, 45, 120, 179, 180, 181, 240, 357, 360};
    emerge_world *world = s->world;
    emerge_agent_desc desc;
    OK(emerge_agent_desc_init(&desc, sizeof desc));
    desc.heading_bins = s->bins[i] = bins[random_below(&s->random, COUNT_OF(bins))];
    OK(emerge_agent_create(world, &desc, &s->ids[i]));
    s->cones[i] = cone_of(random_between(&s->random, 0.5F, 25) * s->level.cell_size,
                          degrees[random_below(&s->random, COUNT_OF(degrees))]);
    s->cones[i].tags = chance(s, 20) ? 3 : UINT64_MAX;
    OK(emerge_cone_create(world, s->ids[i], &s->cones[i], NULL));
    OK(emerge_agent_set_affinities(world, s->ids[i], s->rows, sizeof *s->rows, ROWS));
}

static void build(scene *s) {
    emerge_world *world = s->world;
    OK(emerge_level_desc_init(&s->level, sizeof s->level));
    s->level.columns = SIDE;
    s->level.rows = SIDE;
    s->level.cell_size = chance(s, 50) ? 1 : random_between(&s->random, 0.3F, 3);
    s->level.origin.x = chance(s, 50) ? 0 : random_between(&s->random, -5000, 5000);
    s->level.origin.y = chance(s, 50) ? 0 : random_between(&s->random, -30, 30);
    uint32_t density = random_below(&s->random, 25);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        bool continues = i > 0 && s->heights[i - 1] > 0 && chance(s, 50);
        s->heights[i] = continues ? s->heights[i - 1] : (chance(s, density) ? random_height(s) : 0);
    }
    OK(emerge_level_load(world, &s->level, s->heights));
    s->rows[0] = (emerge_affinity){.tags = 1 | UINT64_C(1) << 63, .without = 2, .value = 1.5F};
    s->rows[1] = (emerge_affinity){.tags = UINT64_C(1) << 32, .value = -40, .max_distance = 6};
    s->rows[2] = (emerge_affinity){.value = 0.25F, .min_distance = 3};
    bool is_herd = chance(s, 10);
    s->body_count = is_herd ? MOST_BODIES : LOOKERS + random_below(&s->random, 40);
    for (uint32_t i = 0; i < s->body_count; i++) {
        if (i < LOOKERS) {
            add_looker(s, i);
        } else {
            s->ids[i] = add_body(world, 0, 0, 0);
        }
        s->bodies[i] = body_of(world, s->ids[i]);
        describe_body(s, &s->bodies[i], is_herd ? 2 : 8.9F);
        OK(emerge_body_set(world, s->ids[i], &s->bodies[i]));
    }
}

static float height_at(const scene *s, int column, int row) {
    bool inside = column >= 0 && column < SIDE && row >= 0 && row < SIDE;
    return inside ? s->heights[row * SIDE + column] : EMERGE_FULL_WALL;
}

// Corners are (column, row) pairs, counter-clockwise as the eye must see them.
static float through_side(const scene *s, const emerge_cone_ray *ray, const int a[2],
                          const int b[2]) {
    float ax = s->level.origin.x + (float)a[0] * s->level.cell_size - ray->origin.x;
    float ay = s->level.origin.y + (float)a[1] * s->level.cell_size - ray->origin.y;
    float bx = s->level.origin.x + (float)b[0] * s->level.cell_size - ray->origin.x;
    float by = s->level.origin.y + (float)b[1] * s->level.cell_size - ray->origin.y;
    emerge_vec3 d = ray->direction;
    if (ax * by - ay * bx < 0 || ax * d.y - ay * d.x < 0 || d.x * by - d.y * bx < 0) {
        return INFINITY;
    }
    return a[0] == b[0] ? fabsf(ax) * (1 / fabsf(d.x)) : fabsf(ay) * (1 / fabsf(d.y));
}

static float reference_depth(const scene *s, const emerge_cone_ray *ray, float range) {
    static const int outward[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    float eye = ray->origin.z;
    if (height_at(s, (int)floorf((ray->origin.x - s->level.origin.x) / s->level.cell_size),
                  (int)floorf((ray->origin.y - s->level.origin.y) / s->level.cell_size)) > eye) {
        return 0;
    }
    float depth = range;
    for (int cell = 0; cell < (SIDE + 2) * (SIDE + 2); cell++) {
        int c = cell % (SIDE + 2) - 1;
        int r = cell / (SIDE + 2) - 1;
        const int corners[5][2] = {{c, r}, {c, r + 1}, {c + 1, r + 1}, {c + 1, r}, {c, r}};
        for (int side = 0; side < 4 && height_at(s, c, r) > eye; side++) {
            if (height_at(s, c + outward[side][0], r + outward[side][1]) <= eye) {
                depth = fminf(depth, through_side(s, ray, corners[side], corners[side + 1]));
            }
        }
    }
    return depth;
}

// By a ray through a level that has only the walls which the eye sees over.
static bool is_behind_low_wall(emerge_world *world, emerge_vec3 eye, emerge_vec3 point) {
    emerge_vec3 to = {point.x - eye.x, point.y - eye.y, point.z - eye.z};
    float length = sqrtf(to.x * to.x + to.y * to.y + to.z * to.z);
    float scale = 1 / length;
    emerge_ray ray = {
        .origin = eye, .direction = {to.x * scale, to.y * scale, to.z * scale}, .length = length};
    emerge_hit hit;
    OK(emerge_cast_rays(world, &ray, sizeof ray, &hit, sizeof hit, 1));
    return hit.distance < length;
}

typedef struct target {
    float x;
    float y;
    float radius;
    float affinity;
} target;

static float affinity_of(const scene *s, uint64_t tags, float distance) {
    float sum = 0;
    for (const emerge_affinity *row = s->rows; row < s->rows + ROWS; row++) {
        bool applies = (!row->tags || (row->tags & tags)) && !(row->without & tags) &&
                       distance >= row->min_distance &&
                       (row->max_distance == 0 || distance <= row->max_distance);
        sum += applies ? row->value : 0;
    }
    return sum;
}

static void list_targets(const scene *s, uint32_t looker, emerge_vec3 eye, target *targets) {
    static const float stances[] = {1, 0.5F, 0.2F};
    const emerge_cone_desc *cone = &s->cones[looker];
    float low[SIDE * SIDE];
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        low[i] = s->heights[i] <= eye.z ? s->heights[i] : 0;
    }
    emerge_world *world = new_world(0, 1);
    OK(emerge_level_load(world, &s->level, low));
    for (uint32_t i = 0; i < s->body_count; i++) {
        const emerge_body_desc *body = &s->bodies[i];
        emerge_vec3 point = body->position;
        point.z =
            fminf(fmaxf(eye.z, point.z), point.z + 0.9F * (body->height * stances[body->stance]));
        float x = point.x - eye.x;
        float y = point.y - eye.y;
        float distance = sqrtf(x * x + y * y);
        bool lit =
            body->visibility == 1 ||
            (body->visibility > 0 && distance - body->radius < cone->range * body->visibility);
        bool shown = i != looker && !(body->hidden_from & EMERGE_SENSE_CONE) && lit &&
                     fabsf(point.z - eye.z) <= cone->vertical_range &&
                     !(point.z < eye.z && is_behind_low_wall(world, eye, point));
        targets[i] = (target){x, y, shown ? body->radius : 0,
                              affinity_of(s, body->tags & cone->tags, distance)};
    }
    emerge_world_destroy(world);
}

static void check_ray(const scene *s, uint32_t looker, const emerge_cone_ray *ray,
                      const target *targets, coverage *covered) {
    float depth = reference_depth(s, ray, s->cones[looker].range);
    float score = 0;
    uint32_t met = 0;
    for (const target *body = targets; body < targets + s->body_count; body++) {
        float along = body->x * ray->direction.x + body->y * ray->direction.y;
        float aside = body->x * ray->direction.y - body->y * ray->direction.x;
        float beyond = along - fminf(fmaxf(along, 0), depth);
        if (beyond * beyond + aside * aside < body->radius * body->radius) {
            met = 1;
            score += body->affinity;
            covered->from_inside_a_body += along < 0;
        }
    }
    assert_memory_equal(&ray->depth, &depth, sizeof depth);
    assert_near(ray->score, fminf(fmaxf(score, -EMERGE_MAX_AFFINITY), EMERGE_MAX_AFFINITY), 0);
    assert_int_equal(ray->met, met);
    covered->met += met;
    covered->walled += depth > 0 && depth < s->cones[looker].range;
}

static void check_looker(const scene *s, uint32_t looker, coverage *covered) {
    static emerge_cone_ray rays[EMERGE_MAX_HEADING_BINS];
    emerge_world *world = s->world;
    uint32_t count = 0;
    OK(emerge_get_cone_rays(world, s->ids[looker], rays, sizeof *rays, COUNT_OF(rays), &count));
    double bin_angle = 2 * 3.141592653589793 / s->bins[looker];
    assert_near(count, fmax((double)s->cones[looker].field_of_view / bin_angle, 1), 0.51);
    emerge_vec3 forward = s->bodies[looker].forward;
    double middle = (rays[0].bin + count / 2.0) * bin_angle;
    assert_true(cos(middle - atan2((double)forward.y, (double)forward.x)) >= cos(0.51 * bin_angle));
    covered->crossing_zero += rays[count - 1].bin < rays[0].bin;
    target targets[MOST_BODIES];
    list_targets(s, looker, rays[0].origin, targets);
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(rays[i].bin, (rays[0].bin + i) % s->bins[looker]);
        check_ray(s, looker, &rays[i], targets, covered);
    }
}

static void edit_walls(scene *s) {
    emerge_world *world = s->world;
    for (int i = 0; i < 30; i++) {
        uint32_t cell = random_below(&s->random, SIDE * SIDE);
        s->heights[cell] = chance(s, 50) ? 0 : random_height(s);
        OK(emerge_level_set_height(world, cell % SIDE, cell / SIDE, s->heights[cell]));
    }
}

static uint64_t hash_of_best_headings(const scene *s) {
    emerge_world *world = s->world;
    uint64_t hash = 0;
    for (uint32_t looker = 0; looker < LOOKERS; looker++) {
        emerge_heading best;
        uint32_t words[sizeof best / sizeof(uint32_t)];
        OK(emerge_get_best_heading(world, s->ids[looker], &best, sizeof best));
        memcpy(words, &best, sizeof words);
        for (uint32_t i = 0; i < COUNT_OF(words); i++) {
            hash = (hash ^ words[i]) * 0x100000001b3;
        }
    }
    return hash;
}

// Returns the hash of the world and its best headings after both looks, or 0 if there is no such
// path.
static uint64_t run_scene(uint64_t seed, uint32_t path, coverage *covered) {
    static scene s;
    memset(&s, 0, sizeof s);
    s.random = seed;
    emerge_world_desc desc;
    emerge_world_desc_init(&desc, sizeof desc);
    desc.vector_path = path;
    if (emerge_world_create(&desc, &s.world) == EMERGE_ERROR_UNSUPPORTED) {
        return 0;
    }
    build(&s);
    for (int look = 0; look < 2; look++) {
        run_ticks(s.world, 1, 0.3F);
        for (uint32_t looker = 0; covered && looker < LOOKERS; looker++) {
            check_looker(&s, looker, covered);
        }
        edit_walls(&s);
    }
    uint64_t hash = hash_of(s.world) ^ hash_of_best_headings(&s);
    emerge_world_destroy(s.world);
    return hash;
}

static void equals_brute_force(uint32_t path) {
    coverage covered = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        if (!run_scene(seed + path * 1000, path, &covered)) {
            skip();
        }
    }
    assert_true(covered.met > 5000 && covered.walled > 5000);
    assert_true(covered.crossing_zero > 50 && covered.from_inside_a_body > 500);
}

static void scalar_equals_brute_force(void **state) {
    (void)state;
    equals_brute_force(EMERGE_VECTOR_SCALAR);
}

static void sse2_equals_brute_force(void **state) {
    (void)state;
    equals_brute_force(EMERGE_VECTOR_SSE2);
}

static void avx2_equals_brute_force(void **state) {
    (void)state;
    equals_brute_force(EMERGE_VECTOR_AVX2);
}

static void avx512_equals_brute_force(void **state) {
    (void)state;
    equals_brute_force(EMERGE_VECTOR_AVX512);
}

static void neon_equals_brute_force(void **state) {
    (void)state;
    equals_brute_force(EMERGE_VECTOR_NEON);
}

static void all_paths_leave_the_same_minds(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint64_t scalar = run_scene(seed, EMERGE_VECTOR_SCALAR, NULL);
        for (uint32_t path = EMERGE_VECTOR_SSE2; path <= EMERGE_VECTOR_NEON; path++) {
            uint64_t hash = run_scene(seed, path, NULL);
            assert_true(hash == scalar || hash == 0);
        }
    }
}

// The step from one wall up to the other ends at the eye, and is far above it.
static void an_eye_where_two_walls_meet_sees_away_from_them(void **state) {
    (void)state;
    static const float heights[] = {2, 0, 0, 0, 0, 3, 0, 0, 0, 0};
    emerge_world *world = new_world(0, 1);
    emerge_level_desc level;
    OK(emerge_level_desc_init(&level, sizeof level));
    level.columns = 5;
    level.rows = 2;
    OK(emerge_level_load(world, &level, heights));
    const emerge_id agent = add_agent(world, 1, 1, EMERGE_NONE);
    const emerge_cone_desc cone = cone_of(3, 20);
    OK(emerge_cone_create(world, agent, &cone, NULL));
    run_ticks(world, 1, 0.1F);
    emerge_cone_ray rays[32];
    uint32_t count;
    OK(emerge_get_cone_rays(world, agent, rays, sizeof *rays, COUNT_OF(rays), &count));
    assert_int_equal(count, 20);
    for (uint32_t i = 0; i < count; i++) {
        assert_near(rays[i].depth, 3, 0);
    }
    emerge_world_destroy(world);
}

TESTS(cmocka_unit_test(an_eye_where_two_walls_meet_sees_away_from_them),
      cmocka_unit_test(scalar_equals_brute_force), cmocka_unit_test(sse2_equals_brute_force),
      cmocka_unit_test(avx2_equals_brute_force), cmocka_unit_test(neon_equals_brute_force),
      cmocka_unit_test(avx512_equals_brute_force), cmocka_unit_test(all_paths_leave_the_same_minds))
