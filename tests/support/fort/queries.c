#include "support/fort/fort.h"

enum role {
    FOE,
    COVER,
    LISTENER
};

static emerge_id add_hunter(emerge_world *world, const char *tree, emerge_id foe, float y) {
    emerge_id agent = set_handle(world, add_busy(world, tree, 6, y), "body", foe);
    OK(emerge_agent_set_always_known(world, agent, foe, 1));
    return agent;
}

// Returns the last.
static emerge_id add_cover_points(emerge_world *world) {
    emerge_id spot = EMERGE_NONE;
    emerge_spot_desc desc;
    emerge_spot_desc_init(&desc, sizeof desc);
    desc.forward = (emerge_vec3){1, 0, 0};
    desc.tags = CRATE;
    desc.height = 1.25F;
    desc.length = 2;
    for (uint32_t i = 0; i < 3; i++) {
        desc.position = (emerge_vec3){9.5F, QUERIES + 4 + 3 * (float)i, 0};
        OK(emerge_spot_create(world, &desc, &spot));
    }
    build_wall(world, 10, QUERIES + 3, 9, 1.25F);
    return spot;
}

// Returns its maker.
static emerge_id clatter(emerge_world *world, float x, float y) {
    emerge_sound sound = {.maker = add_body(world, x, y, 0),
                          .tags = CLATTER,
                          .position = {x, y, 0},
                          .loudness = 14,
                          .names_maker = 1};
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    return sound.maker;
}

static void cut_budget(emerge_world *world) {
    emerge_budget budget;
    OK(emerge_get_budget(world, &budget, sizeof budget));
    budget.cover_tests = 2;
    budget.sound_nodes = 1;
    budget.search_rays = 500;
    OK(emerge_set_budget(world, &budget));
}

void cue_queries(emerge_world *world, uint32_t moment, emerge_id *cast) {
    if (moment == OPENING) {
        cast[FOE] = add_intruder(world, 17, QUERIES + 7);
        cast[COVER] = add_cover_points(world);
        build_wall(world, 30, QUERIES, 9, EMERGE_FULL_WALL);
    } else if (moment == LAST_SECOND) {
        expect_end(world, add_hunter(world, "HoldGround", cast[FOE], QUERIES + 2), 4, 4.6);
        expect_end(world, add_hunter(world, "HoldCover", cast[FOE], QUERIES + 7), 4, 4.6);
        add_due(world, "HoldPost", 8, QUERIES + 4, 4.2);
        emerge_id wary =
            add_hunter(world, "MindFlank", add_intruder(world, 3, QUERIES + 13), QUERIES + 10);
        set_handle(world, expect_end(world, wary, 4, 4.6), "spot", cast[COVER]);
        cast[LISTENER] = add_due(world, "Learn", 28, QUERIES + 6, 3.2);
        set_handle(world, cast[LISTENER], "body", EMERGE_NONE);
        OK(emerge_hearing_create(world, cast[LISTENER], NULL, NULL));
    } else if (moment == LAST_TICK - 1) {
        clatter(world, 32, QUERIES + 7);
    } else if (moment == LAST_TICK) {
        cut_budget(world);
        add_hunter(world, "Ambush", cast[FOE], QUERIES + 9);
        add_hunter(world, "PickCover", cast[FOE], QUERIES + 11);
        add_hunter(world, "PickFoe", cast[FOE], QUERIES + 13);
        clatter(world, 32, QUERIES + 5);
        set_handle(world, cast[LISTENER], "body", clatter(world, 34, QUERIES + 6));
    }
}
