// Two worlds get the same random calls. One is saved and restored at random, into itself or a new
// world with other threads, and must keep the other's hashes, intents and events.
#include "support/ground.h"
#include "support/village.h"

#include <string.h>

enum {
    MOST = 512
};

static const char *const trees[] = {"Villager", "Hopeful"};
static const char hopeful[] = TREES(
    "<BehaviorTree ID='Hopeful'><ReactiveFallback>"
    "<Permit to='move'><FindCover cover='{nook}'><PeekFromCover cover='{nook}' seconds='1'/>"
    "</FindCover></Permit><Search/><MoveTo goal='40;3'/><FindCover target='-9;-9' distance='1'/>"
    "<Sequence><PickSpot prefer='random' spot='{bench}'/><UseSpot spot='{bench}'/><Use/></Sequence>"
    "</ReactiveFallback></BehaviorTree>");

// These are the things that the next call may name. Any of them may be none.
typedef struct pick {
    emerge_world *world;
    emerge_id agent;
    emerge_id body;
    emerge_id spot;
    emerge_id hivemind;
    emerge_id listener;
    emerge_id ticket;
    emerge_id link;
    emerge_id door;
    emerge_id volume;
    emerge_vec3 place;
    uint32_t number;
} pick;

static emerge_id any_of(emerge_world *world,
                        emerge_status (*list)(emerge_world *, emerge_id *, uint32_t, uint32_t *),
                        uint64_t *random) {
    emerge_id ids[MOST];
    uint32_t count;
    OK(list(world, ids, MOST, &count));
    return count ? ids[random_below(random, count)] : EMERGE_NONE;
}

static pick pick_things(emerge_world *world, uint64_t *random) {
    emerge_intent intents[MOST];
    emerge_level_desc level;
    uint32_t count;
    OK(emerge_get_intents(world, intents, sizeof *intents, MOST, &count));
    OK(emerge_level_get(world, &level, sizeof level));
    emerge_intent intent = count ? intents[random_below(random, count)] : (emerge_intent){0};
    pick it = {world, intent.agent, .ticket = intent.ticket};
    it.body = any_of(world, emerge_get_bodies, random);
    it.spot = any_of(world, emerge_get_spots, random);
    it.hivemind = any_of(world, emerge_get_hiveminds, random);
    it.listener = any_of(world, emerge_get_hiveminds, random);
    it.link = any_of(world, emerge_get_links, random);
    it.door = any_of(world, emerge_get_doors, random);
    it.volume = any_of(world, emerge_get_volumes, random);
    it.place.x = level.origin.x + random_between(random, 0.5F, 15.5F);
    it.place.y = level.origin.y + random_between(random, 0.5F, 7.5F);
    it.number = random_below(random, 1000);
    return it;
}

// Each of these makes, retunes, switches or destroys one sensor.
#define CHANGE_SENSOR(sense)                                                                       \
    static emerge_status change_##sense(pick it) {                                                 \
        emerge_##sense##_desc desc;                                                                \
        if (emerge_##sense##_get(it.world, it.agent, &desc, sizeof desc) != EMERGE_OK) {           \
            return emerge_##sense##_create(it.world, it.agent, NULL, NULL);                        \
        }                                                                                          \
        desc.enabled = !desc.enabled;                                                              \
        return it.number % 3 ? emerge_##sense##_destroy(it.world, it.agent)                        \
                             : emerge_##sense##_set(it.world, it.agent, &desc);                    \
    }
CHANGE_SENSOR(cone)
CHANGE_SENSOR(sight)
CHANGE_SENSOR(hearing)
CHANGE_SENSOR(proximity)

static emerge_status change_population(pick it) {
    emerge_agent_desc desc;
    emerge_agent_desc_init(&desc, sizeof desc);
    desc.position = it.place;
    desc.team = it.number % 2;
    emerge_tree_find(it.world, trees[it.number / 8 % 2], &desc.brain);
    switch (it.number % 7) {
    case 0:
    case 1:
        return emerge_body_destroy(it.world, it.body);
    case 2:
        return emerge_agent_create(it.world, &desc, NULL);
    case 3:
        return village_add_villager(it.world, it.number, &it.agent);
    case 4:
        return emerge_body_set_tags(it.world, it.body, it.number / 8 % 4);
    case 5:
        return emerge_agent_set_brain(it.world, it.agent, it.number % 5 ? desc.brain : EMERGE_NONE);
    default:
        return emerge_agent_suspend(it.world, it.agent, it.number % 4 == 0);
    }
}

static emerge_status change_agent(pick it) {
    emerge_id use;
    emerge_action_find(it.world, "Use", &use);
    switch (it.number % 8) {
    case 0:
        return emerge_agent_teleport(it.world, it.agent, &it.place, &(emerge_vec3){0, 1, 0});
    case 1:
        return emerge_agent_set_think_period(it.world, it.agent, 1 + it.number % 3);
    case 2:
        return emerge_agent_set_move_action(it.world, it.agent, it.number % 3 ? EMERGE_NONE : use);
    case 3:
        return emerge_agent_send_event(it.world, it.agent, "Bell", EMERGE_TYPE_POSITION, &it.place);
    case 4:
        return emerge_ticket_lock(it.world, it.ticket, it.number % 3 != 0);
    case 5:
        return emerge_body_set_cover(it.world, it.body, it.number % 3 ? it.spot : EMERGE_NONE);
    case 6:
        return emerge_agent_set_think_interval(it.world, it.agent, (float)(it.number % 3) / 4);
    default:
        return emerge_ticket_finish(it.world, it.ticket, it.number % 3 != 0);
    }
}

static emerge_status change_knowledge(pick it) {
    const emerge_id holders[] = {it.agent, it.spot, it.hivemind};
    const char *name = it.number / 8 % 2 ? "left" : "right";
    emerge_sound shout = {.maker = it.body, .tags = 4, .position = it.place, .loudness = 9};
    switch (it.number % 8) {
    case 0:
        return emerge_set_position(it.world, holders[it.number % 3], name, &it.place);
    case 1:
        return emerge_unset(it.world, holders[it.number % 3], name);
    case 2:
        return emerge_set_team_attitude(it.world, it.number % 3, it.number / 8 % 2,
                                        it.number / 16 % 4);
    case 3:
        return emerge_agent_set_attitude(it.world, it.agent, it.body, it.number / 8 % 4);
    case 4:
        return emerge_belief_erase(it.world, it.agent, it.body);
    case 5:
        return emerge_appraisal_erase(it.world, it.agent, it.body);
    case 6:
        return emerge_agent_set_always_known(it.world, it.agent, it.body, it.number / 8 % 3);
    default:
        return emerge_emit_sounds(it.world, &shout, sizeof shout, 1);
    }
}

static emerge_status change_squads(pick it) {
    switch (it.number % 8) {
    case 5:
        return it.number % 5 ? emerge_hivemind_connect(it.world, it.hivemind, it.listener, 0.2F)
                             : emerge_hivemind_disconnect(it.world, it.hivemind, it.listener);
    case 0:
        return it.number % 3 ? emerge_hivemind_destroy(it.world, it.hivemind)
                             : emerge_agent_set_hivemind(it.world, it.agent, EMERGE_NONE);
    case 1:
        return emerge_hivemind_create(it.world, NULL, NULL);
    case 2:
    case 3:
        return emerge_hivemind_set_alert(it.world, it.hivemind, it.number % 3, &it.place);
    case 4:
        return emerge_hivemind_forget(it.world, it.hivemind, it.body);
    default:
        return emerge_agent_set_hivemind(it.world, it.agent, it.hivemind);
    }
}

static emerge_status change_ground(pick it) {
    emerge_budget budget = {sizeof budget, it.number % 3 * 20, it.number % 5 * 30,
                            it.number % 7, it.number % 2,      it.number % 4};
    emerge_spot_desc spot;
    emerge_spot_desc_init(&spot, sizeof spot);
    spot.position = it.place;
    spot.forward = (emerge_vec3){1, 0, 0};
    spot.height = (float)(it.number % 3) * 0.6F;
    switch (it.number % 8) {
    case 0:
        return emerge_spot_destroy(it.world, it.spot);
    case 1:
        return emerge_spot_create(it.world, &spot, NULL);
    case 2:
        return emerge_spot_set(it.world, it.spot, &spot);
    case 3:
        return emerge_shift_origin(it.world, &(emerge_vec3){it.number % 3 ? 0.3F : -0.7F, 0, 0});
    case 4:
        return emerge_set_budget(it.world, &budget);
    case 5:
        return emerge_navigation_changed(it.world);
    default:
        return emerge_level_set_height(it.world, it.number / 8 % 16, it.number / 128,
                                       (float)(it.number % 3));
    }
}

static emerge_status change_links(pick it) {
    emerge_link_desc link;
    emerge_link_desc_init(&link, sizeof link);
    link.action = action_named(it.world, "Use");
    link.from = it.place;
    link.to = (emerge_vec3){it.place.x + 3, it.place.y, 0};
    link.abilities = it.number / 8 % 2;
    link.both_ways = it.number % 3 != 0;
    link.enabled = it.number % 7 != 0;
    switch (it.number % 8) {
    case 0:
        return emerge_link_destroy(it.world, it.link);
    case 1:
        return emerge_link_set(it.world, it.link, &link);
    case 2:
    case 3:
        return emerge_link_create(it.world, &link, NULL);
    default:
        return emerge_agent_set_abilities(it.world, it.agent, it.number / 8 % 2);
    }
}

static emerge_status change_doors(pick it) {
    emerge_door_desc door;
    emerge_door_desc_init(&door, sizeof door);
    door.action = action_named(it.world, "Use");
    door.left = it.place;
    door.right = (emerge_vec3){it.place.x + 0.5F, it.place.y + 3, 0};
    door.state = 1 + it.number % 3;
    door.key = 1;
    switch (it.number % 8) {
    case 0:
        return it.number % 5 < 2 ? emerge_door_destroy(it.world, it.door)
                                 : emerge_door_set(it.world, it.door, &door);
    case 1:
        return emerge_door_create(it.world, &door, NULL);
    case 2:
        return emerge_door_belief_plant(it.world, it.agent, it.door, door.state);
    default:
        return emerge_door_set_state(it.world, it.door, door.state);
    }
}

static emerge_status change_areas(pick it) {
    const float costs[] = {0.5F, 1, 4, EMERGE_IMPASSABLE};
    emerge_volume_desc volume;
    emerge_volume_desc_init(&volume, sizeof volume);
    volume.position = it.place;
    volume.area = it.number % 3;
    switch (it.number % 5) {
    case 0:
        return emerge_volume_destroy(it.world, it.volume);
    case 1:
        return emerge_volume_create(it.world, &volume, NULL);
    case 2:
        return emerge_volume_set(it.world, it.volume, &volume);
    case 3:
        return emerge_set_area_cost(it.world, 0, 1 + it.number / 20 % 2, costs[it.number % 4]);
    default:
        return emerge_level_paint(it.world, it.number / 8 % 14, it.number / 150, 2, 2, volume.area);
    }
}

static emerge_status make_call(emerge_world *world, uint64_t random) {
    static emerge_status (*const changes[])(pick) = {
        change_cone,  change_sight, change_hearing,   change_proximity, change_population,
        change_agent, change_agent, change_knowledge, change_squads,    change_ground,
        change_links, change_doors, change_areas};
    pick it = pick_things(world, &random);
    return changes[random_below(&random, COUNT_OF(changes))](it);
}

static emerge_world *new_stage(uint64_t seed, uint32_t threads) {
    emerge_world *world = new_world(seed, threads);
    OK(village_set_up(world));
    OK(try_tree(world, hopeful, NULL));
    return world;
}

typedef struct outcome {
    emerge_intent intents[MOST];
    emerge_event events[MOST];
    uint32_t intent_count;
    uint32_t event_count;
} outcome;

static void step(emerge_world *world, float dt, outcome *made) {
    OK(emerge_tick(world, dt));
    OK(emerge_get_intents(world, made->intents, sizeof *made->intents, MOST, &made->intent_count));
    OK(emerge_get_events(world, made->events, sizeof *made->events, MOST, &made->event_count));
    OK(emerge_move_agents(world, NULL, dt));
    work_tickets(world, 0.3F);
}

// A restore drops the events that wait for the next tick, so those are then not compared.
static void step_both(emerge_world *const *worlds, float dt, bool has_all_events) {
    static outcome made[2];
    step(worlds[0], dt, &made[0]);
    step(worlds[1], dt, &made[1]);
    assert_int_equal(made[0].intent_count, made[1].intent_count);
    assert_memory_equal(made[0].intents, made[1].intents,
                        made->intent_count * sizeof *made->intents);
    if (has_all_events) {
        assert_int_equal(made[0].event_count, made[1].event_count);
        assert_memory_equal(made[0].events, made[1].events,
                            made->event_count * sizeof *made->events);
    }
}

static emerge_world *restored(emerge_world *world, uint64_t *random) {
    emerge_world *next =
        random_below(random, 2) ? world : new_stage(0, 1 + random_below(random, 2));
    copy_world(world, next);
    emerge_world_destroy(next == world ? NULL : world);
    return next;
}

// Returns how many of the calls were accepted.
static uint32_t play_twins(uint64_t seed, uint32_t ticks) {
    uint64_t random = seed;
    uint32_t accepted = 0;
    emerge_world *worlds[2] = {new_stage(seed, 1), new_stage(seed, 1)};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(village_populate(worlds[i], 1 + (uint32_t)seed % 6), EMERGE_OK);
        assert_int_equal(village_add_ground(worlds[i]), EMERGE_OK);
    }
    for (uint32_t tick = 0; tick < ticks; tick++) {
        uint32_t calls = random_below(&random, 6);
        uint32_t restore_at = random_below(&random, 16);
        for (uint32_t call = 0; call <= calls; call++) {
            worlds[1] = call == restore_at ? restored(worlds[1], &random) : worlds[1];
            uint64_t choice = random_below(&random, UINT32_MAX);
            emerge_status status = make_call(worlds[0], choice);
            assert_int_equal(make_call(worlds[1], choice), status);
            accepted += status == EMERGE_OK;
        }
        step_both(worlds, 0.04F * (float)random_below(&random, 4),
                  restore_at == 0 || restore_at > calls);
        if (hash_of(worlds[0]) != hash_of(worlds[1])) {
            fail_msg("seed %u: the hashes differ after tick %u", (unsigned)seed, (unsigned)tick);
        }
    }
    emerge_world_destroy(worlds[0]);
    emerge_world_destroy(worlds[1]);
    return accepted;
}

static void a_restored_world_goes_on_as_the_original(void **state) {
    const uint32_t ticks = 250;
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        assert_true(play_twins(seed, ticks) > ticks);
    }
}

TESTS(cmocka_unit_test(a_restored_world_goes_on_as_the_original))
