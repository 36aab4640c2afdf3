// A squad splits among the targets that it tracks and those that it has lost.
#include "support/soldiers.h"

#include <math.h>
#include <stdlib.h>

enum {
    WING = 40, // columns
    HALL = 9,
    COLUMNS = 2 * WING + HALL,
    ROWS = 21,
    LAYOUTS = 2, // for each size of squad
    MOST = 8     // guards
};

static const char duty[] =
    "<ReactiveFallback><ReactiveSequence><ScriptCondition code='is_tracked(own_target())'/>"
    "<MoveTo goal='{marker(own_target())}' speed='3' radius='3'/></ReactiveSequence>"
    "<Search speed='3'/></ReactiveFallback>";

typedef struct manor {
    emerge_world *world;
    emerge_id hivemind;
    emerge_id guards[MOST + 1];
    uint32_t guard_count;
    emerge_id players[2]; // of the west wing and the east
} manor;

// Each wing is a corridor between rooms of random widths, with a sealed closet in its far corner.
static void lay_out_wing(float *heights, int side, uint64_t *random) {
    int door = 0;
    for (int step = 0, wall = 0; step < WING; step++) {
        const int column = side ? WING + HALL + step : WING - 1 - step;
        const bool is_wall = step == wall;
        if (is_wall) {
            wall += 4 + (int)random_below(random, 5);
            door = step + 1 + (int)random_below(random, 3);
        }
        for (int row = 0; row < ROWS; row++) {
            const int across = abs(row - ROWS / 2);
            const bool is_closet = step >= WING - 2 && row < 2;
            const bool is_solid = is_closet
                                      ? step == WING - 2 || row == 1
                                      : across >= 2 && (is_wall || (across == 2 && step != door));
            heights[row * COLUMNS + column] = is_solid ? EMERGE_FULL_WALL : 0;
        }
    }
}

static void hide(const manor *it, int side) {
    place(it->world, it->players[side], side ? COLUMNS - 0.5F : 0.5F, 0.5F);
}

static void show(const manor *it, int side) {
    place(it->world, it->players[side], side ? WING + HALL + 2.5F : WING - 2.5F, 10.5F);
}

// The guards stand in the hall, and have seen a player in the mouth of each wing.
static manor open_manor(uint64_t seed, uint32_t guards, const char *nodes,
                        emerge_hivemind_desc desc) {
    manor it = {.world = new_world(seed, 1), .guard_count = guards};
    emerge_world *world = it.world;
    float heights[COLUMNS * ROWS] = {0};
    const emerge_sight_desc eyes = sight_of(10, 360);
    lay_out_wing(heights, 0, &seed);
    lay_out_wing(heights, 1, &seed);
    load_heights(world, COLUMNS, ROWS, heights);
    for (uint32_t i = 0; i < guards; i++) {
        it.guards[i] = add_soldier(world, WING + random_between(&seed, 2, HALL - 2),
                                   random_between(&seed, 9.5F, 11.5F), nodes);
        OK(emerge_sight_set(world, it.guards[i], &eyes));
    }
    it.hivemind = add_hivemind(world, desc, it.guards);
    for (int side = 0; side < 2; side++) {
        it.players[side] = add_foe(world, 0, 0);
        show(&it, side);
    }
    play(world, 0.3F);
    return it;
}

static emerge_id own_target(const manor *it, uint32_t guard) {
    emerge_world *world = it->world;
    emerge_id target;
    OK(emerge_agent_get_own_target(world, it->guards[guard], &target));
    return target;
}

static uint32_t staff_of(const manor *it, emerge_id target) {
    uint32_t staff = 0;
    for (uint32_t i = 0; i < it->guard_count; i++) {
        staff += own_target(it, i) == target;
    }
    return staff;
}

static uint32_t places_for(const manor *it, emerge_id target) {
    emerge_world *world = it->world;
    static emerge_search_place places[4096];
    uint32_t count;
    uint32_t found = 0;
    OK(emerge_get_search(world, it->hivemind, places, sizeof *places, COUNT_OF(places), &count));
    for (uint32_t i = 0; i < count; i++) {
        found += places[i].target == target;
    }
    return found;
}

// A wing's share is the time that guards spend in it, of all that they spend in either wing from
// the loss of the second player until the squad calms down. Returns the smaller share.
static float lesser_share(uint64_t seed, uint32_t guards) {
    const manor it = open_manor(seed, guards, "<Search speed='3'/>", hivemind_desc());
    const int first = (int)random_below(&seed, 2);
    const emerge_sight_desc eyes = sight_of(10, 120);
    emerge_world *world = it.world;
    float ticks[2] = {0};
    hide(&it, first);
    play(it.world, random_between(&seed, 0, 1));
    hide(&it, !first);
    for (uint32_t i = 0; i < guards; i++) {
        OK(emerge_sight_set(it.world, it.guards[i], &eyes));
    }
    for (int tick = 0; tick < 345; tick++) {
        play(it.world, 0.1F);
        for (uint32_t i = 0; i < guards; i++) {
            const float x = pose_of(it.world, it.guards[i]).position.x;
            ticks[0] += (float)(x < WING);
            ticks[1] += (float)(x > WING + HALL);
        }
    }
    emerge_world_destroy(it.world);
    assert_true(ticks[0] + ticks[1] > 0.5F * 345 * (float)guards);
    return fminf(ticks[0], ticks[1]) / (ticks[0] + ticks[1]);
}

static void two_players_in_different_wings_each_get_their_share(void **state) {
    (void)state;
    for (uint32_t guards = 1; guards <= 6; guards++) {
        float least = 1;
        float sum = 0;
        for (uint64_t seed = 1001; seed <= 1000 + LAYOUTS; seed++) {
            const float share = lesser_share(100 * guards + seed, guards);
            least = fminf(least, share);
            sum += share;
        }
        print_message("%u guards: the lesser share is %.0f%% on average, and %.0f%% at worst\n",
                      guards, 100 * (double)sum / LAYOUTS, 100 * (double)least);
        assert_true(least >= 0.3F);
    }
}

static void it_searches_for_one_while_it_fights_another(void **state) {
    (void)state;
    const manor it = open_manor(1, 4, duty, hivemind_desc());
    hide(&it, 0);
    play(it.world, 3);
    copy_world(it.world, it.world);
    play(it.world, 4);
    assert_true(places_for(&it, it.players[0]) > 50 && places_for(&it, it.players[1]) == 0);
    assert_int_equal(staff_of(&it, it.players[0]), 2);
    for (uint32_t i = 0; i < 4; i++) {
        const float x = pose_of(it.world, it.guards[i]).position.x;
        assert_true(own_target(&it, i) == it.players[0] ? x < WING - 4 : x > WING + HALL - 2);
    }
    play(it.world, 28); // The search has had its time, though the fight goes on.
    assert_int_equal(staff_of(&it, it.players[1]), 4);
    assert_int_equal(places_for(&it, it.players[0]), 0);
    emerge_world_destroy(it.world);
}

static void what_is_learnt_of_one_target_leaves_the_others_search_alone(void **state) {
    (void)state;
    const manor it = open_manor(2, 2, NULL, hivemind_desc());
    emerge_world *world = it.world;
    const emerge_sound step = {
        .maker = it.players[1], .position = {WING + HALL + 3, 10.5F, 0}, .loudness = 20};
    OK(emerge_hearing_create(world, it.guards[0], NULL, NULL));
    hide(&it, 0);
    hide(&it, 1);
    play(world, 5);
    const uint32_t spread = places_for(&it, it.players[0]);
    assert_true(spread > 100 && places_for(&it, it.players[1]) > 100);
    OK(emerge_emit_sounds(world, &step, sizeof step, 1));
    play(world, 0.1F);
    assert_in_range(places_for(&it, it.players[1]), 1, 40);
    play(world, 3);
    OK(emerge_hivemind_set_alert(world, it.hivemind, EMERGE_ALERT_HIGH, &step.position));
    play(world, 0.1F);
    assert_in_range(places_for(&it, it.players[1]), 1, 40);
    show(&it, 1);
    play(world, 0.6F);
    assert_int_equal(places_for(&it, it.players[1]), 0);
    OK(emerge_hivemind_forget(world, it.hivemind, it.players[1]));
    assert_true(places_for(&it, it.players[0]) > spread);
    assert_int_equal(staff_of(&it, it.players[0]), 2);
    emerge_world_destroy(world);
}

static void nobody_changes_target_as_the_players_duck_and_show(void **state) {
    (void)state;
    for (uint32_t guards = 2; guards <= 5; guards++) {
        const manor it = open_manor(guards, guards, duty, hivemind_desc());
        uint64_t random = guards;
        emerge_id first[MOST];
        uint32_t losses = 0;
        for (uint32_t i = 0; i < guards; i++) {
            first[i] = own_target(&it, i);
            assert_true(first[i]);
        }
        for (int tick = 0; tick < 200; tick++) {
            const int side = tick / 10 % 2;
            if (tick % 10 == 0) {
                (tick / 20 % 2 || random_below(&random, 4) == 0 ? show : hide)(&it, side);
                place(it.world, it.guards[random_below(&random, guards)],
                      WING + random_between(&random, 2, HALL - 2), 10.5F);
            }
            run_ticks(it.world, 1, 0.1F);
            losses += find_events(it.world, EMERGE_EVENT_TARGET_LOST, NULL);
            for (uint32_t i = 0; i < guards; i++) {
                assert_int_equal(own_target(&it, i), first[i]);
            }
        }
        assert_true(losses >= 4);
        emerge_world_destroy(it.world);
    }
}

static void whoever_finds_a_target_takes_it_over(void **state) {
    (void)state;
    const manor it = open_manor(3, 2, NULL, hivemind_desc());
    const uint32_t west = own_target(&it, 1) == it.players[0];
    hide(&it, 0);
    hide(&it, 1);
    place(it.world, it.guards[west], WING - 12, 10.5F);
    place(it.world, it.guards[!west], WING + HALL + 12, 10.5F);
    play(it.world, 4);
    place(it.world, it.players[1], WING - 16, 10.5F);
    play(it.world, 1);
    assert_int_equal(own_target(&it, west), it.players[1]);
    assert_int_equal(own_target(&it, !west), it.players[0]);
    emerge_world_destroy(it.world);
}

static void searches_are_bounded_and_leave_half_the_squad_to_a_fight(void **state) {
    (void)state;
    const manor it = open_manor(4, 8, "<Search speed='0.01'/>", hivemind_desc());
    emerge_world *world = it.world;
    emerge_id extras[EMERGE_MAX_SEARCHES + 1];
    for (uint32_t i = 0; i < COUNT_OF(extras); i++) {
        extras[i] = add_foe(world, WING - 1.5F, 10.5F);
        play(world, 0.6F);
        place(world, extras[i], 0.5F, 0.5F);
    }
    place(world, it.players[0], 0.5F, 0.5F);
    OK(emerge_hivemind_forget(world, it.hivemind, it.players[0]));
    play(world, 6);
    assert_int_equal(staff_of(&it, it.players[1]), 4);
    for (uint32_t i = 0; i < COUNT_OF(extras); i++) {
        assert_int_equal(staff_of(&it, extras[i]), i > 0);
        assert_int_equal(places_for(&it, extras[i]) > 0, i > 0);
    }
    copy_world(world, world);
    OK(emerge_hivemind_forget(world, it.hivemind, extras[2]));
    play(world, 1);
    assert_true(places_for(&it, extras[0]) > 0 && staff_of(&it, extras[0]) == 1);
    emerge_world_destroy(world);
}

static void in_a_fight_a_search_that_nobody_asks_for_costs_nothing(void **state) {
    (void)state;
    const manor it = open_manor(4, 2, NULL, hivemind_desc());
    hide(&it, 0);
    play(it.world, 3);
    assert_int_equal(places_for(&it, it.players[0]), 0);
    hide(&it, 1);
    play(it.world, 2);
    assert_true(places_for(&it, it.players[0]) > 0);
    emerge_world_destroy(it.world);
}

static uint32_t search_rays_in_a_second(emerge_world *world) {
    uint32_t rays = 0;
    for (int tick = 0; tick < 50; tick++) {
        run_ticks(world, 1, 0.02F);
        rays += stats_of(world).rays - stats_of(world).sight_rays;
    }
    return rays;
}

// Most places are in range and behind walls, so they are never cleared.
static void two_searches_cast_no_more_rays_than_one(void **state) {
    (void)state;
    const manor it = open_manor(5, 1, NULL, hivemind_desc());
    emerge_world *world = it.world;
    const emerge_sight_desc eyes = sight_of(30, 360);
    emerge_budget budget;
    hide(&it, 0);
    hide(&it, 1);
    OK(emerge_sight_set(world, it.guards[0], &eyes));
    place(world, it.guards[0], WING + 4.5F, 0.5F);
    play(world, 8);
    assert_true(places_for(&it, it.players[0]) > 100 && places_for(&it, it.players[1]) > 100);
    assert_in_range(search_rays_in_a_second(world), 350, 400);
    OK(emerge_budget_init(&budget, sizeof budget));
    budget.search_rays = 3;
    OK(emerge_set_budget(world, &budget));
    assert_in_range(search_rays_in_a_second(world), 140, 150);
    emerge_world_destroy(world);
}

// In one twin the western guard falls, out of range. In the other the players hide elsewhere.
static void the_split_tells_nothing_of_what_nobody_has_perceived(void **state) {
    emerge_intent intents[3][80];
    (void)state;
    for (int twin = 0; twin < 3; twin++) {
        emerge_hivemind_desc desc = hivemind_desc();
        desc.share_range = 8;
        const manor it = open_manor(6, 3, duty, desc);
        emerge_world *world = it.world;
        uint32_t loner = 0;
        while (staff_of(&it, own_target(&it, loner)) > 1) {
            loner++;
        }
        const emerge_id watched = it.guards[(loner + 1) % 3];
        const emerge_id own = own_target(&it, (loner + 1) % 3);
        hide(&it, twin == 2);
        hide(&it, twin != 2);
        if (twin == 2) {
            place(world, it.players[0], COLUMNS - 0.5F, 0.5F);
        }
        play(world, 5);
        if (twin == 1) {
            OK(emerge_bodies_destroy(world, &it.guards[loner], 1));
        }
        for (int tick = 0; tick < 80; tick++) {
            play(world, 0.1F);
            intents[twin][tick] = intent_of(world, watched);
            assert_true(own_target(&it, (loner + 1) % 3) == own &&
                        own_target(&it, (loner + 2) % 3) == own);
        }
        emerge_world_destroy(world);
    }
    assert_memory_equal(intents[0], intents[2], sizeof intents[0]);
}

static void shapes_join_each_member_to_its_target(void **state) {
    static emerge_shape shapes[64];
    uint32_t count;
    uint32_t lines[2] = {0};
    (void)state;
    const manor it = open_manor(7, 4, NULL, hivemind_desc());
    emerge_world *world = it.world;
    OK(emerge_get_shapes(world, EMERGE_NONE, EMERGE_LAYER_HIVEMINDS, shapes, sizeof *shapes,
                         COUNT_OF(shapes), &count));
    for (uint32_t i = 0; i < count; i++) {
        lines[shapes[i].to.x > WING] += shapes[i].kind == EMERGE_SHAPE_LINE;
    }
    assert_true(lines[0] == 2 && lines[1] == 2);
    emerge_world_destroy(world);
}

TESTS(cmocka_unit_test(in_a_fight_a_search_that_nobody_asks_for_costs_nothing),
      cmocka_unit_test(two_players_in_different_wings_each_get_their_share),
      cmocka_unit_test(it_searches_for_one_while_it_fights_another),
      cmocka_unit_test(what_is_learnt_of_one_target_leaves_the_others_search_alone),
      cmocka_unit_test(nobody_changes_target_as_the_players_duck_and_show),
      cmocka_unit_test(whoever_finds_a_target_takes_it_over),
      cmocka_unit_test(searches_are_bounded_and_leave_half_the_squad_to_a_fight),
      cmocka_unit_test(two_searches_cast_no_more_rays_than_one),
      cmocka_unit_test(the_split_tells_nothing_of_what_nobody_has_perceived),
      cmocka_unit_test(shapes_join_each_member_to_its_target))
