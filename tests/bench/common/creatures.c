#include "bench/common/creatures.h"

#include <stdlib.h>

// These are the trees of release 1.0, so that the work stays the same when the demo changes.
#define TREES EMERGE_SOURCE_DIR "/tests/world/snapshots/format-1/predators/"

enum {
    PREY_FOR_A_PREDATOR = 12, // as at that demo's start
    FEELING_PERIOD = 100      // ticks
};

static void load_trees(emerge_world *world) {
    static const char *const tags[] = {"PREY",      "PREDATOR",      "PLANT", "CORPSE", "YOUNG",
                                       "PREY_CALL", "PREDATOR_CALL", "CRY",   "BITE"};
    static const char *const reals[] = {"energy", "stamina", "walk",   "sprint",
                                        "reach",  "herding", "shyness"};
    static const char *const actions[] = {"Eat", "Bite", "Mate"};
    for (uint32_t bit = 0; bit < COUNT_OF(tags); bit++) {
        OK(emerge_enum_declare(world, tags[bit], INT64_C(1) << bit));
    }
    for (uint32_t i = 0; i < COUNT_OF(reals); i++) {
        OK(emerge_entry_declare(world, reals[i], EMERGE_TYPE_REAL));
    }
    for (uint32_t i = 0; i < COUNT_OF(actions); i++) {
        OK(emerge_action_declare(world, actions[i], NULL, 0, 0, NULL));
    }
    OK(emerge_entry_declare(world, "ready", EMERGE_TYPE_BOOLEAN));
    OK(emerge_tree_load_file(world, TREES "habits.xml", NULL));
    OK(emerge_tree_load_file(world, TREES "prey.xml", NULL));
    OK(emerge_tree_load_file(world, TREES "predator.xml", NULL));
}

static void feel_anew(creatures *all, emerge_id creature) {
    emerge_world *world = all->world;
    uint64_t *random = &all->land->random;
    double energy = (double)random_between(random, 0.2F, 1);
    OK(emerge_set_real(world, creature, "energy", energy));
    OK(emerge_set_real(world, creature, "stamina", (double)random_between(random, 0.2F, 1)));
    OK(emerge_set_boolean(world, creature, "ready", energy > 0.65 && random_below(random, 4) == 0));
}

static emerge_id add_creature(emerge_world *world, uint32_t number) {
    bool is_predator = number % (PREY_FOR_A_PREDATOR + 1) == 0;
    emerge_agent_desc desc;
    emerge_cone_desc cone;
    emerge_id creature;
    OK(emerge_agent_desc_init(&desc, sizeof desc));
    desc.team = is_predator;
    desc.tags = 1U << is_predator;
    desc.radius = FIELD_RADIUS;
    desc.memory_span = 4;
    desc.heading_half_life = 1;
    OK(emerge_tree_find(world, is_predator ? "Predator" : "Prey", &desc.brain));
    OK(emerge_agent_create(world, &desc, &creature));
    OK(emerge_cone_desc_init(&cone, sizeof cone));
    cone.keep_rays = number % CREATURES_SAMPLE == 0;
    OK(emerge_cone_create(world, creature, &cone, NULL));
    OK(emerge_set_real(world, creature, "walk", 1.5));
    OK(emerge_set_real(world, creature, "sprint", 5));
    OK(emerge_set_real(world, creature, "reach", 1.2));
    OK(emerge_set_real(world, creature, "herding", 0.3));
    OK(emerge_set_real(world, creature, "shyness", 0.1));
    return creature;
}

creatures creatures_create(field *land, uint32_t threads) {
    emerge_world_desc desc;
    emerge_world_desc_init(&desc, sizeof desc);
    desc.threads = threads;
    creatures all = {field_world(land, &desc), land, calloc(land->agents, sizeof *all.intents),
                     calloc(land->agents, sizeof *all.tickets)};
    load_trees(all.world);
    for (uint32_t i = 0; i < land->agents; i++) {
        land->poses[i].body = add_creature(all.world, i);
        feel_anew(&all, land->poses[i].body);
    }
    return all;
}

void creatures_destroy(creatures *all) {
    emerge_world_destroy(all->world);
    field_destroy(all->land);
    free(all->intents);
    free(all->tickets);
}

void creatures_live(creatures *all) {
    emerge_world *world = all->world;
    field *land = all->land;
    uint32_t count;
    field_step(land);
    for (uint64_t i = stats_of(world).ticks % FEELING_PERIOD; i < land->agents;
         i += FEELING_PERIOD) {
        feel_anew(all, land->poses[i].body);
    }
    OK(emerge_get_tickets(world, EMERGE_NONE, all->tickets, sizeof *all->tickets, land->agents,
                          &count));
    for (uint32_t i = 0; i < count; i++) {
        if (all->tickets[i].age > 0.4F) {
            OK(emerge_ticket_finish(world, all->tickets[i].id, 1));
        }
    }
}

void creatures_think(creatures *all) {
    emerge_world *world = all->world;
    const field *land = all->land;
    uint32_t count;
    OK(emerge_set_poses(world, land->poses, sizeof *land->poses, land->agents));
    OK(emerge_tick(world, FIELD_STEP));
    OK(emerge_get_intents(world, all->intents, sizeof *all->intents, land->agents, &count));
    assert_int_equal(stats_of(world).faults, 0);
}

double creatures_share_moving(const creatures *all) {
    double moving = 0;
    for (uint32_t i = 0; i < all->land->agents; i++) {
        moving += all->intents[i].velocity.x != 0 || all->intents[i].velocity.y != 0;
    }
    return moving / all->land->agents;
}
