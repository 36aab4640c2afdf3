#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>

static emerge_id add_listener(emerge_world *world, float x, float y, emerge_id brain) {
    emerge_id agent = add_agent(world, x, y, brain);
    OK(emerge_hearing_create(world, agent, NULL, NULL));
    return agent;
}

static emerge_sound sound_at(float x, float y, float loudness) {
    return (emerge_sound){.tags = 1, .position = {x, y, 1.62F}, .loudness = loudness};
}

// The noise that the sound leaves, or one of no strength.
static emerge_noise listen_to(emerge_world *world, emerge_id agent, emerge_sound sound) {
    emerge_noise noises[EMERGE_MAX_NOISES];
    uint32_t count;
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    run_ticks(world, 1, 0.1F);
    OK(emerge_get_noises(world, agent, noises, sizeof *noises, COUNT_OF(noises), &count));
    bool is_new = count > 0 && noises[count - 1].age == 0;
    assert_int_equal(find_events(world, EMERGE_EVENT_HEARD, NULL), is_new);
    return is_new ? noises[count - 1] : (emerge_noise){0};
}

static void distance_and_walls_weaken_a_sound(void **state) {
    emerge_world *world = *state;
    load_rows(world, "...4..@.....\n");
    emerge_id agent = add_listener(world, 0.5F, 0.5F, EMERGE_NONE);
    assert_near(listen_to(world, agent, sound_at(5.5F, 0.5F, 20)).strength, 0.75, 1e-4);
    assert_near(listen_to(world, agent, sound_at(5.5F, 0.5F, 4.9F)).strength, 0, 0);
    assert_near(listen_to(world, agent, sound_at(8.5F, 0.5F, 30)).strength, 0, 0);
    assert_near(listen_to(world, agent, sound_at(8.5F, 0.5F, 64)).strength, 0.5, 1e-4);
}

static void the_maker_is_told_only_if_the_host_says_so(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_listener(world, 0, 0, EMERGE_NONE);
    emerge_sound sound = sound_at(-4, 0, 8);
    emerge_belief belief;
    sound.maker = add_body(world, -40, 0, 0);
    assert_int_equal(listen_to(world, agent, sound).maker, EMERGE_NONE);
    REFUSED(emerge_get_belief(world, agent, sound.maker, &belief, sizeof belief),
            EMERGE_ERROR_NOT_FOUND, "");
    sound.names_maker = 1;
    assert_int_equal(listen_to(world, agent, sound).maker, sound.maker);
    OK(emerge_get_belief(world, agent, sound.maker, &belief, sizeof belief));
    assert_true(belief.position.x == -4 && belief.source == EMERGE_SOURCE_HEARING &&
                belief.team == EMERGE_UNKNOWN_TEAM);

    emerge_body_desc desc = body_of(world, sound.maker);
    desc.hidden_from = EMERGE_SENSE_HEARING;
    OK(emerge_body_set(world, sound.maker, &desc));
    assert_near(listen_to(world, agent, sound).strength, 0, 0);
    sound.maker = agent;
    assert_near(listen_to(world, agent, sound).strength, 0, 0);
}

static void poor_ears_misplace_a_sound_and_miss_its_tags(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_listener(world, 0, 0, EMERGE_NONE);
    emerge_hearing_desc desc;
    OK(emerge_hearing_get(world, agent, &desc, sizeof desc));
    desc.error = 0.2F;
    desc.tags = 2;
    OK(emerge_hearing_set(world, agent, &desc));
    float worst = 0;
    for (int i = 0; i < 100; i++) {
        emerge_noise noise = listen_to(world, agent, sound_at(10, 0, 20));
        worst = fmaxf(worst, hypotf(noise.position.x - 10, noise.position.y));
        assert_int_equal(noise.tags, 0);
    }
    assert_near(worst, 1.9, 0.1);
}

static void a_noise_pulls_on_the_heading_and_fades(void **state) {
    emerge_world *world = *state;
    emerge_id agent = add_listener(world, 0, 0, load_states(world, "<FollowHeading speed='1'/>"));
    set_affinity(world, agent, 1, 2);
    listen_to(world, agent, sound_at(0, -5, 10));
    assert_true(intent_of(world, agent).velocity.y < -0.98F);
    run_ticks(world, 10, 1);
    uint32_t count;
    OK(emerge_get_noises(world, agent, NULL, sizeof(emerge_noise), 0, &count));
    assert_int_equal(count, 0);
}

static void a_slow_thinker_misses_no_sound_and_counts_none_twice(void **state) {
    emerge_world *world = *state;
    emerge_id tree =
        load_states(world, "<Entry name='n' default='0'/>"
                           "<Evaluators><Script code='n += heard(1) ? 1 : 0'/></Evaluators>");
    emerge_id agent = add_listener(world, 0, 0, tree);
    OK(emerge_agent_set_think_period(world, agent, 5));
    for (int i = 0; i < 7; i++) {
        listen_to(world, agent, sound_at(1, 0, 5));
        run_ticks(world, 10, 0.1F);
    }
    assert_int_equal(integer_of(world, agent, "n"), 7);
}

static void a_blow_needs_no_ears_and_outranks_a_din(void **state) {
    emerge_world *world = *state;
    emerge_id tree = load_states(world, "<Transition if='hurt()' to='Hurt'/><State name='Well'/>"
                                        "<State name='Hurt'><LookAt target='{noise(2)}'/></State>");
    const emerge_id agents[] = {add_agent(world, 0, 0, tree), add_listener(world, 0, 0, tree)};
    emerge_sound blow = {.tags = 2, .position = {500, 0, 0}, .loudness = 0.1F};
    OK(emerge_report_damage(world, agents[0], &blow, sizeof blow));
    OK(emerge_report_damage(world, agents[1], &blow, sizeof blow));
    for (int i = 0; i < 50; i++) {
        emerge_sound din = sound_at(1, 0, 50);
        OK(emerge_emit_sounds(world, &din, sizeof din, 1));
    }
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_HURT, NULL), 2);
    assert_true(intent_of(world, agents[0]).look_at.x == 500 &&
                intent_of(world, agents[1]).look_at.x == 500);
}

static void sound_goes_round_corners_but_not_through_a_sealed_wall(void **state) {
    emerge_world *world = *state;
    emerge_event heard;
    load_rows(world, "..@@@..\n..@@@..\n..@@@..\n.......\n");
    emerge_id agent = add_agent(world, 5.5F, 0.5F, EMERGE_NONE);
    emerge_sound sound = {.position = {1.5F, 0.5F, 1.5F}, .loudness = 20};
    OK(emerge_hearing_create(world, agent, NULL, NULL));
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_HEARD, &heard), 1);
    assert_near(heard.value, 0.5, 0.05);
    assert_true(heard.position.x > 5 && heard.position.y > 3);

    OK(emerge_level_set_height(world, 3, 3, EMERGE_FULL_WALL));
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_HEARD, NULL), 0);
}

static void a_named_sound_leaves_its_maker_on_the_ground_and_spoils_no_fresh_word(void **state) {
    emerge_world *world = *state;
    load_rows(world, "..@@@..\n..@@@..\n..@@@..\n.......\n");
    emerge_id agent = add_listener(world, 5.5F, 0.5F, EMERGE_NONE);
    emerge_sound sound = sound_at(1.5F, 0.5F, 20);
    sound.maker = add_body(world, 1.5F, 0.5F, 0);
    sound.names_maker = 1;
    emerge_belief belief = {.body = sound.maker, .position = {1.5F, 0.5F, 0}, .awareness = 1};
    OK(emerge_belief_plant(world, agent, &belief, sizeof belief));
    listen_to(world, agent, sound);
    OK(emerge_get_belief(world, agent, sound.maker, &belief, sizeof belief));
    assert_true(belief.source == EMERGE_SOURCE_HOST && belief.position.x == 1.5F);

    run_ticks(world, 10, 0.1F);
    listen_to(world, agent, sound);
    OK(emerge_get_belief(world, agent, sound.maker, &belief, sizeof belief));
    assert_true(belief.source == EMERGE_SOURCE_HEARING && belief.position.x > 5);

    sound.position.x = 6.5F;
    listen_to(world, agent, sound);
    OK(emerge_get_belief(world, agent, sound.maker, &belief, sizeof belief));
    assert_true(belief.position.x == 6.5F && belief.position.z == 0 && belief.point.z == 1.62F);
}

TESTS(WORLD_TEST(a_named_sound_leaves_its_maker_on_the_ground_and_spoils_no_fresh_word),
      WORLD_TEST(sound_goes_round_corners_but_not_through_a_sealed_wall),
      WORLD_TEST(distance_and_walls_weaken_a_sound),
      WORLD_TEST(the_maker_is_told_only_if_the_host_says_so),
      WORLD_TEST(poor_ears_misplace_a_sound_and_miss_its_tags),
      WORLD_TEST(a_noise_pulls_on_the_heading_and_fades),
      WORLD_TEST(a_slow_thinker_misses_no_sound_and_counts_none_twice),
      WORLD_TEST(a_blow_needs_no_ears_and_outranks_a_din))
