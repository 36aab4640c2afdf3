// An agent can tell that a body has changed, has moved or is missing.
#include "support/brains.h"
#include "support/soldiers.h"

enum {
    VASE = 1,
    BROKEN = 2
};

static const char curator[] =
    "<Script code='odd := changed(1); shifted := moved(1); gone := missing(1)'/>";

// A wall hides the right of the room from the left.
static const char rooms[] = "..........@.....\n..........@.....\n..........@.....\n"
                            "..........@.....\n..........@.....\n................\n";

static emerge_id add_curator(emerge_world *world, const char *nodes) {
    load_rows(world, rooms);
    emerge_id agent = add_soldier(world, 1.5F, 2.5F, nodes);
    OK(emerge_agent_watch(world, agent, 0));
    return agent;
}

static void go_away_for_a_minute(emerge_world *world, emerge_id agent) {
    play(world, 1);
    place(world, agent, 500, 0);
    run_ticks(world, 60, 1);
    copy_world(world, world);
    run_ticks(world, 2, 0.1F);
}

static void come_back(emerge_world *world, emerge_id agent) {
    place(world, agent, 1.5F, 2.5F);
    play(world, 1);
}

static void expect(emerge_world *world, emerge_id agent, emerge_id odd, emerge_id shifted,
                   emerge_id gone) {
    assert_int_equal(handle_of(world, agent, "odd"), odd);
    assert_int_equal(handle_of(world, agent, "shifted"), shifted);
    assert_int_equal(handle_of(world, agent, "gone"), gone);
}

static void he_notices_on_his_return(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_curator(world, curator);
    emerge_id vases[4];
    for (int i = 0; i < 4; i++) {
        vases[i] = add_body(world, 6.5F, (float)i + 0.5F, VASE);
    }
    go_away_for_a_minute(world, agent);
    come_back(world, agent);
    expect(world, agent, 0, 0, 0);

    go_away_for_a_minute(world, agent);
    emerge_body_desc desc = body_of(world, vases[0]);
    desc.tags = BROKEN;
    OK(emerge_body_set(world, vases[0], &desc));
    place(world, vases[1], 8.5F, 1.5F);
    place(world, vases[2], 14.5F, 2.5F);
    play(world, 1);
    expect(world, agent, 0, 0, 0);
    come_back(world, agent);
    expect(world, agent, vases[0], vases[1], vases[2]);

    emerge_recollection all[4];
    OK(emerge_get_recollections(world, agent, all, sizeof *all, 4, &(uint32_t){0}));
    assert_true(all[1].former_position.x == 6.5F && all[1].position.x == 8.5F);
    assert_true(all[2].position.x == 6.5F && all[2].since_missed > 0 && all[3].since_missed == -1);

    place(world, vases[2], 6.5F, 2.5F);
    OK(emerge_belief_erase(world, agent, vases[0]));
    OK(emerge_belief_erase(world, agent, vases[1]));
    set_team(world, vases[3], 3);
    play(world, 1);
    expect(world, agent, vases[3], 0, 0);
}

static void a_sleeping_tree_walks_to_where_it_was_and_is_done_with_it(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_curator(
        world, "<Sequence><ScriptCondition code='missing(1, 60, 4) != none'/>"
               "<Script code='vase := missing(1, 60, 4)'/><MoveTo goal='{vase}' radius='0.3'/>"
               "<Mark target='{vase}' tags='4'/><RaiseEvent event='Theft'/></Sequence>");
    emerge_id vase = add_body(world, 6.5F, 2.5F, VASE);
    go_away_for_a_minute(world, agent);
    OK(emerge_body_destroy(world, vase));
    place(world, agent, 1.5F, 2.5F);
    uint32_t thefts = 0;
    for (int tick = 0; tick < 80; tick++) {
        play(world, 0.1F);
        thefts += find_events(world, EMERGE_EVENT_RAISED, NULL);
    }
    assert_int_equal(thefts, 1);
    assert_true(metres_between(world, agent, (emerge_vec3){6.5F, 2.5F, 0}) < 0.5F);
}

static void a_place_that_he_cannot_see_tells_him_nothing(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_curator(world, curator);
    emerge_id vase = add_body(world, 8.5F, 2.5F, VASE);
    emerge_body_desc desc = body_of(world, vase);
    desc.visibility = 0.1F;
    OK(emerge_body_set(world, vase, &desc));
    place(world, agent, 7, 2.5F);
    go_away_for_a_minute(world, agent);
    OK(emerge_body_destroy(world, vase));
    const emerge_vec3 too_dark = {1.5F, 2.5F, 0};
    const emerge_vec3 behind_wall = {11.3F, 2.5F, 0};
    for (int i = 0; i < 2; i++) {
        place(world, agent, (i ? too_dark : behind_wall).x, 2.5F);
        play(world, 1);
        expect(world, agent, 0, 0, 0);
    }
    place(world, agent, 7, 2.5F);
    play(world, 1);
    expect(world, agent, 0, 0, vase);
}

// There are more vases than beliefs, and the budget is the least that sight can work with.
static void what_stands_in_its_place_is_never_missed(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_curator(world, curator);
    uint64_t seed = 5;
    emerge_recollection all[60];
    uint32_t count;
    for (uint32_t i = 0; i < COUNT_OF(all); i++) {
        add_body(world, random_between(&seed, 0, 16), random_between(&seed, 0, 6), VASE);
    }
    for (int step = 0; step < 60; step++) {
        emerge_budget budget = {sizeof budget, .sight_rays = step < 30 ? 0 : 8};
        OK(emerge_set_budget(world, &budget));
        place(world, agent, random_between(&seed, 0, 16), random_between(&seed, 0, 6));
        play(world, 0.5F);
        assert_true(step < 30 || stats_of(world).sight_rays <= 8);
        expect(world, agent, 0, 0, 0);
    }
    OK(emerge_get_recollections(world, agent, all, sizeof *all, COUNT_OF(all), &count));
    assert_true(count > 40);
}

static void only_a_tree_that_asks_recollects(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_curator(world, "<PickTarget tags='1'/>");
    uint32_t count;
    add_body(world, 6.5F, 2.5F, VASE);
    play(world, 1);
    OK(emerge_get_recollections(world, agent, NULL, sizeof(emerge_recollection), 0, &count));
    assert_int_equal(count, 0);
}

// The whole mind is the same whether the vase is destroyed, carried off or made invisible.
static void he_cannot_tell_what_has_become_of_it(void **state) {
    (void)state;
    static uint8_t minds[4][8192];
    for (int fate = 0; fate < 4; fate++) {
        emerge_world *world = new_world(1, 1);
        emerge_id agent = add_curator(world, curator);
        emerge_id vase = add_body(world, 6.5F, 2.5F, VASE);
        emerge_body_desc desc = body_of(world, vase);
        go_away_for_a_minute(world, agent);
        desc.position.x = fate == 1 ? 12 : (fate == 2 ? -900 : 4);
        desc.hidden_from = fate == 3 ? EMERGE_SENSE_SIGHT : 0;
        OK(fate == 0 ? emerge_body_destroy(world, vase) : emerge_body_set(world, vase, &desc));
        come_back(world, agent);
        expect(world, agent, 0, 0, vase);
        OK(emerge_agent_save(world, agent, minds[fate], sizeof minds[fate], &(uint64_t){0}));
        assert_memory_equal(minds[fate], minds[0], sizeof minds[0]);
        emerge_world_destroy(world);
    }
}

TESTS(WORLD_TEST(he_notices_on_his_return),
      WORLD_TEST(a_sleeping_tree_walks_to_where_it_was_and_is_done_with_it),
      WORLD_TEST(a_place_that_he_cannot_see_tells_him_nothing),
      WORLD_TEST(what_stands_in_its_place_is_never_missed),
      WORLD_TEST(only_a_tree_that_asks_recollects),
      cmocka_unit_test(he_cannot_tell_what_has_become_of_it))
