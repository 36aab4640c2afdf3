#include "support/brains.h"
#include "support/scenery.h"

#define SITTER                                                                                     \
    TREES(MAIN("<Sequence><PickSpot spot='{seat}'/><Claim spot='{seat}'><Log "                     \
               "id='sit'/></Claim></Sequence>"))

static void a_claim_is_one_allys_until_it_ends(void **state) {
    BEGIN_WITH(SITTER);
    emerge_id ally = add_agent(world, 0, 0, tree);
    emerge_id spot = add_spot(world, 1, 0, 0);
    STEP(test, agent, "", "");
    assert_int_equal(holder_of(world, spot, 1), agent);
    STEP(test, agent, "+sit", "");
    STEP(test, agent, "sit", "");
    OK(emerge_body_destroy(world, agent));
    assert_int_equal(holder_of(world, spot, 1), EMERGE_NONE);
    STEP(test, ally, "-sit", "");
    assert_int_equal(holder_of(world, spot, 1), ally);
    STEP(test, ally, "+sit", "");
    OK(emerge_spot_destroy(world, spot));
    STEP(test, ally, "-sit", "");
    REFUSED(emerge_spot_destroy(world, spot), EMERGE_ERROR_STALE_HANDLE, "spot");
}

static void foes_know_nothing_of_a_claim_and_capacity_admits_more(void **state) {
    BEGIN_WITH(SITTER);
    emerge_id spot = add_spot(world, 1, 0, 0);
    emerge_spot_desc desc;
    set_team(world, add_agent(world, 0, 0, tree), 1);
    add_agent(world, 0, 0, tree);
    run_ticks(world, 1, 0.1F);
    STEP(test, agent, "+sit +sit", "");
    OK(emerge_spot_get(world, spot, &desc, sizeof desc));
    desc.capacity = 2;
    OK(emerge_spot_set(world, spot, &desc));
    STEP(test, agent, "sit sit", "");
    STEP(test, agent, "sit sit +sit", "");
    desc.enabled = 0;
    OK(emerge_spot_set(world, spot, &desc));
    STEP(test, agent, "-sit -sit -sit", "");
}

static void a_patrol_uses_its_points_in_turn(void **state) {
    BEGIN_WITH(TREES(MAIN("<Sequence><PickSpot tags='1' prefer='next' spot='{post}'/><UseSpot "
                          "spot='{post}' seconds=\"{property(post, 'pause')}\"/><Log "
                          "id=\"{property(post, 'label')}\" results='S'/></Sequence>")));
    const char *labels[] = {"a", "b", "c"};
    for (int i = 0; i < 3; i++) {
        emerge_id spot = add_spot(world, 6 - 2 * (float)i, 0, 1);
        add_spot(world, 0, 0, 2);
        OK(emerge_set_string(world, spot, "label", labels[i]));
        OK(emerge_set_real(world, spot, "pause", 1));
    }
    for (int tick = 0; tick < 68; tick++) {
        run_ticks(world, 1, 0.1F);
        OK(emerge_move_agents(world, NULL, 0.1F));
        copy_world(world, world);
    }
    assert_string_equal(test->log.text, "+c +a +b +c");
    assert_true(pose_of(world, agent).position.x < 5);
}

static void a_user_faces_as_the_spot_does(void **state) {
    BEGIN_WITH(TREES(MAIN("<Sequence><PickSpot spot='{s}'/><UseSpot spot='{s}'><Log "
                          "id='work'/></UseSpot></Sequence>")));
    emerge_id spot = add_spot(world, 3, 0, 0);
    emerge_spot_desc desc;
    OK(emerge_spot_get(world, spot, &desc, sizeof desc));
    desc.forward = (emerge_vec3){0, -2, 0};
    OK(emerge_spot_set(world, spot, &desc));
    run_ticks(world, 4, 0.1F);
    STEP(test, agent, "", "");
    place(world, agent, 3, 0);
    STEP(test, agent, "+work", "");
    assert_near(intent_of(world, agent).look_at.y, -10, 1e-4);
}

static void is_free_tells_whether_allies_have_left_room(void **state) {
    emerge_world *world = *state;
    emerge_id spot;
    emerge_id tree;
    OK(emerge_spot_create(world, NULL, &spot));
    OK(emerge_entry_declare(world, "post", EMERGE_TYPE_HANDLE));
    OK(try_tree(world, TREES(MAIN("<Script code='free := is_free(post)'/>")), &tree));
    emerge_id asker = add_agent(world, 0, 0, tree);
    OK(emerge_set_handle(world, asker, "post", spot));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(integer_of(world, asker, "free"), 1);

    OK(try_tree(world, TREES("<BehaviorTree ID='H'><Claim spot='{post}'/></BehaviorTree>"), &tree));
    OK(emerge_set_handle(world, add_agent(world, 5, 0, tree), "post", spot));
    run_ticks(world, 2, 0.1F);
    assert_int_equal(integer_of(world, asker, "free"), 0);
}

// The spots are on whole metres, so many are equally near.
static void the_nearest_spot_is_picked_from_near_and_far(void **state) {
    emerge_world *world = *state;
    uint64_t seed = 1;
    emerge_id spots[300];
    vec2 places[COUNT_OF(spots)];
    for (uint32_t i = 0; i < COUNT_OF(spots); i++) {
        const uint32_t side = i % 3 ? 30 : 900;
        places[i].x = (float)random_below(&seed, side);
        places[i].y = (float)random_below(&seed, side);
        spots[i] = add_spot(world, places[i].x, places[i].y, 0);
    }
    emerge_id agent = add_thinker(world, "<PickSpot spot='{seat}'/>");
    for (int trial = 0; trial < 300; trial++) {
        const uint32_t side = trial % 2 ? 40 : 1500;
        const float x = (float)random_below(&seed, side);
        const vec2 at = {x, (float)random_below(&seed, side)};
        uint32_t nearest = 0;
        for (uint32_t i = 0; i < COUNT_OF(spots); i++) {
            nearest =
                vec2_distance(at, places[i]) < vec2_distance(at, places[nearest]) ? i : nearest;
        }
        place(world, agent, at.x, at.y);
        run_ticks(world, 1, 0.1F);
        emerge_id picked;
        OK(emerge_get_handle(world, agent, "seat", &picked));
        assert_int_equal(picked, spots[nearest]);
    }
}

static void a_market_admits_its_capacity_of_each_team(void **state) {
    emerge_world *world = *state;
    emerge_id market = add_spot(world, 0, 0, 0);
    emerge_spot_desc desc;
    emerge_id tree;
    OK(emerge_spot_get(world, market, &desc, sizeof desc));
    desc.capacity = 70;
    OK(emerge_spot_set(world, market, &desc));
    OK(try_tree(world,
                TREES(MAIN("<Sequence><PickSpot spot='{seat}'/><Claim spot='{seat}'><Claim "
                           "spot='{seat}'><Wait seconds='99'/></Claim></Claim></Sequence>")),
                &tree));
    for (uint32_t i = 0; i < 300; i++) {
        set_team(world, add_agent(world, 1, 1, tree), i % 3);
    }
    run_ticks(world, 5, 0.1F);
    uint32_t holders = 0;
    OK(emerge_get_claims(world, market, NULL, sizeof(emerge_claim), 0, &holders));
    assert_int_equal(holders, 3 * 70);
}

TESTS(WORLD_TEST(the_nearest_spot_is_picked_from_near_and_far),
      WORLD_TEST(a_market_admits_its_capacity_of_each_team),
      LOGGED_TEST(a_claim_is_one_allys_until_it_ends),
      LOGGED_TEST(foes_know_nothing_of_a_claim_and_capacity_admits_more),
      LOGGED_TEST(a_patrol_uses_its_points_in_turn), LOGGED_TEST(a_user_faces_as_the_spot_does),
      WORLD_TEST(is_free_tells_whether_allies_have_left_room))
