#include "support/fort/fort.h"
#include "support/ground.h"

enum role {
    RUNNER,
    FALLEN,
    CALLER,
    FIRST_LOST,
    LOST = 5
};

static emerge_id add_squad(emerge_world *world) {
    emerge_id squad;
    OK(emerge_hivemind_spawn(world, "Hunters", &squad));
    return squad;
}

static emerge_id add_member(emerge_world *world, emerge_id squad, const char *tree, float y) {
    return enlist(world, squad, add_agent(world, 2, y, tree_named(world, tree)));
}

// The news passes a relay, from which it takes three seconds to reach the last squad.
static void add_listeners(emerge_world *world, emerge_id squad, emerge_id foe) {
    emerge_id relay;
    emerge_id reserve;
    OK(emerge_hivemind_spawn(world, "Listeners", &relay));
    OK(emerge_hivemind_spawn(world, "Listeners", &reserve));
    OK(emerge_hivemind_connect(world, squad, relay, 0.5F));
    OK(emerge_hivemind_connect(world, relay, reserve, 3));
    emerge_id listener = expect_end(world, add_busy(world, "Learn", 38, MANHUNT + 2), 3.5, 4.2);
    enlist(world, reserve, set_handle(world, listener, "body", foe));
}

// The search spreads over a ladder that only one member can climb.
static void add_hunters(emerge_world *world, emerge_id *cast) {
    emerge_link_desc ladder;
    emerge_id post;
    emerge_id squad = add_squad(world);
    emerge_id link = add_link(world, action_named(world, "Climb"),
                              (emerge_vec3){11, MANHUNT + 4, 0}, (emerge_vec3){14, MANHUNT + 4, 0});
    OK(emerge_link_get(world, link, &ladder, sizeof ladder));
    ladder.abilities = CLIMBING;
    OK(emerge_link_set(world, link, &ladder));
    build_wall(world, 12, MANHUNT, 15, EMERGE_FULL_WALL);
    cast[CALLER] = add_member(world, squad, "CallForHelp", MANHUNT + 7);
    add_sight(world, cast[CALLER], 0);
    add_member(world, squad, "Comb", MANHUNT + 3);
    cast[FALLEN] = add_member(world, squad, "CombFromPost", MANHUNT + 5);
    OK(emerge_spot_create(world, NULL, &post));
    OK(emerge_agent_set_abilities(world, set_handle(world, cast[FALLEN], "spot", post), CLIMBING));
    add_member(world, squad, "Comb", MANHUNT + 9);
    cast[RUNNER] = add_intruder(world, 8, MANHUNT + 7);
    for (uint32_t i = 0; i < LOST; i++) {
        cast[FIRST_LOST + i] = add_intruder(world, 11, MANHUNT + 2 + (float)i);
    }
    add_listeners(world, squad, cast[RUNNER]);
}

void cue_manhunt(emerge_world *world, uint32_t moment, emerge_id *cast) {
    if (moment == OPENING) {
        add_hunters(world, cast);
    } else if (moment >= 2 && moment < 2 + LOST) {
        place(world, cast[FIRST_LOST + moment - 2], 30, MANHUNT + 14);
    } else if (moment == SAVING) {
        OK(emerge_body_destroy(world, cast[FALLEN]));
        OK(emerge_agent_suspend(world, cast[CALLER], 1)); // Its clean-up raises an alarm.
    }
    place(world, cast[RUNNER], 8, MANHUNT + 7 + 0.1F * (float)moment);
}
