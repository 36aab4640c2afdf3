// The coward, the companion, the sniper and the archer are read from the manual's page, and played.
#include "support/places.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *find_in_manual(const char *opening) {
    static char page[32768];
    FILE *file = fopen(EMERGE_SOURCE_DIR "/docs/places.md", "rb");
    assert_non_null(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    const char *start = strstr(page, opening);
    assert_non_null(start);
    return start;
}

static emerge_id load_from_manual(emerge_world *world, const char *name) {
    char opening[64];
    char xml[2048];
    snprintf(opening, sizeof opening, "<BehaviorTree ID=\"%s\">", name);
    const char *start = find_in_manual(opening);
    const int length = (int)(strstr(start, "```") - start);
    int lines = 0;
    for (int i = 0; i < length; i++) {
        lines += start[i] == '\n';
    }
    assert_in_range(lines, 1, 12);
    snprintf(xml, sizeof xml, TREES("%.*s"), length, start);
    emerge_id tree;
    OK(emerge_action_declare(world, "Shoot", NULL, sizeof(emerge_port), 0, NULL));
    OK(try_tree(world, xml, &tree));
    return tree;
}

static emerge_id add_fighter(emerge_world *world, float x, float y, emerge_id tree) {
    const emerge_id agent = add_agent(world, x, y, tree);
    const emerge_sight_desc eyes = sight_of(60, 360);
    OK(emerge_sight_create(world, agent, &eyes, NULL));
    return agent;
}

// The head and both shoulders are out of their sight.
static bool is_hidden(emerge_world *world, emerge_vec3 place, const emerge_vec3 *threats) {
    bool hidden = true;
    for (int i = 0; i < 3; i++) {
        const float x = place.x - threats[i].x;
        const float y = place.y - threats[i].y;
        for (int side = -1; side <= 1; side++) {
            const float aside = 0.4F * (float)side / sqrtf(x * x + y * y + 1e-6F);
            hidden &= !is_in_sight(world, (emerge_vec3){threats[i].x, threats[i].y, 1.62F},
                                   (emerge_vec3){place.x - y * aside, place.y + x * aside, 1.62F});
        }
    }
    return hidden;
}

// This tries each half metre within the query's radius, which is finer than its grid.
static bool has_a_refuge(emerge_world *world, const emerge_vec3 *threats) {
    for (int cell = 0; cell < 61 * 61; cell++) {
        const int row = cell / 61;
        const emerge_vec3 place = {5 + 0.5F * (float)(cell % 61), 5 + 0.5F * (float)row, 0};
        bool is_safe = hypotf(place.x - 20, place.y - 20) <= 15;
        for (int i = 0; i < 3; i++) {
            is_safe &= hypotf(place.x - threats[i].x, place.y - threats[i].y) >= 4;
        }
        if (is_safe && is_hidden(world, place, threats)) {
            emerge_navigation_query query = query_between((emerge_vec3){20, 20, 0}, place, 0.4F);
            emerge_navigation_answer way;
            emerge_vec3 corners[EMERGE_MAX_PATH];
            OK(emerge_find_path(world, &query, corners, EMERGE_MAX_PATH, &way, sizeof way));
            if (way.outcome == EMERGE_PATH_WHOLE &&
                hypotf(way.point.x - place.x, way.point.y - place.y) < 0.01F) {
                return true;
            }
        }
    }
    return false;
}

static emerge_vec3 place_in_view(emerge_world *world, uint64_t *seed) {
    for (;;) {
        const emerge_vec3 place = {random_between(seed, 1, 39), random_between(seed, 1, 39), 1.62F};
        if (hypotf(place.x - 20, place.y - 20) > 6 &&
            is_in_sight(world, (emerge_vec3){20, 20, 1.62F}, place)) {
            return place;
        }
    }
}

static void the_coward_ends_hidden_from_three_threats(void **state) {
    uint32_t possible = 0;
    uint32_t hidden = 0;
    (void)state;
    for (uint64_t run = 0; run < 100; run++) {
        uint64_t seed = 1001 + run;
        emerge_world *world = new_world(run, 1);
        emerge_vec3 threats[3];
        load_ruins(world, &seed);
        const emerge_id coward = add_fighter(world, 20, 20, load_from_manual(world, "Coward"));
        for (int i = 0; i < 3; i++) {
            threats[i] = place_in_view(world, &seed);
            add_foe(world, threats[i].x, threats[i].y);
        }
        if (has_a_refuge(world, threats)) {
            play(world, 15);
            possible++;
            hidden += is_hidden(world, pose_of(world, coward).position, threats);
        }
        emerge_world_destroy(world);
    }
    print_message("hidden in %u of %u\n", (unsigned)hidden, (unsigned)possible);
    assert_true(possible >= 80 && hidden * 100 >= possible * 95);
}

// The only refuge is behind one guard, and another is nearer to the coward.
static void the_coward_does_not_run_past_a_guard(void **state) {
    emerge_world *world = *state;
    load_heights(world, 34, 5, NULL);
    for (uint32_t row = 0; row < 3; row++) {
        OK(emerge_level_set_height(world, 3, row, 3));
    }
    const emerge_id coward = add_fighter(world, 15.5F, 2.5F, load_from_manual(world, "Coward"));
    add_foe(world, 9.5F, 2.5F);
    add_foe(world, 20.5F, 2.5F);
    for (int i = 0; i < 60; i++) {
        play(world, 0.1F);
        assert_true(metres_between(world, coward, (emerge_vec3){9.5F, 2.5F, 0}) > 4);
    }
}

static emerge_id add_known(emerge_world *world, emerge_id agent, emerge_vec3 place, uint64_t tags,
                           uint32_t team) {
    const emerge_id body = add_body(world, place.x, place.y, tags);
    set_team(world, body, team);
    OK(emerge_agent_set_always_known(world, agent, body, 1));
    return body;
}

static void the_companion_hides_until_the_guard_has_gone(void **state) {
    const emerge_vec3 player = {34, 12, 0};
    const emerge_vec3 post = {26, 12, 0};
    const char *start = find_in_manual("<root");
    char xml[2048];
    snprintf(xml, sizeof xml, "%.*s", (int)(strstr(start, "```") - start), start);
    (void)state;
    for (int is_destroyed = 0; is_destroyed < 2; is_destroyed++) {
        emerge_world *world = new_world(1, 1);
        emerge_id tree;
        load_heights(world, 40, 20, NULL);
        for (uint32_t row = 3; row < 7; row++) {
            OK(emerge_level_set_height(world, 34, row, 3));
        }
        OK(try_tree(world, xml, &tree));
        const emerge_id companion = add_fighter(world, 38, 18, tree);
        add_known(world, companion, player, 1, 0);
        play(world, 5);
        assert_true(metres_between(world, companion, player) < 3);

        const emerge_id guard = add_known(world, companion, post, 2, 1);
        play(world, 6);
        for (int i = 0; i < 300; i++) {
            play(world, 0.1F);
            const emerge_vec3 at = pose_of(world, companion).position;
            assert_false(is_in_sight(world, (emerge_vec3){post.x, post.y, 1.62F},
                                     (emerge_vec3){at.x, at.y, 1.62F}));
        }
        assert_true(metres_between(world, companion, player) > 5);

        if (is_destroyed) {
            OK(emerge_body_destroy(world, guard));
        } else {
            place(world, guard, 2, 12);
        }
        play(world, is_destroyed ? 16 : 6); // A belief takes 10 s to fade.
        assert_true(metres_between(world, companion, player) < 3);
        emerge_world_destroy(world);
    }
}

// The ground is a plain, with a deck 4 m up from x = 10 to 14. Anyone can get up there.
static emerge_status find_ground(void *context, const emerge_navigation_query *query,
                                 emerge_navigation_answer *answer) {
    const bool is_up = query->to.x >= 10 && query->to.x <= 14 && query->to.z >= 2;
    (void)context;
    answer->point = (emerge_vec3){query->to.x, query->to.y, is_up ? 4 : 0};
    answer->outcome = fabsf(answer->point.z - query->to.z) <= query->reach;
    return EMERGE_OK;
}

static emerge_status go_straight(void *context, const emerge_navigation_query *query,
                                 emerge_vec3 *corners, uint32_t capacity,
                                 emerge_navigation_answer *answer) {
    (void)context;
    (void)capacity;
    corners[0] = query->to;
    answer->count = 1;
    answer->outcome = EMERGE_PATH_WHOLE;
    return EMERGE_OK;
}

static void the_sniper_takes_the_upper_floor_at_his_range(void **state) {
    emerge_world *world = *state;
    const emerge_navigation_backend decks = {sizeof decks, .find_path = go_straight,
                                             .find_ground = find_ground};
    OK(emerge_set_navigation_backend(world, &decks));
    const emerge_id sniper = add_fighter(world, 0, 0, load_from_manual(world, "Sniper"));
    add_foe(world, -5, 0);
    run_ticks(world, 10, 0.02F);
    const emerge_vec3 perch = position_entry(world, sniper, "perch");
    assert_near(perch.z, 4, 0);
    assert_near(hypotf(hypotf(perch.x + 5, perch.y), 4), 25, 1);
}

static void archers_shoot_from_different_sides(void **state) {
    emerge_world *world = *state;
    load_heights(world, 40, 40, NULL);
    const emerge_id tree = load_from_manual(world, "Archer");
    const emerge_id archers[] = {add_fighter(world, 2, 19, tree), add_fighter(world, 2, 20, tree),
                                 add_fighter(world, 2, 21, tree)};
    add_foe(world, 20, 20);
    play(world, 12);
    for (int i = 0; i < 3; i++) {
        const emerge_vec3 one = pose_of(world, archers[i]).position;
        const emerge_vec3 other = pose_of(world, archers[(i + 1) % 3]).position;
        const float range = hypotf(one.x - 20, one.y - 20);
        const float cosine = ((one.x - 20) * (other.x - 20) + (one.y - 20) * (other.y - 20)) /
                             (range * hypotf(other.x - 20, other.y - 20));
        uint32_t tickets;
        assert_near(range, 10, 2.3);
        assert_true(cosine < 0.8F);
        OK(emerge_get_tickets(world, archers[i], NULL, sizeof(emerge_ticket), 0, &tickets));
        assert_int_equal(tickets, 1);
    }
}

TESTS(cmocka_unit_test(the_coward_ends_hidden_from_three_threats),
      WORLD_TEST(the_coward_does_not_run_past_a_guard),
      cmocka_unit_test(the_companion_hides_until_the_guard_has_gone),
      WORLD_TEST(the_sniper_takes_the_upper_floor_at_his_range),
      WORLD_TEST(archers_shoot_from_different_sides))
