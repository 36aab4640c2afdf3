#include "support/fort/fort.h"

enum role {
    SNAGGED
};

static emerge_id add_walker(emerge_world *world, const char *tree, float x, float y, float goal) {
    emerge_id agent = set_goal(world, add_agent(world, x, y, tree_named(world, tree)), goal, y);
    OK(emerge_proximity_create(world, agent, NULL, NULL));
    return agent;
}

// The corridor is the court's first row, and the two meet in it.
static void add_jam(emerge_world *world) {
    build_wall_along(world, CROWDS + 1, 0, 12);
    add_walker(world, "Amble", 1, CROWDS + 0.5F, 8);
    add_walker(world, "Amble", 5, CROWDS + 0.5F, 0.5F);
}

// The bystanders stand in a hook, so that the way round them turns back.
static void add_passing(emerge_world *world) {
    static const float places[][2] = {{6, -0.8F},   {6, 0},        {6, 0.8F},    {5.3F, 1.3F},
                                      {4.5F, 1.3F}, {5.3F, -1.3F}, {4.5F, -1.3F}};
    for (uint32_t i = 0; i < COUNT_OF(places); i++) {
        add_body(world, places[i][0], CROWDS + 7 + places[i][1], 0);
    }
    expect_end(world, add_walker(world, "Amble", 5, CROWDS + 7, 10), 0, EVENTUALLY);
}

static void add_gathering(emerge_world *world) {
    for (uint32_t i = 0; i < 3; i++) {
        add_walker(world, "Gather", 19 - (float)i, CROWDS + 7, 20);
    }
}

// The goal is walled in.
static void add_hopeless(emerge_world *world) {
    build_wall_along(world, CROWDS + 12, 37, 3);
    build_wall(world, 37, CROWDS + 13, 2, EMERGE_FULL_WALL);
    set_goal(world, add_busy(world, "Approach", 28, CROWDS + 13), 39, CROWDS + 14);
    set_goal(world, add_due(world, "MakeDo", 28, CROWDS + 11, 4.1), 39, CROWDS + 14);
}

void cue_crowds(emerge_world *world, uint32_t moment, emerge_id *cast) {
    if (moment == OPENING) {
        add_jam(world);
        add_gathering(world);
    } else if (moment == LAST_SECOND - 5) {
        cast[SNAGGED] = add_walker(world, "Amble", 2, CROWDS + 13, 8);
        expect_end(world, cast[SNAGGED], 0, EVENTUALLY);
    } else if (moment == LAST_SECOND) {
        add_hopeless(world);
    } else if (moment == LAST_HALF_SECOND) {
        add_passing(world);
    }
    if (cast[SNAGGED]) {
        place(world, cast[SNAGGED], 2, CROWDS + 13);
    }
}

void stage_detour(emerge_world *world) {
    emerge_vec3 path[EMERGE_MAX_PATH];
    uint32_t corners = 0;
    load_floor(world, 16, 4);
    build_wall_along(world, 1, 2, 10);
    add_body(world, 6, 0.5F, 0);
    emerge_id walker = expect_end(world, add_walker(world, "Amble", 4, 0.5F, 14), 0, EVENTUALLY);
    while (corners < 2) {
        assert_true(stats_of(world).time < 10);
        step_sample(world);
        OK(emerge_get_path(world, walker, path, COUNT_OF(path), &corners));
    }
}
