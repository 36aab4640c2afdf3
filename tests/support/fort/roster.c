#include "support/fort/fort.h"
#include "support/ground.h"

enum role {
    TRAVELLER,
    THINKER
};

// The host overrides a field, a sense's field, a tag and an entry of the archetype.
static emerge_id add_traveller(emerge_world *world) {
    emerge_sight_desc sight;
    emerge_id agent = expect_end(world, spawn_at(world, "Sentry", 2, ROSTER + 7), 3.85, 4.45);
    emerge_id crate = add_body(world, 9, ROSTER + 8, CRATE);
    emerge_id door = add_door(world, action_named(world, "Open"), (emerge_vec3){30, ROSTER + 1, 0},
                              (emerge_vec3){30, ROSTER + 2, 0}, EMERGE_DOOR_SHUT);
    OK(emerge_agent_set_max_speed(world, agent, 2.5F));
    OK(emerge_body_set_tags(world, agent, SEARCHED | BROKEN));
    OK(emerge_sight_get(world, agent, &sight, sizeof sight));
    sight.range = 11;
    OK(emerge_sight_set(world, agent, &sight));
    OK(emerge_set_real(world, agent, "pay", 7));
    OK(emerge_agent_mark(world, agent, crate, SEARCHED, 20, 0));
    OK(emerge_agent_set_always_known(world, agent, add_body(world, 39, ROSTER + 14, 0), 1));
    OK(emerge_door_belief_plant(world, agent, door, EMERGE_DOOR_LOCKED));
    return set_goal(world, set_handle(world, agent, "body", crate), 20, ROSTER + 7);
}

emerge_id find_traveller(emerge_world *world) {
    emerge_id garrison;
    emerge_id member;
    OK(emerge_hivemind_find(world, "Garrison", &garrison));
    OK(emerge_get_members(world, garrison, &member, 1, &(uint32_t){0}));
    return member;
}

// One tree sleeps until its timer is due, and the last two agents are dormant.
static void add_idlers(emerge_world *world) {
    add_due(world, "Rest", 20, ROSTER + 13, 4.1);
    add_agent(world, 22, ROSTER + 13, tree_named(world, "Idle"));
    add_agent(world, 24, ROSTER + 13, EMERGE_NONE);
}

void cue_roster(emerge_world *world, uint32_t moment, emerge_id *cast) {
    if (moment == LAST_SECOND) {
        cast[TRAVELLER] = add_traveller(world);
        cast[THINKER] = add_due(world, "Told", 26, ROSTER + 13, 3.1);
        OK(emerge_agent_set_think_interval(world, cast[THINKER], 30));
        add_idlers(world);
    } else if (moment == LAST_HALF_SECOND) {
        emerge_sound blow = {.tags = CLATTER, .position = {4, ROSTER + 3, 0}, .loudness = 9};
        OK(emerge_report_damage(world, cast[TRAVELLER], &blow, sizeof blow));
    } else if (moment == SAVING) {
        emerge_id reserved;
        OK(emerge_agent_reserve(world, &reserved));
        OK(emerge_set_string(world, cast[THINKER], "word", "wake"));
    }
}
