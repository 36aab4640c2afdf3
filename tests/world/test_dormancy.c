// Idle agents are passed over, and that never changes a result.
#include "base/stream.h"
#include "support/ground.h"
#include "support/soldiers.h"

#include <stdio.h>
#include <string.h>

enum {
    SEEDS = 8,
    SIDE = 60,
    GUARDS = 24,
    STRANGERS = 6,
    SQUADS = 4,
    DOORS = 8,
    MOST_EVENTS = 512
};

typedef struct town {
    emerge_world *world;
    emerge_id bodies[GUARDS + STRANGERS];
    emerge_id squads[SQUADS];
    emerge_id doors[DOORS];
    emerge_id fire;
    uint64_t random;
} town;

static const char *const duties[] = {
    "<ReactiveFallback><Sequence><PickTarget attitude='foe' target='{foe}'/>"
    "<MoveTo goal='{foe}' radius='3'/></Sequence><Wait seconds='1.3'/></ReactiveFallback>",
    "<ReactiveFallback><Sequence><ScriptCondition code='alert() != ALERT_LOW or orders > 1 or "
    "is_set(squad.calls) and squad.calls == 1'/>"
    "<LookAround seconds='0.4'/></Sequence><Dig/></ReactiveFallback>",
    "<Sequence><WaitForEvent event='go'/><Script code='squad.calls := orders'/><Wander "
    "range='3'/></Sequence>",
    "<ReactiveFallback><Sequence><ScriptCondition code='heard(0)'/><Wait seconds='0.2'/></Sequence>"
    "<Sequence><PickSpot tags='1' spot='{post}'/><UseSpot "
    "spot='{post}'/></Sequence><Dig/></ReactiveFallback>",
    "<ReactiveFallback><Sequence><ScriptCondition code='odd_door(2) != none' "
    "_onSuccess='door := odd_door(2)'/><MoveTo "
    "goal='{door}'/></Sequence><Dig/></ReactiveFallback>",
    "<ReactiveFallback><Sequence><ScriptCondition code='orders == 1'/><Wander range='3'/>"
    "</Sequence><Stop/></ReactiveFallback>"};

static emerge_vec3 anywhere(town *own) {
    return (emerge_vec3){random_between(&own->random, 1, SIDE - 1),
                         random_between(&own->random, 1, SIDE - 1), 0};
}

static emerge_id post_guard(town *own, uint32_t number) {
    emerge_world *world = own->world;
    char xml[512];
    emerge_id tree = EMERGE_NONE;
    const uint32_t duty = random_below(&own->random, COUNT_OF(duties) + 1);
    if (duty < COUNT_OF(duties)) {
        snprintf(xml, sizeof xml, TREES("<BehaviorTree ID='Duty%u'>%s</BehaviorTree>"), duty,
                 duties[duty]);
        OK(try_tree(world, xml, &tree));
    }
    const emerge_vec3 post = anywhere(own);
    const emerge_id guard = add_agent(world, post.x, post.y, tree);
    OK(emerge_set_integer(world, guard, "orders", 0));
    OK(number % 4 == 1 ? EMERGE_OK : emerge_sight_create(world, guard, NULL, NULL));
    OK(number % 5 == 1 ? EMERGE_OK : emerge_hearing_create(world, guard, NULL, NULL));
    OK(number % 7 == 1 ? EMERGE_OK : emerge_proximity_create(world, guard, NULL, NULL));
    OK(emerge_agent_set_think_interval(world, guard, number % 3 ? 0 : 0.3F));
    OK(number % 6 >= SQUADS ? EMERGE_OK
                            : emerge_agent_set_hivemind(world, guard, own->squads[number % 6]));
    return guard;
}

// Each gap in the wall gets a door, and a ladder stands between two of them.
static void add_ground(town *own) {
    emerge_world *world = own->world;
    const emerge_id action = action_named(world, "Pass");
    const float x = SIDE / 2.0F + 0.5F;
    for (uint32_t i = 0; i < DOORS; i++) {
        const float y = 8 * (float)i;
        own->doors[i] =
            add_door(world, action, (emerge_vec3){x, y, 0}, (emerge_vec3){x, y + 1, 0}, 1 + i % 3);
    }
    add_link(world, action, (emerge_vec3){x - 1, 28, 0}, (emerge_vec3){x + 1, 28, 0});
    OK(emerge_set_area_cost(world, 0, 1, EMERGE_IMPASSABLE));
    own->fire = add_volume(world, 20, 20, 3, 1);
}

static town found_town(uint64_t seed) {
    town own = {new_world(seed, 1), .random = seed};
    emerge_world *world = own.world;
    load_heights(world, SIDE, SIDE, NULL);
    for (uint32_t row = 0; row < SIDE; row++) {
        OK(emerge_level_set_height(world, SIDE / 2, row, row % 8 ? 3 : 0));
    }
    add_ground(&own);
    emerge_budget budget;
    OK(emerge_get_budget(world, &budget, sizeof budget));
    budget.sound_nodes = 1; // So muffled sounds wait for their listeners to fall dormant.
    OK(emerge_set_budget(world, &budget));
    OK(emerge_action_declare(world, "Dig", NULL, 0, 0, NULL));
    OK(emerge_entry_declare(world, "orders", EMERGE_TYPE_INTEGER));
    OK(emerge_entry_declare(world, "squad.calls", EMERGE_TYPE_INTEGER));
    for (uint32_t i = 0; i < SQUADS; i++) {
        emerge_hivemind_desc desc = hivemind_desc();
        desc.share_delay = 0.15F * (float)(i % 2);
        desc.combat_time = desc.search_time = 0.5F;
        own.squads[i] = add_hivemind(world, desc, (emerge_id[]){EMERGE_NONE});
    }
    for (uint32_t i = 0; i < COUNT_OF(own.bodies); i++) {
        own.bodies[i] = i < GUARDS ? post_guard(&own, i) : add_body(world, -50, (float)i, 0);
    }
    return own;
}

static void change_body(town *own, emerge_id body) {
    emerge_world *world = own->world;
    emerge_pose pose = pose_of(world, body);
    const emerge_vec3 beside =
        pose_of(world, own->bodies[random_below(&own->random, GUARDS)]).position;
    switch (random_below(&own->random, 6)) {
    case 0:
        place(world, body, beside.x + random_between(&own->random, 0.5F, 4), beside.y);
        break;
    case 1:
        pose.forward = pose.gaze = (emerge_vec3){-pose.forward.y, pose.forward.x, 0};
        OK(emerge_set_poses(world, &pose, sizeof pose, 1));
        break;
    case 2:
        OK(emerge_body_set_tags(world, body, random_below(&own->random, 4)));
        break;
    case 3:
        set_team(world, body, random_below(&own->random, 4) == 0);
        break;
    default:
        OK(emerge_level_set_height(world, random_below(&own->random, SIDE),
                                   random_below(&own->random, SIDE), 3));
    }
}

static void finish_tickets(emerge_world *world, emerge_id guard) {
    emerge_ticket ticket;
    uint32_t count;
    OK(emerge_get_tickets(world, guard, &ticket, sizeof ticket, 1, &count));
    OK(count > 0 ? emerge_ticket_finish(world, ticket.id, 1) : EMERGE_OK);
}

static void change_mind(town *own, emerge_id guard, emerge_id other) {
    emerge_world *world = own->world;
    const emerge_sound sound = {
        .maker = other, .tags = 1, .position = anywhere(own), .loudness = 12, .names_maker = 1};
    const emerge_belief rumour = {
        .body = other, .position = sound.position, .awareness = 1, .team = 1};
    switch (random_below(&own->random, 12)) {
    case 0:
        OK(emerge_report_damage(world, guard, &sound, sizeof sound));
        break;
    case 1:
        OK(emerge_set_integer(world, guard, "orders", random_below(&own->random, 3)));
        break;
    case 2:
        send_event(world, guard, "go");
        break;
    case 3:
        finish_tickets(world, guard);
        break;
    case 4:
        OK(emerge_agent_suspend(world, guard, random_below(&own->random, 3) == 0));
        break;
    case 5:
        OK(emerge_belief_plant(world, guard, &rumour, sizeof rumour));
        break;
    case 6:
        OK(emerge_agent_set_attitude(world, guard, other, random_below(&own->random, 4)));
        break;
    case 7:
        OK(emerge_hivemind_set_alert(world, own->squads[random_below(&own->random, SQUADS)],
                                     EMERGE_ALERT_HIGH, NULL));
        break;
    default:
        OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    }
}

static void change_ground(town *own, emerge_id guard) {
    emerge_world *world = own->world;
    const emerge_id door = own->doors[random_below(&own->random, DOORS)];
    const uint32_t state = 1 + random_below(&own->random, 3);
    const emerge_vec3 at = pose_of(world, guard).position;
    switch (random_below(&own->random, 8)) {
    case 0:
        OK(emerge_door_belief_plant(world, guard, door, state));
        break;
    case 1:
        OK(emerge_agent_set_abilities(world, guard, state % 2));
        break;
    case 2:
        OK(emerge_volume_destroy(world, own->fire));
        own->fire = add_volume(world, at.x + 2, at.y, 3, 1);
        break;
    default:
        OK(emerge_door_set_state(world, door, state));
    }
}

static void play_frame(town *own) {
    emerge_world *world = own->world;
    const emerge_id guard = own->bodies[random_below(&own->random, GUARDS)];
    emerge_id *stranger = &own->bodies[GUARDS + random_below(&own->random, STRANGERS)];
    const uint32_t deed = random_below(&own->random, 40);
    if (deed < 4) {
        change_body(own, deed == 0 ? guard : *stranger);
    } else if (deed < 8) {
        change_mind(own, guard, *stranger);
    } else if (deed == 8) {
        OK(emerge_body_destroy(world, *stranger));
        *stranger = add_body(world, -50, 0, 0);
    } else if (deed == 9 && random_below(&own->random, 20) == 0) {
        add_spot(world, 30, 30, 1);
    } else if (deed == 10 || deed == 11) {
        change_ground(own, guard);
    }
    const float dt =
        random_below(&own->random, 12) ? random_between(&own->random, 0.004F, 0.05F) : 0;
    OK(emerge_tick(world, dt));
    OK(emerge_move_agents(world, NULL, dt));
    work_tickets(world, 0.3F);
}

// A call that may concern anybody rouses all.
static void keep_awake(emerge_world *world) {
    OK(emerge_set_team_attitude(world, 9, 9, EMERGE_ATTITUDE_DEFAULT));
}

static void expect_same_events(emerge_world *one, emerge_world *other) {
    static emerge_event events[2][MOST_EVENTS];
    uint32_t counts[2];
    emerge_world *world = one;
    OK(emerge_get_events(one, events[0], sizeof **events, MOST_EVENTS, &counts[0]));
    OK(emerge_get_events(other, events[1], sizeof **events, MOST_EVENTS, &counts[1]));
    assert_int_equal(counts[0], counts[1]);
    assert_int_equal(memcmp(events[0], events[1], counts[0] * sizeof **events), 0);
}

static void dormancy_changes_no_result(void **state) {
    (void)state;
    uint64_t visits[2] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        town lazy = found_town(seed);
        town eager = found_town(seed);
        for (int frame = 0; frame < 800; frame++) {
            keep_awake(eager.world);
            play_frame(&lazy);
            play_frame(&eager);
            assert_int_equal(hash_of(lazy.world), hash_of(eager.world));
            expect_same_events(lazy.world, eager.world);
            visits[0] += stats_of(lazy.world).agents_visited;
            visits[1] += stats_of(eager.world).agents_visited;
        }
        emerge_world_destroy(lazy.world);
        emerge_world_destroy(eager.world);
    }
    assert_true(visits[0] < visits[1] * 2 / 3);
}

static uint32_t add_to_digest(void *digest, const void *bytes, uint64_t length) {
    *(uint64_t *)digest = emg_hash_bytes(*(uint64_t *)digest, bytes, (size_t)length);
    return 1;
}

// Records one guard, with a breakpoint on another. Returns a digest of the recording.
static uint64_t record_town(uint64_t seed, bool is_eager, uint64_t *visits) {
    town own = found_town(seed);
    emerge_world *world = own.world;
    uint64_t digest = 0;
    const emerge_sink sink = {sizeof sink, &digest, add_to_digest};
    emerge_recording_desc desc;
    OK(emerge_recording_desc_init(&desc, sizeof desc));
    desc.every_agent = 0;
    OK(emerge_agent_watch(world, own.bodies[0], 1));
    OK(emerge_watch_node(world, own.bodies[1], "Wait", 1));
    OK(emerge_recording_start(world, &desc, &sink));
    for (int frame = 0; frame < 400; frame++) {
        if (is_eager) {
            keep_awake(world);
        }
        OK(emerge_recording_note(world, EMERGE_NONE, "A frame begins."));
        play_frame(&own);
        *visits += stats_of(world).agents_visited;
    }
    OK(emerge_recording_stop(world));
    emerge_world_destroy(world);
    return digest;
}

static void a_recording_keeps_only_its_own_agents_awake(void **state) {
    (void)state;
    uint64_t visits[2] = {0};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        assert_int_equal(record_town(seed, false, &visits[0]), record_town(seed, true, &visits[1]));
    }
    assert_true(visits[0] < visits[1] * 3 / 4);
}

static uint32_t visits_in_a_second(emerge_world *world, uint32_t frames) {
    uint32_t visits = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        run_ticks(world, 1, 1 / (float)frames);
        visits += stats_of(world).agents_visited;
    }
    return visits;
}

static void expect_visits_only_for_scans(emerge_world *world, const char *xml) {
    emerge_id tree;
    OK(emerge_action_declare(world, "Dig", NULL, 0, 0, NULL));
    OK(try_tree(world, xml, &tree));
    const emerge_id guard = add_agent(world, 0, 0, tree);
    OK(emerge_sight_create(world, guard, NULL, NULL));
    OK(emerge_hearing_create(world, guard, NULL, NULL));
    OK(emerge_proximity_create(world, guard, NULL, NULL));
    visits_in_a_second(world, 30);
    assert_int_equal(visits_in_a_second(world, 30), 5);
    assert_int_equal(visits_in_a_second(world, 240), 5);
}

static void an_idle_guard_is_visited_only_for_its_scans(void **state) {
    expect_visits_only_for_scans(*state, TREES(MAIN("<Dig/>")));
}

static void a_stopped_guard_is_visited_only_for_its_scans(void **state) {
    expect_visits_only_for_scans(*state, TREES(MAIN("<Stop/>")));
}

TESTS(WORLD_TEST(dormancy_changes_no_result),
      WORLD_TEST(a_recording_keeps_only_its_own_agents_awake),
      WORLD_TEST(an_idle_guard_is_visited_only_for_its_scans),
      WORLD_TEST(a_stopped_guard_is_visited_only_for_its_scans))
