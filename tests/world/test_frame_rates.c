// Behaviour is the same at any frame rate, to within a frame, also with jitter and pauses.
#include "support/brains.h"
#include "support/soldiers.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct pace {
    float rate;
    bool is_uneven; // Frames then last from half to one and a half times as long, or no time.
} pace;

// The first is the one that the others are held to.
static const pace paces[] = {{240, false}, {20, false}, {30, false}, {60, false},
                             {144, false}, {30, true},  {60, true},  {144, true}};

static double longest_frame(pace at) {
    return (at.is_uneven ? 1.5 : 1) / (double)at.rate;
}

static void step(emerge_world *world, pace at, uint64_t *seed) {
    float share = !at.is_uneven                       ? 1
                  : random_between(seed, 0, 1) < 0.1F ? 0
                                                      : random_between(seed, 0.5F, 1.5F);
    run_ticks(world, 1, share / at.rate);
    OK(emerge_move_agents(world, NULL, share / at.rate));
}

static void play_until(emerge_world *world, pace at, double time) {
    for (uint64_t seed = 1; stats_of(world).time < time - 1e-4;) {
        step(world, at, &seed);
    }
}

// Timers.

#define BEAT "<RaiseEvent event='beat'/>"
#define STATES(text) TREES("<StateTree ID='T'>" text "</StateTree>")
#define BEAT_AND(wait) "<Sequence>" BEAT wait "</Sequence>"
#define WAIT "<Wait seconds='0.17'/>"

// Each beats every 0.17 s, which is no whole number of frames at any of the rates.
static const char *const loops[] = {
    TREES(MAIN("<Service interval='0.17'>" BEAT "<Stop/></Service>")),
    TREES(MAIN(BEAT_AND(WAIT))),
    TREES(MAIN(BEAT_AND("<Sleep msec='60'/><Wait seconds='0.11'/>"))),
    TREES(MAIN(BEAT_AND("<LookAround seconds='0.17'/>"))),
    TREES(MAIN(BEAT_AND("<Timeout msec='170'><Stop/></Timeout>"))),
    TREES(MAIN("<Delay delay_msec='170'>" BEAT "</Delay>")),
    TREES(MAIN("<Cooldown seconds='0.17'>" BEAT "</Cooldown>")),
    TREES(MAIN("<Repeat num_cycles='-1'>" BEAT_AND(WAIT) "</Repeat>")),
    TREES(MAIN("<KeepRunningUntilFailure>" BEAT_AND(WAIT) "</KeepRunningUntilFailure>")),
    TREES(MAIN("<Parallel><Repeat num_cycles='-1'><Wait seconds='0.07'/></Repeat>"
               "<KeepRunningUntilFailure>" BEAT_AND(WAIT) "</KeepRunningUntilFailure></Parallel>")),
    STATES("<State name='A'>" BEAT_AND(WAIT) "<Stop/></State>"),
    STATES("<Evaluators>" BEAT_AND(WAIT) "</Evaluators><Stop/>"),
    STATES("<State name='A'><Background>" BEAT "</Background><Stop/>"
           "<Transition delay='0.08' to='B'/></State>"
           "<State name='B'><Stop/><Transition delay='0.09' to='A'/></State>"),
};

static emerge_world *world_with(const char *xml) {
    emerge_world *world = new_world(1, 1);
    emerge_id tree;
    OK(try_tree(world, xml, &tree));
    add_agent(world, 0, 0, tree);
    return world;
}

static uint32_t beats_in(emerge_world *world, uint32_t ticks, float dt) {
    uint32_t beats = 0;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run_ticks(world, 1, dt);
        beats += find_events(world, EMERGE_EVENT_RAISED, NULL);
    }
    return beats;
}

static void every_kind_of_loop_keeps_time(void **state) {
    (void)state;
    for (uint32_t i = 0; i < COUNT_OF(loops) * COUNT_OF(paces); i++) {
        const char *loop = loops[i / COUNT_OF(paces)];
        pace at = paces[i % COUNT_OF(paces)];
        emerge_world *world = world_with(loop);
        uint32_t beats = 0;
        for (uint64_t seed = i; stats_of(world).time < 17;) {
            step(world, at, &seed);
            beats += find_events(world, EMERGE_EVENT_RAISED, NULL);
        }
        if (beats < 99 || beats > 101) {
            fail_msg("%u beats at %g Hz from %s", beats, (double)at.rate, loop);
        }
        emerge_world_destroy(world);
    }
}

static void a_loop_neither_catches_up_nor_beats_in_a_pause(void **state) {
    (void)state;
    for (uint32_t i = 0; i < COUNT_OF(loops); i++) {
        emerge_world *world = world_with(loops[i]);
        beats_in(world, 5, 0.01F);
        assert_int_equal(beats_in(world, 10, 0), 0);
        uint32_t beats = beats_in(world, 1, 5);
        assert_int_equal(beats + beats_in(world, 15, 0.01F), 1);
        emerge_world_destroy(world);
    }
    emerge_world *world =
        world_with(TREES(MAIN("<Service interval='0'>" BEAT "<Stop/></Service>")));
    assert_int_equal(beats_in(world, 3, 0.001F), 3);
    assert_int_equal(beats_in(world, 3, 0), 0);
    emerge_world_destroy(world);
}

static void a_restore_keeps_the_overshoot(void **state) {
    (void)state;
    for (uint32_t i = 0; i < COUNT_OF(loops); i++) {
        emerge_world *world = world_with(loops[i]);
        emerge_world *copy = world_with(loops[i]);
        for (uint32_t tick = 0; tick < 20; tick++) {
            emerge_world *fresh = world_with(loops[i]);
            copy_world(copy, fresh);
            emerge_world_destroy(copy);
            copy = fresh;
            assert_int_equal(beats_in(world, 1, 1 / 30.0F), beats_in(copy, 1, 1 / 30.0F));
            assert_int_equal(hash_of(world), hash_of(copy));
        }
        emerge_world_destroy(world);
        emerge_world_destroy(copy);
    }
}

// The timer beside it runs out on most ticks, and must lend it nothing.
static void a_whole_number_of_frames_takes_that_number(void **state) {
    (void)state;
    const uint32_t rates[] = {30, 60, 90, 144, 240};
    for (uint32_t i = 0; i < 2 * COUNT_OF(rates); i++) {
        uint32_t rate = rates[i / 2];
        uint32_t frames = i % 2 ? 7 : 40 * rate;
        char xml[512];
        snprintf(xml, sizeof xml,
                 TREES(MAIN("<Parallel><Repeat num_cycles='-1'><Wait seconds='0.005'/></Repeat>"
                            "<Repeat num_cycles='-1'><Sequence><Wait seconds='%.9f'/>" BEAT
                            "</Sequence></Repeat></Parallel>")),
                 (double)frames / rate);
        emerge_world *world = world_with(xml);
        beats_in(world, 1, 1 / (float)rate);
        for (uint32_t round = 0; round < (i % 2 ? 50U : 1U); round++) {
            assert_int_equal(beats_in(world, frames - 1, 1 / (float)rate), 0);
            assert_int_equal(beats_in(world, 1, 1 / (float)rate), 1);
        }
        emerge_world_destroy(world);
    }
}

static void a_timeout_counts_from_the_entry_of_its_state(void **state) {
    emerge_world *world = *state;
    add_thinker(world, "<State name='A'><Stop/><Transition delay='0.1' to='B'/></State>"
                       "<State name='B'>" BEAT "</State>");
    assert_int_equal(beats_in(world, 3, 1 / 30.0F), 0);
    assert_int_equal(beats_in(world, 1, 1 / 30.0F), 1);
}

// Turning and moving.

static double angle_after_half_a_second(pace at, const char *node) {
    emerge_world *world = new_world(1, 1);
    emerge_id agent = add_thinker(world, node);
    emerge_cone_desc cone = cone_of(20, 360);
    OK(emerge_cone_create(world, agent, &cone, NULL));
    set_affinity(world, agent, 1, -1);
    add_body(world, 3, 8, 1);
    play_until(world, at, 0.55);
    emerge_vec3 before = intent_of(world, agent).velocity;
    run_ticks(world, 5, 0);
    emerge_vec3 after = intent_of(world, agent).velocity;
    assert_memory_equal(&before, &after, sizeof after);
    emerge_world_destroy(world);
    return (double)atan2f(after.y, after.x);
}

static void a_heading_turns_and_drifts_by_time(void **state) {
    (void)state;
    const char *nodes[] = {"<FollowHeading speed='1' inertia='8'/>",
                           "<FollowHeading speed='1' inertia='50' wander='1'/>"};
    for (uint32_t node = 0; node < COUNT_OF(nodes); node++) {
        double expected = angle_after_half_a_second(paces[0], nodes[node]);
        assert_true(fabs(expected) > 0.05 && fabs(expected) < 1.5);
        for (uint32_t i = 1; i < COUNT_OF(paces); i++) {
            assert_near(angle_after_half_a_second(paces[i], nodes[node]), expected, 0.07);
        }
    }
}

static void a_slow_body_gets_going_far_from_the_origin(void **state) {
    (void)state;
    static const float floor[600 * 4];
    for (uint32_t i = 0; i < 5; i++) {
        emerge_world *world = new_world(1, 1);
        load_heights(world, 600, 4, floor);
        emerge_id agent = add_agent(world, 550, 2, load_states(world, "<MoveTo goal='590;2'/>"));
        emerge_motion_desc motion = {sizeof motion, 0.5F, 0};
        for (uint32_t tick = 0; tick < 2 * (uint32_t)paces[i].rate; tick++) {
            run_ticks(world, 1, 1 / paces[i].rate);
            OK(emerge_move_agents(world, &motion, 1 / paces[i].rate));
        }
        assert_near(pose_of(world, agent).position.x, 551, 0.06);
        emerge_world_destroy(world);
    }
}

// The search.

static double likelihood_left(pace at, float notice_time, uint32_t *count) {
    static emerge_search_place places[1024];
    emerge_world *world = new_world(1, 1);
    emerge_id guard = add_soldier(world, 0, 0, NULL);
    emerge_sight_desc eyes = sight_of(30, 360);
    emerge_hivemind_desc desc = hivemind_desc();
    eyes.notice_time = notice_time;
    desc.search_speed = 1;
    OK(emerge_sight_set(world, guard, &eyes));
    emerge_id hivemind = add_hivemind(world, desc, (emerge_id[]){guard, 0});
    OK(emerge_hivemind_set_alert(world, hivemind, EMERGE_ALERT_HIGH, &(emerge_vec3){15, 0, 0}));
    play_until(world, at, 2.1);
    OK(emerge_get_search(world, hivemind, places, sizeof *places, COUNT_OF(places), count));
    double sum = 0;
    for (uint32_t i = 0; i < *count; i++) {
        sum += (double)places[i].likelihood;
    }
    emerge_world_destroy(world);
    return sum;
}

static void a_search_spreads_and_clears_by_time(void **state) {
    (void)state;
    uint32_t expected_count;
    uint32_t count;
    double expected = likelihood_left(paces[0], 5, &expected_count);
    assert_true(expected > 1 && expected < 0.6 * likelihood_left(paces[0], 1000, &count));
    for (uint32_t i = 1; i < COUNT_OF(paces); i++) {
        assert_near(likelihood_left(paces[i], 5, &count), expected, 0.08 * expected);
        assert_int_equal(count, expected_count);
    }
}

// One scenario with everything in it.

typedef struct happening {
    char what[64];
    double time;
} happening;

typedef struct story {
    happening items[256];
    uint32_t count;
} story;

// A sentry calls out on a timer until it sees the foe. It then aims, runs to a post and reports.
static emerge_id add_sentry(emerge_world *world, uint64_t *seed) {
    char xml[1024];
    snprintf(xml, sizeof xml,
             "<GlobalTasks><Service interval='%f'><RaiseEvent event='radio'/><Wait seconds='99'/>"
             "</Service></GlobalTasks>"
             "<State name='Watch'><Stop/><Transition if='count(FOE) > 0' to='Aim'/></State>"
             "<State name='Aim'><Wait seconds='%f'/><Transition on='success' to='Run'/></State>"
             "<State name='Run'><MoveTo goal='0;%f' speed='2'/>"
             "<Transition on='success' delay='%f' to='Hold'/></State><State name='Hold'><Stop/>"
             "</State>",
             (double)random_between(seed, 0.4F, 0.6F), (double)random_between(seed, 0.3F, 0.9F),
             (double)random_between(seed, 2, 4), (double)random_between(seed, 0.2F, 0.7F));
    emerge_id sentry = add_thinker(world, xml);
    emerge_sight_desc eyes = sight_of(20, 360);
    eyes.notice_time = random_between(seed, 0.6F, 1.5F);
    OK(emerge_sight_create(world, sentry, &eyes, NULL));
    OK(emerge_agent_watch(world, sentry, 1));
    return sentry;
}

static void note_events(emerge_world *world, story *told) {
    emerge_event events[64];
    uint32_t count;
    OK(emerge_get_events(world, events, sizeof *events, COUNT_OF(events), &count));
    for (const emerge_event *event = events; event < events + count; event++) {
        if (event->type != EMERGE_EVENT_TRACE) {
            assert_true(told->count < COUNT_OF(told->items));
            happening *next = &told->items[told->count++];
            snprintf(next->what, sizeof next->what, "%u of %x: %s", event->type,
                     (unsigned)event->agent, emerge_event_text(world, event));
            next->time = stats_of(world).time;
        }
    }
}

// The foe stands in view for three seconds, and is then gone.
static void tell(story *told, pace at, uint64_t seed) {
    emerge_world *world = new_world(seed, 1);
    OK(emerge_enum_declare(world, "FOE", 1));
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_delay = random_between(&seed, 0.1F, 0.4F);
    desc.combat_time = random_between(&seed, 1, 2);
    desc.search_time = random_between(&seed, 1, 2);
    desc.reply_delay = random_between(&seed, 0.3F, 0.8F);
    emerge_id mate = add_soldier(
        world, -40, 0, "<Sequence><Search/><RaiseEvent event='looked'/><Stop/></Sequence>");
    add_hivemind(world, desc, (emerge_id[]){add_sentry(world, &seed), mate, 0});
    emerge_id foe = add_foe(world, random_between(&seed, 8, 14), 0);
    OK(emerge_body_set_tags(world, foe, 1));
    told->count = 0;
    while (stats_of(world).time < 20) {
        if (stats_of(world).time >= 3 - 1e-4) {
            place(world, foe, 500, 0);
        }
        step(world, at, &seed);
        note_events(world, told);
    }
    emerge_world_destroy(world);
}

// Events of different kinds may swap within a frame, so each is matched with the next of its kind.
static void compare(const story *expected, story *told, double tolerance) {
    for (const happening *event = expected->items; event < expected->items + expected->count;
         event++) {
        happening *match = told->items;
        while (match < told->items + told->count && strcmp(match->what, event->what) != 0) {
            match++;
        }
        bool is_found = match < told->items + told->count;
        // A frame can tip the choice between two places, whose reviews are up to 0.25 s apart.
        double allowed = tolerance + (strstr(event->what, "looked") ? 0.25 : 0);
        if (event->time < 19 && (!is_found || fabs(match->time - event->time) > allowed)) {
            fail_msg("event %s came at %g s and not %g s, give or take %g", event->what,
                     is_found ? match->time : -1, event->time, allowed);
        }
        if (is_found) {
            match->what[0] = 0;
        }
    }
    for (uint32_t i = 0; i < told->count; i++) {
        assert_true(!told->items[i].what[0] || told->items[i].time > 18.5);
    }
}

// Each link of a chain that waits for the host or for a sense may add a frame. The longest has
// four: noticing, the wait, the walk and the delay.
static void a_scenario_has_the_same_events_at_the_same_times(void **state) {
    (void)state;
    static story expected;
    static story told;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        tell(&expected, paces[0], seed);
        assert_true(expected.count > 50);
        for (uint32_t i = 1; i < COUNT_OF(paces); i++) {
            tell(&told, paces[i], seed);
            compare(&expected, &told, 4 * longest_frame(paces[i]));
        }
    }
}

TESTS(cmocka_unit_test(every_kind_of_loop_keeps_time),
      cmocka_unit_test(a_loop_neither_catches_up_nor_beats_in_a_pause),
      cmocka_unit_test(a_restore_keeps_the_overshoot),
      cmocka_unit_test(a_whole_number_of_frames_takes_that_number),
      WORLD_TEST(a_timeout_counts_from_the_entry_of_its_state),
      cmocka_unit_test(a_heading_turns_and_drifts_by_time),
      cmocka_unit_test(a_slow_body_gets_going_far_from_the_origin),
      cmocka_unit_test(a_search_spreads_and_clears_by_time),
      cmocka_unit_test(a_scenario_has_the_same_events_at_the_same_times))
