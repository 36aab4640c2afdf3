#include "support/fort/fort.h"

enum {
    SIDE = 288, // Paths are planned in legs on a level of this size.
    MUD = 3
};

static emerge_id add_trekker(emerge_world *world, float x, float y, float goal_x, float goal_y) {
    emerge_id agent = add_busy(world, "Dash", x, y);
    OK(emerge_agent_set_max_speed(world, agent, 40));
    return set_goal(world, agent, goal_x, goal_y);
}

static void set_path_budget(emerge_world *world, uint32_t nodes) {
    emerge_budget budget;
    OK(emerge_get_budget(world, &budget, sizeof budget));
    budget.path_nodes = nodes;
    OK(emerge_set_budget(world, &budget));
}

static void play_on(emerge_world *world, uint32_t steps) {
    for (uint32_t i = 0; i < steps; i++) {
        step_sample(world);
    }
}

// Mud is dear to this agent alone, so only its search is weighted.
static void add_wader(emerge_world *world) {
    emerge_agent_desc desc;
    emerge_id agent = add_trekker(world, 20, 5, 260, 90);
    OK(emerge_level_paint(world, 30, 0, 60, 100, MUD));
    OK(emerge_set_area_cost(world, 1, MUD, 4));
    OK(emerge_agent_get(world, agent, &desc, sizeof desc));
    desc.walker_kind = 1;
    OK(emerge_agent_set(world, agent, &desc));
}

static emerge_status hit_nothing(void *context, const emerge_ray *rays, uint32_t ray_size,
                                 emerge_hit *hits, uint32_t hit_size, uint32_t count) {
    (void)context;
    (void)rays;
    (void)ray_size;
    (void)hits;
    (void)hit_size;
    (void)count;
    return EMERGE_OK;
}

// Only with a host's rays do friends remember that nothing stands between them.
static void play_with_backend(emerge_world *world) {
    const emerge_raycast_backend backend = {.size = sizeof backend, .cast = hit_nothing};
    for (uint32_t i = 0; i < 2; i++) {
        OK(emerge_proximity_create(world, add_trekker(world, 5, 150 + (float)i, 15, 150), NULL,
                                   NULL));
    }
    OK(emerge_set_raycast_backend(world, &backend));
    step_sample(world);
    OK(emerge_set_raycast_backend(world, NULL));
}

void stage_treks(emerge_world *world) {
    load_floor(world, SIDE, SIDE);
    build_wall_along(world, 100, 0, 200);
    build_wall_along(world, 200, 88, 200);
    build_wall_along(world, 283, 283, 5);
    build_wall(world, 283, 284, 4, EMERGE_FULL_WALL);
    add_trekker(world, 5, 50, 270, 280);
    set_goal(world, add_due(world, "MakeDo", 270, 286, 2.1), 286, 286);
    play_on(world, 5);
    set_path_budget(world, 3000);
    add_wader(world);
    add_trekker(world, 150, 95, 150, 205);
    add_trekker(world, 250, 195, 250, 205);
    play_on(world, 5);
    OK(emerge_level_set_height(world, 199, 100, 0)); // The paused searches keep the old walls.
    play_with_backend(world);
    OK(emerge_level_set_height(world, 198, 100, 0));
    assert_true(stats_of(world).path_delay > 0);
}
