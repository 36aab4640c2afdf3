// Each default does what a newcomer means, or says what is wrong.
#include "support/brains.h"
#include "support/scenery.h"

#include <string.h>

static emerge_id add_guard(emerge_world *world, float x, emerge_id squad) {
    emerge_id guard = add_agent(world, x, 0, EMERGE_NONE);
    emerge_sight_desc sight = sight_of(20, 90);
    set_team(world, guard, 1);
    OK(emerge_sight_create(world, guard, &sight, NULL));
    OK(emerge_agent_set_hivemind(world, guard, squad));
    return guard;
}

static uint32_t alert_of(emerge_world *world, emerge_id squad) {
    emerge_hivemind_state state;
    OK(emerge_get_hivemind_state(world, squad, &state, sizeof state));
    return state.alert;
}

static void a_prop_is_neutral_until_it_deals_a_blow(void **state) {
    emerge_world *world = *state;
    emerge_id squad;
    OK(emerge_hivemind_create(world, NULL, &squad));
    emerge_id guard = add_guard(world, 0, squad);
    emerge_id barrel = add_body(world, 5, 0, 0);
    run_ticks(world, 5, 0.1F);
    copy_world(world, world);
    emerge_belief belief = belief_of(world, guard, barrel);
    assert_true(belief.in_view && belief.team == EMERGE_UNKNOWN_TEAM);
    assert_int_equal(belief.attitude, EMERGE_ATTITUDE_NEUTRAL);
    assert_int_equal(alert_of(world, squad), EMERGE_ALERT_LOW);

    emerge_sound blow = {.maker = barrel, .position = {5, 0, 0}, .loudness = 1, .names_maker = 1};
    OK(emerge_report_damage(world, guard, &blow, sizeof blow));
    run_ticks(world, 2, 0.1F);
    assert_int_equal(alert_of(world, squad), EMERGE_ALERT_COMBAT);
}

static void an_agent_must_have_a_team(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_body_desc body = body_of(world, agent);
    emerge_agent_desc desc;
    assert_int_equal(body.team, 0);
    OK(emerge_agent_desc_init(&desc, sizeof desc));
    body.team = desc.team = EMERGE_NO_TEAM;
    REFUSED(emerge_body_set(world, agent, &body), EMERGE_ERROR_ARGUMENT, "no agent");
    REFUSED(emerge_agent_create(world, &desc, NULL), EMERGE_ERROR_ARGUMENT, "no agent");
}

static void a_mate_is_told_that_a_body_has_lost_its_team_and_tags(void **state) {
    emerge_world *world = *state;
    emerge_id squad;
    OK(emerge_hivemind_create(world, NULL, &squad));
    add_guard(world, 0, squad);
    emerge_id mate = add_guard(world, 50, squad);
    emerge_id body = add_body(world, 5, 0, 1);
    set_team(world, body, 2);
    run_ticks(world, 2, 0.1F);
    assert_int_equal(belief_of(world, mate, body).team, 2);
    set_team(world, body, EMERGE_NO_TEAM);
    OK(emerge_body_set_tags(world, body, 2));
    run_ticks(world, 2, 0.1F);
    assert_int_equal(belief_of(world, mate, body).team, EMERGE_UNKNOWN_TEAM);
    assert_int_equal(belief_of(world, mate, body).tags, 2);
}

static void only_a_speed_limit_that_nobody_chose_is_a_fault(void **state) {
    emerge_world *world = *state;
    emerge_id tree;
    OK(try_tree(world, TREES(MAIN("<MoveTo goal='90;0' speed='8'/>")), &tree));
    emerge_id wounded = add_agent(world, 0, 0, tree);
    OK(emerge_agent_set_max_speed(world, wounded, 5));
    run_ticks(world, 2, 0.1F);
    assert_near(intent_of(world, wounded).velocity.x, 5, 1e-3);

    emerge_id agent = add_agent(world, 0, 0, tree);
    OK(emerge_tick(world, 0.1F));
    assert_int_equal(stats_of(world).faults, 1);
    assert_non_null(strstr(event_texts(world, EMERGE_EVENT_FAULT).text, "max_speed"));
    assert_near(intent_of(world, agent).velocity.x, 5, 1e-3);
    copy_world(world, world);
    run_ticks(world, 2, 0.1F);
}

static float rate_as_two(void *context, emerge_world *world, emerge_id agent, emerge_id body) {
    (void)context;
    (void)world;
    (void)agent;
    (void)body;
    return 2;
}

static void a_mask_of_all_tags_takes_the_untagged(void **state) {
    emerge_world *world = *state;
    emerge_id agent =
        add_thinker(world, "<Evaluators><Script code='seen := count(~0); bare := "
                           "count(0, 9, ~0); loud := heard(~0) ? 1 : 0'/></Evaluators>");
    emerge_id watcher = add_agent(world, 0, -30, EMERGE_NONE);
    emerge_id body = add_body(world, 5, 0, 0);
    emerge_appraiser appraiser = {sizeof appraiser, NULL, rate_as_two};
    emerge_cone_desc cone = cone_of(20, 90);
    emerge_sight_desc sight = sight_of(40, 360);
    emerge_sound sound = {.position = {0, 3, 1}, .loudness = 10};
    cone.appraised_tags = sight.sought_tags = UINT64_MAX;
    OK(emerge_set_appraiser(world, &appraiser));
    OK(emerge_cone_create(world, agent, &cone, NULL));
    OK(emerge_hearing_create(world, agent, NULL, NULL));
    OK(emerge_sight_create(world, watcher, &sight, NULL));
    set_affinity(world, agent, UINT64_MAX, 1);
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    run_ticks(world, 1, 0.1F);

    float bins[360];
    uint32_t count;
    assert_true(sees(world, watcher, body) && integer_of(world, agent, "loud") == 1);
    assert_true(integer_of(world, agent, "seen") == 1 && integer_of(world, agent, "bare") == 1);
    OK(emerge_get_heading_memory(world, agent, bins, 360, &count));
    assert_true(bins[0] > 0 && bins[90] > 0);
    emerge_appraisal appraisal;
    OK(emerge_get_appraisals(world, agent, &appraisal, sizeof appraisal, 1, &count));
    assert_true(count == 1 && appraisal.body == body);
}

static void masks_that_cancel_out_are_refused(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_sight_desc sight = sight_of(20, 90);
    emerge_cone_desc cone = cone_of(20, 90);
    sight.tags = cone.tags = 0;
    sight.sought_tags = cone.appraised_tags = 2;
    REFUSED(emerge_sight_create(world, agent, &sight, NULL), EMERGE_ERROR_ARGUMENT, "sought_tags");
    REFUSED(emerge_cone_create(world, agent, &cone, NULL), EMERGE_ERROR_ARGUMENT, "appraised_tags");
    emerge_affinity row = {.tags = 2, .without = 6, .value = 1};
    REFUSED(emerge_agent_set_affinities(world, agent, &row, sizeof row, 1), EMERGE_ERROR_ARGUMENT,
            "without");
    row = (emerge_affinity){.value = 1, .senses = EMERGE_SENSE_SIGHT};
    REFUSED(emerge_agent_set_affinities(world, agent, &row, sizeof row, 1), EMERGE_ERROR_ARGUMENT,
            "senses");
}

static void a_lone_guard_takes_the_stalest_spots_in_turn(void **state) {
    emerge_world *world = *state;
    emerge_id agent =
        add_thinker(world, "<Evaluators><PickSpot prefer='stalest' spot='{post}'/></Evaluators>");
    const emerge_id posts[] = {add_spot(world, 1, 0, 0), add_spot(world, 5, 0, 0),
                               add_spot(world, 9, 0, 0)};
    for (int turn = 0; turn < 6; turn++) {
        emerge_id post;
        run_ticks(world, 1, 0.1F);
        OK(emerge_get_handle(world, agent, "post", &post));
        assert_int_equal(post, posts[turn % 3]);
    }
}

TESTS(WORLD_TEST(a_prop_is_neutral_until_it_deals_a_blow), WORLD_TEST(an_agent_must_have_a_team),
      WORLD_TEST(a_mate_is_told_that_a_body_has_lost_its_team_and_tags),
      WORLD_TEST(only_a_speed_limit_that_nobody_chose_is_a_fault),
      WORLD_TEST(a_mask_of_all_tags_takes_the_untagged),
      WORLD_TEST(masks_that_cancel_out_are_refused),
      WORLD_TEST(a_lone_guard_takes_the_stalest_spots_in_turn))
