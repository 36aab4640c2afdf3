#include "support/fort/fort.h"
#include "support/ground.h"

enum role {
    LOCKED_DOOR,
    JAMMED_OUT,
    FALLER,
    OPEN_DOOR,
    WADER
};

enum {
    MUD = 3,
    FLAMES = 5,
    HEAVY = 2 // a kind of walker
};

// A wall parts the court into west and east, and two more cut it into three lanes.
static void build_lanes(emerge_world *world) {
    build_wall_along(world, CROSSINGS + 5, 0, FORT_COLUMNS);
    build_wall_along(world, CROSSINGS + 9, 0, FORT_COLUMNS);
    build_wall(world, 20, CROSSINGS, 15, EMERGE_FULL_WALL);
}

static emerge_id add_ladder(emerge_world *world, uint32_t column) {
    emerge_link_desc desc;
    build_wall(world, column, CROSSINGS, 5, EMERGE_FULL_WALL);
    emerge_id link = add_link(world, action_named(world, "Climb"),
                              (emerge_vec3){(float)column - 1, CROSSINGS + 2.5F, 0},
                              (emerge_vec3){(float)column + 2, CROSSINGS + 2.5F, 0});
    OK(emerge_link_get(world, link, &desc, sizeof desc));
    desc.abilities = CLIMBING;
    desc.user_data = 11;
    desc.cost = 1.5F;
    OK(emerge_link_set(world, link, &desc));
    return link;
}

static void add_broken_drop(emerge_world *world) {
    emerge_link_desc desc;
    OK(emerge_link_get(world, add_ladder(world, 30), &desc, sizeof desc));
    desc.from.y = desc.to.y = CROSSINGS + 4;
    desc.enabled = 0;
    desc.both_ways = 0;
    desc.capacity = 3;
    OK(emerge_link_create(world, &desc, NULL));
}

static emerge_id add_climber(emerge_world *world, const char *tree, float x, float goal) {
    emerge_id agent = set_goal(world, add_busy(world, tree, x, CROSSINGS + 2.5F), goal, 2.5F);
    OK(emerge_agent_set_abilities(world, agent, CLIMBING));
    return agent;
}

// It stands in the middle of a wall of three cells.
static emerge_id add_gate(emerge_world *world, uint32_t column, uint32_t row, uint32_t state) {
    emerge_door_desc desc;
    emerge_id door;
    build_wall(world, column, row - 1, 1, EMERGE_FULL_WALL);
    build_wall(world, column, row + 1, 1, EMERGE_FULL_WALL);
    emerge_door_desc_init(&desc, sizeof desc);
    desc.state = state;
    desc.abilities = state == EMERGE_DOOR_OPEN ? CLIMBING : 0;
    desc.key = KEY;
    desc.user_data = 12;
    desc.action = action_named(world, "Open");
    desc.left = (emerge_vec3){(float)column + 0.5F, (float)row, 0};
    desc.right = (emerge_vec3){(float)column + 0.5F, (float)row + 1, 0};
    desc.height = 2.5F;
    desc.transmission = 0.5F;
    desc.cost = 0.5F;
    OK(emerge_door_create(world, &desc, &door));
    return door;
}

static void add_areas(emerge_world *world) {
    emerge_volume_desc desc;
    emerge_id fire = add_volume(world, 32, CROSSINGS + 12, 1.25F, FLAMES);
    OK(emerge_volume_get(world, fire, &desc, sizeof desc));
    desc.user_data = 13;
    desc.height = 4;
    OK(emerge_volume_set(world, fire, &desc));
    OK(emerge_level_paint(world, 26, CROSSINGS + 11, 3, 3, MUD));
    OK(emerge_set_area_cost(world, 0, MUD, 0.5F));
    OK(emerge_set_area_cost(world, HEAVY, MUD, 6));
    OK(emerge_set_area_cost(world, HEAVY, FLAMES, EMERGE_IMPASSABLE));
}

static emerge_id add_wader(emerge_world *world) {
    emerge_agent_desc desc;
    emerge_id agent = add_busy(world, "Amble", 22, CROSSINGS + 12.5F);
    OK(emerge_agent_get(world, agent, &desc, sizeof desc));
    desc.walker_kind = HEAVY;
    OK(emerge_agent_set(world, agent, &desc));
    return set_goal(world, agent, 38, CROSSINGS + 12.5F);
}

static void send_off(emerge_world *world, emerge_id *cast) {
    emerge_id squad;
    OK(emerge_hivemind_create(world, NULL, &squad));
    expect_end(world, add_climber(world, "Travel", 8.8F, 14), 4, 5.5);
    expect_end(world, add_climber(world, "Travel", 7, 14), 6, 9);
    add_climber(world, "Amble", 1, 14);
    cast[FALLER] = expect_end(world, add_climber(world, "Shun", 28.8F, 34), 3.5, 4.5);
    set_goal(world, add_due(world, "Travel", 9.5F, CROSSINGS + 7.5F, 4.6), 12, CROSSINGS + 7.5F);
    cast[JAMMED_OUT] = add_due(world, "Shun", 29.5F, CROSSINGS + 7.5F, 4);
    set_goal(world, cast[JAMMED_OUT], 33, CROSSINGS + 7.5F);
    emerge_id keyless = add_busy(world, "Amble", 9.5F, CROSSINGS + 11.5F);
    set_goal(world, enlist(world, squad, keyless), 13, CROSSINGS + 11.5F);
    cast[WADER] = enlist(world, squad, add_wader(world));
}

void cue_crossings(emerge_world *world, uint32_t moment, emerge_id *cast) {
    if (moment == OPENING) {
        build_lanes(world);
        add_ladder(world, 10);
        add_broken_drop(world);
        add_gate(world, 10, CROSSINGS + 7, EMERGE_DOOR_SHUT);
        add_gate(world, 30, CROSSINGS + 7, EMERGE_DOOR_SHUT);
        cast[OPEN_DOOR] = add_gate(world, 36, CROSSINGS + 7, EMERGE_DOOR_OPEN);
        cast[LOCKED_DOOR] = add_gate(world, 10, CROSSINGS + 11, EMERGE_DOOR_LOCKED);
        add_areas(world);
    } else if (moment == LAST_SECOND) {
        send_off(world, cast);
        OK(emerge_door_set_state(world, cast[OPEN_DOOR], EMERGE_DOOR_SHUT));
        add_sight(world, add_agent(world, 34, CROSSINGS + 8, EMERGE_NONE), 0);
    } else if (moment == LAST_HALF_SECOND) {
        OK(emerge_ticket_finish(world, intent_of(world, cast[JAMMED_OUT]).ticket, 0));
        OK(emerge_ticket_finish(world, intent_of(world, cast[FALLER]).ticket, 0));
    } else if (moment == LAST_TICK) {
        OK(emerge_volume_destroy(world, add_volume(world, 35, CROSSINGS + 14, 1, MUD)));
    } else if (moment == SAVING) {
        OK(emerge_level_paint(world, 36, CROSSINGS + 10, 2, 1, FLAMES));
        OK(emerge_agent_set_abilities(world, cast[WADER], KEY));
        OK(emerge_door_belief_plant(world, cast[WADER], cast[LOCKED_DOOR], EMERGE_DOOR_OPEN));
    }
}
