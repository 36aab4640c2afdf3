// Hiveminds tell each other by radio.
#include "support/soldiers.h"

#include <string.h>

enum {
    POSTS = 4,
    DEAD = 4 // a tag
};

// Each post is a squad of one, far out of sight of the others.
typedef struct network {
    emerge_world *world;
    emerge_id guards[POSTS];
    emerge_id squads[POSTS];
} network;

static network man_posts(emerge_world *world, const char *nodes, emerge_hivemind_desc desc) {
    network it = {.world = world};
    desc.harmless_tags = DEAD;
    desc.search_places = 64;
    for (int i = 0; i < POSTS; i++) {
        it.guards[i] = add_soldier(world, 100 * (float)i, 0, i == 0 ? nodes : NULL);
        it.squads[i] = add_hivemind(world, desc, (emerge_id[]){it.guards[i], 0});
    }
    return it;
}

static void wire(const network *it, int from, int to, float delay) {
    emerge_world *world = it->world;
    OK(emerge_hivemind_connect(world, it->squads[from], it->squads[to], delay));
}

static emerge_hivemind_state state_of(const network *it, int post) {
    emerge_world *world = it->world;
    emerge_hivemind_state state;
    OK(emerge_get_hivemind_state(world, it->squads[post], &state, sizeof state));
    return state;
}

// All zero if it has none.
static emerge_target target_of(const network *it, int post) {
    emerge_world *world = it->world;
    emerge_target target = {0};
    uint32_t count;
    OK(emerge_get_targets(world, it->squads[post], &target, sizeof target, 1, &count));
    return target;
}

static uint32_t messages_on_the_air(const network *it) {
    emerge_world *world = it->world;
    uint32_t messages = 0;
    for (int post = 0; post < POSTS; post++) {
        emerge_radio radios[POSTS];
        uint32_t count;
        OK(emerge_get_radios(world, it->squads[post], radios, sizeof *radios, POSTS, &count));
        for (uint32_t i = 0; i < count; i++) {
            messages += radios[i].messages;
        }
    }
    return messages;
}

static uint32_t count_events(const network *it, uint32_t type, float seconds) {
    uint32_t count = 0;
    for (int tick = 0; (float)tick < 10 * seconds; tick++) {
        play(it->world, 0.1F);
        count += find_events(it->world, type, NULL);
    }
    return count;
}

static void a_report_goes_one_way_arrives_late_and_keeps_its_age(void **state) {
    emerge_world *world = *state;
    const network it = man_posts(world, NULL, hivemind_desc());
    wire(&it, 0, 1, 2);
    wire(&it, 1, 2, 1);
    wire(&it, 3, 0, 0);
    const emerge_id foe = add_foe(world, 5, 0);
    play(world, 2);
    assert_false(target_of(&it, 1).body);
    copy_world(world, world);
    OK(emerge_shift_origin(world, &(emerge_vec3){3, 0, 0}));
    place(world, foe, 10, 10);
    play(world, 0.1F);
    assert_string_equal(event_texts(world, EMERGE_EVENT_BARK).text, "reported");
    const emerge_belief belief = belief_of(world, it.guards[1], foe);
    assert_true(belief.source == EMERGE_SOURCE_REPORT && !belief.in_view && belief.position.x == 2);
    assert_near(belief.age, 2, 0.01);
    assert_int_equal(state_of(&it, 1).alert, EMERGE_ALERT_COMBAT);
    play(world, 1);
    const emerge_target target = target_of(&it, 2);
    assert_true(target.tracked && target.source == EMERGE_SOURCE_REPORT);
    assert_near(target.age, 3, 0.01);
    assert_int_equal(state_of(&it, 3).alert, EMERGE_ALERT_LOW);
}

static void a_listener_tracks_for_as_long_as_it_is_told_and_then_searches(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    uint32_t places;
    desc.share_interval = 2;
    const network it = man_posts(world, NULL, desc);
    wire(&it, 0, 1, 3);
    const emerge_id foe = add_foe(world, 5, 0);
    assert_int_equal(count_events(&it, EMERGE_EVENT_TARGET_FOUND, 15), 2);
    place(world, foe, 0, 500);
    assert_int_equal(count_events(&it, EMERGE_EVENT_TARGET_LOST, 9), 2);
    OK(emerge_get_search(world, it.squads[1], NULL, sizeof(emerge_search_place), 0, &places));
    assert_true(places > 0 && state_of(&it, 1).marker.x == 5);
}

// The squads forget faster than a message goes round, so that its echo would be news to them.
static void nothing_echoes_round_a_cycle(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    desc.combat_time = desc.search_time = 0.1F;
    const network it = man_posts(world, NULL, desc);
    for (int post = 0; post < POSTS; post++) {
        wire(&it, post, (post + 1) % POSTS, 3);
        wire(&it, (post + 1) % POSTS, post, 3);
    }
    OK(emerge_hivemind_disconnect(world, it.squads[0], it.squads[POSTS - 1]));
    const emerge_id foe = add_foe(world, 5, 0);
    play(world, 0.1F);
    place(world, foe, 0, 500);
    assert_int_equal(count_events(&it, EMERGE_EVENT_TARGET_FOUND, 30), POSTS - 1);
    assert_int_equal(messages_on_the_air(&it), 0);
}

static void traffic_grows_with_neither_the_frame_rate_nor_the_routes(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_interval = 0;
    const network it = man_posts(world, NULL, desc);
    const emerge_id foe = add_foe(world, 5, 0);
    emerge_sight_desc eyes = sight_of(30, 360);
    eyes.scan_interval = eyes.glance_interval = 0;
    OK(emerge_sight_set(world, it.guards[0], &eyes));
    for (int i = 0; i < POSTS * POSTS; i++) {
        if (i / POSTS != i % POSTS) {
            wire(&it, i / POSTS, i % POSTS, 1);
        }
    }
    run_ticks(world, 960, 1.0F / 240);
    assert_in_range(messages_on_the_air(&it), 9 * 4, 9 * 11); // None goes back to the first post.
    assert_int_equal(target_of(&it, 3).body, foe);
}

static void word_of_a_death_is_passed_on_and_older_word_does_not_undo_it(void **state) {
    emerge_world *world = *state;
    const network it = man_posts(world, NULL, hivemind_desc());
    wire(&it, 0, 1, 3);
    wire(&it, 1, 2, 0);
    const emerge_id foe = add_foe(world, 5, 0);
    play(world, 4);
    assert_true(target_of(&it, 2).tracked);
    place(world, foe, 105, 0);
    OK(emerge_body_set_tags(world, foe, DEAD));
    play(world, 1);
    assert_false(target_of(&it, 1).body || target_of(&it, 2).body);
    assert_int_equal(count_events(&it, EMERGE_EVENT_TARGET_FOUND, 4), 0);
}

static void a_listener_takes_no_word_against_its_friend(void **state) {
    const network it = man_posts(*state, NULL, hivemind_desc());
    wire(&it, 0, 1, 0);
    wire(&it, 0, 2, 0);
    set_team(it.world, it.guards[1], 1);
    add_foe(it.world, 5, 0);
    play(it.world, 1);
    assert_true(!target_of(&it, 1).body && target_of(&it, 2).body);
}

static void a_tree_calls_for_help(void **state) {
    emerge_world *world = *state;
    const network it =
        man_posts(world,
                  "<Sequence><RaiseAlert at='1;1'/><Wait seconds='2'/>"
                  "<RaiseAlert at='7;8' radio='true'/><Wait seconds='99'/></Sequence>",
                  hivemind_desc());
    uint32_t places;
    wire(&it, 0, 1, 1);
    wire(&it, 1, 2, 1);
    wire(&it, 2, 1, 1);
    play(world, 2.8F);
    assert_int_equal(state_of(&it, 1).alert, EMERGE_ALERT_LOW);
    copy_world(world, world);
    play(world, 1.7F);
    assert_true(state_of(&it, 2).alert == EMERGE_ALERT_HIGH && state_of(&it, 2).marker.y == 8);
    OK(emerge_get_search(world, it.squads[2], NULL, sizeof(emerge_search_place), 0, &places));
    assert_int_equal(places, 64); // It has spread for as long as the call has been under way.
    assert_int_equal(messages_on_the_air(&it), 0);
}

// Even a listener with grace learns only what the sender perceived.
static void where_an_unseen_foe_goes_makes_no_difference(void **state) {
    emerge_vec3 markers[2][60];
    (void)state;
    for (int twin = 0; twin < 2; twin++) {
        const network it = man_posts(new_world(1, 1 + 2 * (uint32_t)twin), NULL, hivemind_desc());
        emerge_world *world = it.world;
        emerge_hivemind_desc unfair = hivemind_desc();
        unfair.grace = 3;
        OK(emerge_hivemind_set(world, it.squads[1], &unfair));
        wire(&it, 0, 1, 0.5F);
        const emerge_id foe = add_foe(world, 5, 0);
        play(world, 1);
        place(world, foe, 0, twin ? 500 : -500);
        for (int tick = 0; tick < 60; tick++) {
            play(world, 0.1F);
            markers[twin][tick] = belief_of(world, it.guards[1], foe).position;
        }
        emerge_world_destroy(world);
    }
    assert_true(markers[0][0].x == 5);
    assert_memory_equal(markers[0], markers[1], sizeof markers[0]);
}

static void messages_are_lost_with_their_radio_or_their_subject(void **state) {
    emerge_world *world = *state;
    const network it = man_posts(world, NULL, hivemind_desc());
    uint32_t radios;
    for (int post = 1; post < POSTS; post++) {
        wire(&it, 0, post, 2);
    }
    const emerge_id foe = add_foe(world, 5, 0);
    play(world, 1);
    OK(emerge_hivemind_disconnect(world, it.squads[0], it.squads[1]));
    OK(emerge_hivemind_destroy(world, it.squads[2]));
    OK(emerge_get_radios(world, it.squads[0], NULL, sizeof(emerge_radio), 0, &radios));
    assert_int_equal(radios, 1);
    OK(emerge_bodies_destroy(world, &foe, 1));
    OK(emerge_hivemind_forget(world, it.squads[0], foe));
    assert_int_equal(count_events(&it, EMERGE_EVENT_TARGET_FOUND, 3), 0);
}

static void radios_have_their_limits(void **state) {
    emerge_world *world = *state;
    emerge_id sender;
    emerge_id listener;
    OK(emerge_hivemind_create(world, NULL, &sender));
    assert_int_not_equal(emerge_hivemind_connect(world, sender, sender, 1), EMERGE_OK);
    for (int i = 0; i <= EMERGE_MAX_RADIOS; i++) {
        OK(emerge_hivemind_create(world, NULL, &listener));
        assert_int_not_equal(emerge_hivemind_connect(world, sender, listener, 61), EMERGE_OK);
        for (int again = 0; again < 2; again++) {
            assert_int_equal(emerge_hivemind_connect(world, sender, listener, (float)again),
                             i < EMERGE_MAX_RADIOS ? EMERGE_OK : EMERGE_ERROR_LIMIT);
        }
    }
}

TESTS(WORLD_TEST(a_report_goes_one_way_arrives_late_and_keeps_its_age),
      WORLD_TEST(a_listener_tracks_for_as_long_as_it_is_told_and_then_searches),
      WORLD_TEST(nothing_echoes_round_a_cycle),
      WORLD_TEST(traffic_grows_with_neither_the_frame_rate_nor_the_routes),
      WORLD_TEST(word_of_a_death_is_passed_on_and_older_word_does_not_undo_it),
      WORLD_TEST(a_listener_takes_no_word_against_its_friend), WORLD_TEST(a_tree_calls_for_help),
      cmocka_unit_test(where_an_unseen_foe_goes_makes_no_difference),
      WORLD_TEST(messages_are_lost_with_their_radio_or_their_subject),
      WORLD_TEST(radios_have_their_limits))
