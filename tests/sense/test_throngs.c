// Proximity among bodies that stand close together, beside a look at every one of them.
#include "support/scenery.h"

#include <math.h>

enum {
    BODIES = 400,
    FEELERS = 40,
    SIDE = 40,
    KNOWN = 6 // bodies that a feeler has been told of, or has a rule about
};

#define CELL 0.125F

typedef struct feeler {
    emerge_proximity_desc desc;
    bool pardons[BODIES];
    bool likes_team_2;
} feeler;

typedef struct throng {
    emerge_id ids[BODIES];
    emerge_body_desc bodies[BODIES];
    feeler feelers[BODIES]; // for the agents among them
} throng;

static bool is_feeler(uint32_t index) {
    return index % (BODIES / FEELERS) == 0;
}

// Thin walls, so that many who are near are out of reach.
static void build_walls(emerge_world *world, uint64_t *seed) {
    float heights[SIDE * SIDE];
    uint32_t density = 15 * random_below(seed, 3);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        heights[i] = random_below(seed, 100) < density ? 3 : 0;
    }
    emerge_level_desc level;
    OK(emerge_level_desc_init(&level, sizeof level));
    level.columns = SIDE;
    level.rows = SIDE;
    level.cell_size = CELL;
    OK(emerge_level_load(world, &level, heights));
}

static emerge_body_desc random_body(emerge_world *world, uint64_t *seed, float width) {
    emerge_body_desc body;
    OK(emerge_body_desc_init(&body, sizeof body));
    body.position.x = 2.55F + random_between(seed, -width, width) / 2;
    body.position.y = 2.55F + random_between(seed, -width, width) / 2;
    body.position.z = random_below(seed, 3) ? 0 : random_between(seed, 0, 9);
    body.radius = random_below(seed, 100) ? random_between(seed, 0.01F, 0.6F) : 5;
    body.team = random_below(seed, 3);
    body.apparent_team = random_below(seed, 9) ? EMERGE_OWN_TEAM : EMERGE_UNKNOWN_TEAM;
    body.hidden_from = random_below(seed, 9) ? 0 : EMERGE_SENSE_PROXIMITY;
    return body;
}

static void teach(emerge_world *world, throng *all, uint32_t index, uint64_t *seed) {
    emerge_id agent = all->ids[index];
    feeler *mind = &all->feelers[index];
    *mind = (feeler){.likes_team_2 = random_below(seed, 4) == 0};
    OK(emerge_proximity_desc_init(&mind->desc, sizeof mind->desc));
    mind->desc.range = random_between(seed, 0, 2);
    mind->desc.max_neighbours = 1 + random_below(seed, EMERGE_MAX_NEIGHBOURS);
    mind->desc.feels_unnoticed_foes = random_below(seed, 4) == 0;
    OK(emerge_proximity_create(world, agent, &mind->desc, NULL));
    if (mind->likes_team_2) {
        OK(emerge_agent_set_team_attitude(world, agent, 2, EMERGE_ATTITUDE_NEUTRAL));
    }
    for (uint32_t i = 0; i < KNOWN; i++) {
        uint32_t other = 1 + 2 * random_below(seed, 30);
        emerge_belief told = {.body = all->ids[other], .awareness = 1};
        mind->pardons[other] |= i % 2 == 0;
        OK(i % 2 ? emerge_belief_plant(world, agent, &told, sizeof told)
                 : emerge_agent_set_attitude(world, agent, told.body, EMERGE_ATTITUDE_FRIEND));
    }
}

static void gather(emerge_world *world, throng *all, uint64_t *seed, float width) {
    for (uint32_t i = 0; i < BODIES; i++) {
        all->bodies[i] = random_body(world, seed, width);
        all->ids[i] = is_feeler(i) ? add_agent(world, 0, 0, EMERGE_NONE) : add_body(world, 0, 0, 0);
        OK(emerge_body_set(world, all->ids[i], &all->bodies[i]));
    }
    for (uint32_t i = 0; i < BODIES; i += BODIES / FEELERS) {
        teach(world, all, i, seed);
    }
}

static bool is_behind_wall(emerge_world *world, const emerge_body_desc *self,
                           const emerge_body_desc *other) {
    emerge_ray ray = {.origin = self->position, .channel = EMERGE_CHANNEL_MOVEMENT};
    ray.origin.z += self->height / 2;
    float x = other->position.x - ray.origin.x;
    float y = other->position.y - ray.origin.y;
    float z = other->position.z + other->height / 2 - ray.origin.z;
    ray.length = sqrtf(x * x + y * y + z * z);
    if (ray.length == 0) { // On the very same point, only a wall round both parts them.
        ray.length = 1e-6F;
        z = ray.length;
    }
    emerge_hit hit;
    ray.direction = (emerge_vec3){x / ray.length, y / ray.length, z / ray.length};
    OK(emerge_cast_rays(world, &ray, sizeof ray, &hit, sizeof hit, 1));
    return hit.distance < ray.length;
}

// Infinite if the agent cannot feel the other.
static float gap_to(emerge_world *world, const throng *all, uint32_t agent, uint32_t index) {
    const feeler *mind = &all->feelers[agent];
    const emerge_body_desc *self = &all->bodies[agent];
    const emerge_body_desc *other = &all->bodies[index];
    float gap = vec2_distance(vec2_of(other->position), vec2_of(self->position)) - other->radius;
    bool is_foe = other->team != self->team && other->apparent_team == EMERGE_OWN_TEAM &&
                  !(other->team == 2 && mind->likes_team_2);
    bool is_felt = index != agent && !other->hidden_from &&
                   gap <= mind->desc.range + self->radius &&
                   other->position.z <= self->position.z + self->height &&
                   other->position.z + other->height >= self->position.z + self->height / 4 &&
                   (!is_foe || mind->pardons[index] || mind->desc.feels_unnoticed_foes);
    return is_felt && !is_behind_wall(world, self, other) ? greater(gap, 0) : INFINITY;
}

static uint32_t nearest(const float *gaps) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < BODIES; i++) {
        best = gaps[i] < gaps[best] ? i : best;
    }
    return best;
}

static uint32_t check_neighbours(emerge_world *world, const throng *all, uint32_t agent) {
    emerge_neighbour felt[EMERGE_MAX_NEIGHBOURS];
    float gaps[BODIES];
    uint32_t count;
    OK(emerge_get_neighbours(world, all->ids[agent], felt, sizeof *felt, COUNT_OF(felt), &count));
    for (uint32_t i = 0; i < BODIES; i++) {
        gaps[i] = gap_to(world, all, agent, i);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t next = nearest(gaps);
        assert_true(gaps[next] < INFINITY && felt[i].radius == all->bodies[next].radius);
        gaps[next] = INFINITY;
    }
    assert_true(count == all->feelers[agent].desc.max_neighbours || isinf(gaps[nearest(gaps)]));
    return count;
}

static void each_feels_the_nearest_that_it_may(void **state) {
    static throng all;
    const float widths[] = {0, 0.3F, 1.5F, 4.5F};
    uint32_t felt = 0;
    (void)state;
    for (uint64_t round = 0; round < 24; round++) {
        uint64_t seed = round;
        emerge_world *world = new_world(round, 1 + (uint32_t)round % 3);
        build_walls(world, &seed);
        gather(world, &all, &seed, widths[round % COUNT_OF(widths)]);
        run_ticks(world, 1, 0.1F);
        for (uint32_t i = 0; i < BODIES; i += BODIES / FEELERS) {
            felt += check_neighbours(world, &all, i);
        }
        emerge_world_destroy(world);
    }
    assert_true(felt > 3000);
}

static void unnoticed_foes_crowd_out_no_friend(void **state) {
    emerge_world *world = *state;
    emerge_neighbour felt[EMERGE_MAX_NEIGHBOURS];
    uint32_t count;
    for (uint32_t i = 0; i < 2000; i++) {
        set_team(world, add_body(world, 0, 0, 0), 1);
    }
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    add_body(world, 2, 0, 0);
    OK(emerge_proximity_create(world, agent, NULL, NULL));
    run_ticks(world, 1, 0.1F);
    OK(emerge_get_neighbours(world, agent, felt, sizeof *felt, COUNT_OF(felt), &count));
    assert_true(count == 1 && felt[0].position.x == 2);
}

static void one_inside_a_wall_feels_no_one_and_casts_no_ray(void **state) {
    emerge_world *world = *state;
    uint32_t count;
    load_rows(world, "@.\n");
    emerge_id agent = add_agent(world, 0.5F, 0.5F, EMERGE_NONE);
    add_body(world, 0.5F, 0.5F, 0);
    add_body(world, 1.5F, 0.5F, 0);
    OK(emerge_proximity_create(world, agent, NULL, NULL));
    run_ticks(world, 1, 0.1F);
    OK(emerge_get_neighbours(world, agent, NULL, sizeof(emerge_neighbour), 0, &count));
    assert_true(count == 0 && stats_of(world).rays == 0);
}

TESTS(cmocka_unit_test(each_feels_the_nearest_that_it_may),
      WORLD_TEST(unnoticed_foes_crowd_out_no_friend),
      WORLD_TEST(one_inside_a_wall_feels_no_one_and_casts_no_ray))
