// A node that asks again what has just failed fails at once, and starts when the answer changes.
#include "support/soldiers.h"

#include <stdio.h>

// A wall shuts off the right of the room. Its door is at column 6, row 2.
static const char room[] = "......@...\n......@...\n......@...\n......@...\n......@...\n";

typedef struct tally {
    uint32_t starts;
    uint32_t halts;
    uint32_t unreachable;
    uint32_t searches; // ticks in which a path was looked for
} tally;

// It plays at 30 Hz, and every tick goes through a snapshot.
static tally watch(emerge_world *world, uint32_t seconds) {
    tally seen = {0};
    for (uint32_t tick = 0; tick < 30 * seconds; tick++) {
        run_ticks(world, 1, 1.0F / 30);
        seen.starts += find_events(world, EMERGE_EVENT_ACTION_STARTED, NULL);
        seen.halts += find_events(world, EMERGE_EVENT_ACTION_HALTED, NULL);
        seen.unreachable += find_events(world, EMERGE_EVENT_UNREACHABLE, NULL);
        seen.searches += stats_of(world).path_nodes > 0;
        copy_world(world, world);
    }
    return seen;
}

static emerge_id add_hopeful(emerge_world *world, const char *first_choice) {
    char nodes[512];
    OK(emerge_action_declare(world, "Idle", NULL, 0, 0, NULL));
    OK(emerge_entry_declare(world, "it", EMERGE_TYPE_ANY));
    snprintf(nodes, sizeof nodes, "<ReactiveFallback>%s<Idle/></ReactiveFallback>", first_choice);
    return add_soldier(world, 2.5F, 2.5F, nodes);
}

static void expect_idling(emerge_world *world) {
    tally seen = watch(world, 4);
    assert_int_equal(seen.starts, 1);
    assert_int_equal(seen.halts, 0);
    assert_in_range(seen.unreachable, 0, 1);
}

static void expect_first_choice(emerge_world *world) {
    tally seen = watch(world, 2);
    assert_int_equal(seen.halts, 1);
    assert_int_equal(seen.starts, 0);
}

static uint32_t tick_go(void *context, emerge_world *world, emerge_call *call) {
    uint32_t result;
    (void)context;
    OK(emerge_call_move_to(world, call->id, &(emerge_vec3){8.5F, 2.5F, 0}, 1, 0.5F, &result));
    return result;
}

static void every_move_waits_for_the_door_to_open(void **state) {
    static const char *const moves[] = {"<MoveTo goal='8.5;2.5'/>", "<UseSpot spot='{it}'/>",
                                        "<Wander centre='8.5;2.5' range='0.5'/>",
                                        "<Flee from='0.5;2.5' distance='7'/>", "<Go/>"};
    (void)state;
    for (uint32_t i = 0; i < COUNT_OF(moves); i++) {
        emerge_world *world = new_world(1, 1);
        emerge_node_desc go;
        OK(emerge_node_desc_init(&go, sizeof go));
        go.tick = tick_go;
        OK(emerge_node_declare(world, "Go", &go));
        load_rows(world, room);
        emerge_id agent = add_hopeful(world, moves[i]);
        OK(emerge_set_handle(world, agent, "it", add_spot(world, 8.5F, 2.5F, 0)));
        place(world, agent, i == 3 ? 5.55F : 2.5F, i == 3 ? 0.45F : 2.5F);
        OK(emerge_level_set_height(world, 5, 1, EMERGE_FULL_WALL));
        OK(emerge_level_set_height(world, 4, 0, EMERGE_FULL_WALL));
        expect_idling(world);
        OK(emerge_level_set_height(world, 6, i == 3 ? 0 : 2, 0));
        expect_first_choice(world);
        emerge_world_destroy(world);
    }
}

static void a_root_move_asks_once_a_second_and_says_so_once(void **state) {
    emerge_world *world = *state;
    load_rows(world, room);
    emerge_id agent = add_soldier(world, 2.5F, 2.5F, "<MoveTo goal='8.5;2.5'/>");
    tally seen = watch(world, 5);
    assert_int_equal(seen.unreachable, 1);
    assert_in_range(seen.searches, 4, 6);
    OK(emerge_level_set_height(world, 6, 2, 0));
    run_ticks(world, 1, 0.01F);
    assert_true(intent_of(world, agent).velocity.x > 0);
}

static void another_goal_is_tried_at_once(void **state) {
    emerge_world *world = *state;
    load_rows(world, room);
    OK(emerge_entry_declare(world, "it", EMERGE_TYPE_POSITION));
    emerge_id agent = add_soldier(world, 2.5F, 2.5F, "<MoveTo goal='{it}'/>");
    OK(emerge_set_position(world, agent, "it", &(emerge_vec3){8.5F, 2.5F, 0}));
    run_ticks(world, 4, 0.01F);
    OK(emerge_set_position(world, agent, "it", &(emerge_vec3){5.5F, 2.5F, 0}));
    run_ticks(world, 1, 0.01F);
    assert_true(intent_of(world, agent).velocity.x > 0);
}

static void a_move_that_the_host_refuses_is_offered_once_a_second(void **state) {
    emerge_world *world = *state;
    emerge_id action;
    uint32_t offers = 0;
    OK(emerge_action_declare(world, "Drive", NULL, 0, 0, &action));
    emerge_id agent = add_soldier(world, 0, 0, "<MoveTo goal='8;2'/>");
    OK(emerge_agent_set_move_action(world, agent, action));
    for (uint32_t tick = 0; tick < 150; tick++) {
        run_ticks(world, 1, 1.0F / 30);
        emerge_id ticket = intent_of(world, agent).ticket;
        offers += ticket != EMERGE_NONE;
        OK(ticket ? emerge_ticket_finish(world, ticket, 0) : EMERGE_OK);
    }
    assert_in_range(offers, 4, 5);
}

static void cover_is_taken_when_there_is_some(void **state) {
    emerge_world *world = *state;
    load_rows(world, "..........\n....4.....\n....4.....\n....4.....\n..........\n");
    emerge_id agent = add_hopeful(world, "<FindCover target='9.5;2.5'><Stop/></FindCover>");
    expect_idling(world);
    emerge_id cover = add_cover(world, 3.5F, 2.5F, 1, 0);
    expect_first_choice(world);
    assert_int_equal(holder_of(world, cover, 1), agent);
}

static void a_peek_waits_for_a_line_of_fire(void **state) {
    emerge_world *world = *state;
    load_rows(world, room);
    emerge_id agent = add_hopeful(world, "<PeekFromCover cover='{it}' target='9.5;2.5'/>");
    OK(emerge_set_handle(world, agent, "it", add_cover(world, 2.5F, 2.5F, 1, 0)));
    expect_idling(world);
    OK(emerge_level_set_height(world, 6, 2, 0));
    expect_first_choice(world);
}

// When the holder goes, one of the two who wait takes its place, and the other is not disturbed.
static void expect_one_heir(emerge_world *world, const char *claim) {
    emerge_id spot = add_spot(world, 1, 1, 0);
    emerge_id tree;
    emerge_id agents[4] = {add_hopeful(world, claim)};
    emerge_hivemind_desc desc = hivemind_desc();
    OK(emerge_agent_get_brain(world, agents[0], &tree));
    agents[1] = add_agent(world, 3, 3, tree);
    agents[2] = add_agent(world, 4, 4, tree);
    desc.max_attackers = 1;
    add_hivemind(world, desc, agents);
    OK(emerge_set_column(world, agents, "it", EMERGE_TYPE_HANDLE, (emerge_id[]){spot, spot, spot},
                         sizeof spot, 3));
    tally seen = watch(world, 2);
    assert_true(seen.starts == 2 && seen.halts == 0);
    OK(emerge_body_destroy(world, agents[0]));
    expect_first_choice(world);
}

static void a_claim_goes_to_one_of_those_who_wait(void **state) {
    expect_one_heir(*state, "<Claim spot='{it}'/>");
}

static void a_permit_goes_to_one_of_those_who_wait(void **state) {
    expect_one_heir(*state, "<Permit to='attack'/>");
}

static void a_scope_whose_child_fails_tries_once_a_second(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_hopeful(world, "<Permit to='move'><FindCover target='9;2'/></Permit>");
    add_hivemind(world, hivemind_desc(), (emerge_id[]){agent, EMERGE_NONE});
    assert_in_range(watch(world, 5).starts, 1, 5);
}

static void a_search_with_no_place_left_lets_the_fallback_run(void **state) {
    emerge_world *world = *state;
    load_rows(world, "....\n....\n....\n....\n");
    emerge_id agent = add_hopeful(world, "<Search/>");
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), (emerge_id[]){agent, EMERGE_NONE});
    OK(emerge_hivemind_set_alert(world, hivemind, EMERGE_ALERT_HIGH, &(emerge_vec3){2, 2, 0}));
    watch(world, 3);
    assert_int_equal(watch(world, 3).starts, 0);
    assert_int_not_equal(intent_of(world, agent).ticket, EMERGE_NONE);
}

TESTS(cmocka_unit_test(every_move_waits_for_the_door_to_open),
      WORLD_TEST(a_root_move_asks_once_a_second_and_says_so_once),
      WORLD_TEST(another_goal_is_tried_at_once),
      WORLD_TEST(a_move_that_the_host_refuses_is_offered_once_a_second),
      WORLD_TEST(cover_is_taken_when_there_is_some), WORLD_TEST(a_peek_waits_for_a_line_of_fire),
      WORLD_TEST(a_claim_goes_to_one_of_those_who_wait),
      WORLD_TEST(a_permit_goes_to_one_of_those_who_wait),
      WORLD_TEST(a_scope_whose_child_fails_tries_once_a_second),
      WORLD_TEST(a_search_with_no_place_left_lets_the_fallback_run))
