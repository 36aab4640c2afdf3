// FollowHeading where the cone's rays do not tell it enough.
#include "support/scenery.h"
#include "support/walks.h"

#include <math.h>
#include <string.h>

// Heading for a prize behind a low wall, it stops short of the wall, whoever answers for that.
// It still reaches a prize at the wall's foot.
static void a_heading_keeps_off_a_low_wall(void **state) {
    (void)state;
    static box_backend boxes;
    float heights[20 * 20] = {0};
    for (uint32_t row = 0; row < 20; row++) {
        heights[row * 20 + 10] = 0.8F;
    }
    for (uint32_t i = 0; i < 6; i++) {
        emerge_world *world = new_world(1, 1);
        lent_navigation navigation = {.level = new_world(1, 1)};
        load_heights(i % 3 == 2 ? navigation.level : world, 20, 20, heights);
        if (i % 3 == 1) {
            replace_level_with_backend(world, &boxes);
        } else if (i % 3 == 2) {
            lend_navigation(world, &navigation);
        }
        const bool is_before_wall = i >= 3;
        emerge_id agent = add_agent(world, 3, 10, load_states(world, "<FollowHeading speed='2'/>"));
        OK(emerge_cone_create(world, agent, NULL, NULL));
        set_affinity(world, agent, 1, 1);
        add_body(world, is_before_wall ? 9.5F : 13, 10, 1);
        float furthest = 0;
        for (uint32_t tick = 0; tick < 200; tick++) {
            run_ticks(world, 1, 1 / 30.0F);
            OK(emerge_move_agents(world, NULL, 1 / 30.0F));
            furthest = fmaxf(furthest, pose_of(world, agent).position.x);
        }
        // A body that touches the wall stands at 9.6.
        assert_true(is_before_wall ? furthest > 9 : furthest > 6 && furthest < 9.55F);
        emerge_world_destroy(world);
        emerge_world_destroy(navigation.level);
    }
}

static void with_no_sense_of_headings_it_stands_and_says_why(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_thinker(world, "<FollowHeading speed='2'/>");
    OK(emerge_tick(world, 0.1F));
    assert_non_null(strstr(event_texts(world, EMERGE_EVENT_FAULT).text, "a cone or hearing"));
    assert_near(intent_of(world, agent).velocity.x, 0, 0);
    OK(emerge_hearing_create(world, agent, NULL, NULL));
    run_ticks(world, 2, 0.1F);
    assert_near(intent_of(world, agent).velocity.x, 2, 0.01);
}

static void with_no_sense_it_may_roam_but_not_seek(void **state) {
    emerge_world *world = *state;
    emerge_id tree = load_states(world, "<FollowHeading speed='2' wander='0.1'/>");
    emerge_id roamer = add_agent(world, 0, 0, tree);
    run_ticks(world, 2, 0.1F);
    assert_near(intent_of(world, roamer).velocity.x, 2, 0.1);
    set_affinity(world, add_agent(world, 5, 0, tree), 1, 1);
    OK(emerge_tick(world, 0.1F));
    assert_int_equal(find_events(world, EMERGE_EVENT_FAULT, NULL) > 0, true);
}

TESTS(WORLD_TEST(with_no_sense_it_may_roam_but_not_seek),
      cmocka_unit_test(a_heading_keeps_off_a_low_wall),
      WORLD_TEST(with_no_sense_of_headings_it_stands_and_says_why))
