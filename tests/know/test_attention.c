#include "support/brains.h"
#include "support/scenery.h"

#include <math.h>
#include <stdio.h>

enum {
    LOOT = 1,
    DEAD = 2,
    STEP_SOUND = 4,
    SHOT = 8,
    FOES = 1,
    CIVILIANS = 2
};

typedef enum sense {
    SIGHT,
    CONE,
    SENSES
} sense;

static emerge_world *open_town(void) {
    emerge_world *world = new_world(1, 1);
    OK(emerge_set_team_attitude(world, 0, CIVILIANS, EMERGE_ATTITUDE_NEUTRAL));
    return world;
}

static emerge_id add_runner(emerge_world *world, const char *nodes) {
    char xml[1024];
    emerge_id tree;
    snprintf(xml, sizeof xml, MAIN("<Sequence>%s</Sequence>"), nodes);
    OK(try_tree(world, xml, &tree));
    return add_agent(world, 0, 0, tree);
}

static emerge_id add_watcher(emerge_world *world, sense by, const char *nodes) {
    emerge_id agent = add_runner(world, nodes);
    emerge_sight_desc sight = sight_of(20, 120);
    OK(by == CONE ? emerge_cone_create(world, agent, NULL, NULL)
                  : emerge_sight_create(world, agent, &sight, NULL));
    return agent;
}

static emerge_id add_one(emerge_world *world, float x, float y, uint32_t team, uint64_t tags) {
    emerge_id body = add_body(world, x, y, tags);
    set_team(world, body, team);
    return body;
}

// They stand on an arc before the origin, in an order that has nothing to do with distance.
static void add_crowd(emerge_world *world, uint32_t count, float away, uint32_t team,
                      uint64_t tags) {
    for (uint32_t i = 0; i < count; i++) {
        float angle = 1.6F * ((float)i / (float)count - 0.5F);
        float radius = away + (float)(i * 7 % 11) / 4;
        add_one(world, radius * cosf(angle), radius * sinf(angle), team, tags);
    }
}

static emerge_id enlist(emerge_world *world, emerge_id agent, uint64_t harmless_tags) {
    emerge_hivemind_desc desc;
    emerge_id squad;
    OK(emerge_hivemind_desc_init(&desc, sizeof desc));
    desc.harmless_tags = harmless_tags;
    OK(emerge_hivemind_create(world, &desc, &squad));
    OK(emerge_agent_set_hivemind(world, agent, squad));
    return squad;
}

static uint32_t events_in(emerge_world *world, uint32_t ticks, float dt, uint32_t type) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < ticks; i++) {
        run_ticks(world, 1, dt);
        count += find_events(world, type, NULL);
    }
    return count;
}

static void emit(emerge_world *world, emerge_id maker, float x, uint64_t tags) {
    emerge_sound sound = {.maker = maker, .tags = tags, .position = {x, 0, 1}, .loudness = 40};
    OK(emerge_emit_sounds(world, &sound, sizeof sound, 1));
}

static void no_crowd_hides_a_foe(void **state) {
    static const struct {
        uint32_t team;
        uint64_t tags;
    } crowds[] = {{CIVILIANS, 0}, {0, 0}, {FOES, DEAD}, {CIVILIANS, LOOT}};
    (void)state;
    for (uint32_t i = 0; i < SENSES * COUNT_OF(crowds); i++) {
        emerge_world *world = open_town();
        emerge_id guard = add_watcher(world, i % SENSES, "<Script code='loot := nearest(1)'/>");
        enlist(world, guard, DEAD);
        add_crowd(world, 200, 4, crowds[i / SENSES].team, crowds[i / SENSES].tags);
        run_ticks(world, 2, 0.1F);
        emerge_id foes[] = {add_one(world, 15, 1, FOES, 0), add_one(world, 16, -1, FOES, 0)};
        run_ticks(world, 2, 0.1F);
        assert_true(sees(world, guard, foes[0]) && sees(world, guard, foes[1]));
        assert_int_equal(events_in(world, 5, 0.1F, EMERGE_EVENT_FORGOTTEN), 0);
        emerge_world_destroy(world);
    }
}

static void no_army_hides_what_the_tree_asks_for(void **state) {
    (void)state;
    for (sense by = 0; by < SENSES; by++) {
        emerge_world *world = open_town();
        emerge_id guard =
            add_watcher(world, by, "<Script code='found := nearest(1, 99, 2) != none ? 1 : 0'/>");
        add_crowd(world, 100, 4, FOES, 0);
        add_crowd(world, 100, 4, CIVILIANS, LOOT | DEAD);
        add_one(world, 15, 0, CIVILIANS, LOOT);
        run_ticks(world, 2, 0.1F);
        assert_int_equal(integer_of(world, guard, "found"), 1);
        emerge_world_destroy(world);
    }
}

static void a_body_on_the_blackboard_is_kept(void **state) {
    (void)state;
    for (sense by = 0; by < SENSES; by++) {
        emerge_world *world = open_town();
        emerge_id guard =
            add_watcher(world, by, "<PickTarget target='{ward}'/><Sleep msec='99000'/>");
        emerge_id ward = add_one(world, 15, 0, CIVILIANS, 0);
        run_ticks(world, 2, 0.1F);
        add_crowd(world, 40, 4, FOES, 0);
        run_ticks(world, 2, 0.1F);
        assert_true(sees(world, guard, ward));
        emerge_world_destroy(world);
    }
}

static void a_blow_is_believed_in_a_crowd(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_watcher(world, SIGHT, "<AlwaysSuccess/>");
    add_crowd(world, 40, 4, FOES, 0);
    run_ticks(world, 2, 0.1F);
    emerge_sound blow = {.maker = add_one(world, -30, 0, FOES, 0),
                         .position = {-30, 0, 1},
                         .loudness = 1,
                         .names_maker = 1};
    OK(emerge_report_damage(world, guard, &blow, sizeof blow));
    run_ticks(world, 3, 0.1F);
    assert_int_equal(belief_of(world, guard, blow.maker).source, EMERGE_SOURCE_DAMAGE);
}

static void counts_are_true_and_saved(void **state) {
    (void)state;
    for (sense by = 0; by < SENSES; by++) {
        emerge_world *world = open_town();
        emerge_id guard = add_watcher(world, by,
                                      "<Script code='all := count(1); near := count(1, 10)'/>"
                                      "<CountTargets attitude='foe' max_age='5' count='{foes}'/>");
        add_crowd(world, 60, 4, CIVILIANS, LOOT);
        add_crowd(world, 90, 12, FOES, LOOT);
        add_one(world, -5, 0, FOES, LOOT);
        run_ticks(world, 2, 0.1F);
        copy_world(world, world);
        assert_int_equal(integer_of(world, guard, "all"), 150);
        assert_int_equal(integer_of(world, guard, "near"), 60);
        assert_int_equal(integer_of(world, guard, "foes"), 90);
        face(world, guard, -1, 0);
        run_ticks(world, 2, 0.1F);
        assert_int_equal(integer_of(world, guard, "all"), 1);
        assert_int_equal(integer_of(world, guard, "foes"), 91);
        emerge_world_destroy(world);
    }
}

static void a_count_past_its_limit_is_a_fault(void **state) {
    static const char *const scripts[] = {"<Script code='n := count()'/>",
                                          "<Script code='any := count() > 0'/>"};
    (void)state;
    for (uint32_t i = 0; i < SENSES * COUNT_OF(scripts); i++) {
        emerge_world *world = open_town();
        add_watcher(world, i % SENSES, scripts[i / SENSES]);
        add_crowd(world, i % SENSES == CONE ? 300 : 1100, 6, CIVILIANS, 0);
        OK(emerge_tick(world, 0.1F));
        assert_int_equal(find_events(world, EMERGE_EVENT_FAULT, NULL), i / SENSES == 0);
        emerge_world_destroy(world);
    }
}

static void a_count_waits_until_bodies_are_noticed(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_runner(world, "<Script code='n := count()'/>");
    OK(emerge_sight_create(world, guard, NULL, NULL));
    add_crowd(world, 40, 12, FOES, 0);
    run_ticks(world, 2, 0.1F);
    assert_int_equal(integer_of(world, guard, "n"), 0);
    assert_int_equal(events_in(world, 10, 0.1F, EMERGE_EVENT_SEEN), 16);
    assert_int_equal(integer_of(world, guard, "n"), 40);
}

static void reports_do_not_evict_each_other(void **state) {
    emerge_world *world = *state;
    emerge_id listener = add_agent(world, -5, 0, EMERGE_NONE);
    emerge_id squad = enlist(world, listener, 0);
    for (uint32_t i = 0; i < 3; i++) {
        emerge_id scout = add_watcher(world, SIGHT, "<AlwaysSuccess/>");
        place(world, scout, 0, 6 * ((float)i - 1));
        OK(emerge_agent_set_hivemind(world, scout, squad));
    }
    add_crowd(world, 60, 10, FOES, 0);
    run_ticks(world, 5, 0.1F);
    assert_int_equal(events_in(world, 30, 0.1F, EMERGE_EVENT_FORGOTTEN), 0);
    uint32_t count;
    emerge_belief beliefs[16];
    OK(emerge_get_beliefs(world, listener, beliefs, sizeof *beliefs, 16, &count));
    assert_int_equal(count, 16);
}

static void footsteps_do_not_hide_a_shot(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_runner(
        world, "<Script code='now := heard(8) ? 1 : 0; known := since_heard(8) &lt; 9 ? 1 : 0'/>");
    OK(emerge_hearing_create(world, guard, NULL, NULL));
    emit(world, EMERGE_NONE, 35, SHOT);
    for (uint32_t tick = 0; tick < 10; tick++) {
        for (uint32_t i = 0; i < 20; i++) {
            emit(world, EMERGE_NONE, 2, STEP_SOUND | UINT64_C(16) << i);
        }
        run_ticks(world, 1, 0.1F);
        assert_int_equal(integer_of(world, guard, "now"), tick == 0);
        assert_int_equal(integer_of(world, guard, "known"), 1);
    }
}

static void a_corpse_is_no_foe_but_can_be_asked_for(void **state) {
    emerge_world *world = *state;
    emerge_id guard =
        add_watcher(world, SIGHT,
                    "<ForceSuccess><CountTargets attitude='foe' count='{foes}'/></ForceSuccess>"
                    "<CountTargets attitude='foe' tags='2' count='{dead}'/>"
                    "<Script code='feared := is_foe(nearest(2)) ? 1 : 0'/>");
    add_one(world, 5, 0, FOES, DEAD);
    enlist(world, guard, DEAD);
    copy_world(world, world);
    run_ticks(world, 2, 0.1F);
    assert_int_equal(integer_of(world, guard, "foes") + integer_of(world, guard, "feared"), 0);
    assert_int_equal(integer_of(world, guard, "dead"), 1);
    OK(emerge_agent_set_hivemind(world, guard, EMERGE_NONE));
    run_ticks(world, 1, 0.1F);
    assert_int_equal(integer_of(world, guard, "foes") + integer_of(world, guard, "feared"), 2);
}

static void a_pick_holds_until_another_is_clearly_nearer(void **state) {
    static const char *const picks[] = {
        "<PickTarget attitude='foe' target='{foe}'/>", "<Script code='foe := nearest()'/>",
        "<Script code='foe := tracked()'/>",
        "<ForceSuccess><IsLineOfFireClear aim='{foe}'/></ForceSuccess>"};
    (void)state;
    for (uint32_t i = 0; i < COUNT_OF(picks); i++) {
        emerge_world *world = open_town();
        char nodes[256];
        snprintf(nodes, sizeof nodes,
                 "%s<Script code='left := 9 > distance(foe, point(8, 9)) ? 1 : 0'/>", picks[i]);
        emerge_id guard = add_watcher(world, SIGHT, nodes);
        enlist(world, guard, 0);
        add_one(world, 8, -2, FOES, 0);
        emerge_id swaying = add_one(world, 8, 2, FOES, 0);
        for (uint32_t tick = 0; tick <= 10; tick++) {
            place(world, swaying, tick == 10 ? 5 : 8.1F - 0.2F * (float)(tick % 2), 2);
            run_ticks(world, 1, 0.1F);
            assert_int_equal(integer_of(world, guard, "left"), tick == 10);
        }
        emerge_world_destroy(world);
    }
}

static void only_a_strangers_footsteps_alarm_the_squad(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_agent(world, 0, 0, EMERGE_NONE);
    emerge_id mate = add_agent(world, 3, 0, EMERGE_NONE);
    OK(emerge_agent_set_hivemind(world, mate, enlist(world, guard, 0)));
    OK(emerge_hearing_create(world, guard, NULL, NULL));
    for (uint32_t strangers = 0; strangers < 2; strangers++) {
        if (strangers) {
            emit(world, add_body(world, 30, 0, 0), 30, STEP_SOUND);
        }
        for (uint32_t i = 0; i < 10; i++) {
            emit(world, mate, 3, STEP_SOUND);
        }
        assert_int_equal(events_in(world, 1, 0.1F, EMERGE_EVENT_ALERT), strangers);
    }
}

static void a_pause_reports_nothing_twice(void **state) {
    (void)state;
    for (uint32_t cause = 0; cause < 3; cause++) {
        emerge_world *world = open_town();
        emerge_id guard = add_watcher(world, CONE, "<AlwaysSuccess/>");
        emerge_id squad = enlist(world, guard, 0);
        OK(emerge_hearing_create(world, guard, NULL, NULL));
        run_ticks(world, 1, 0.1F);
        if (cause == 0) {
            emit(world, EMERGE_NONE, 3, SHOT);
        } else if (cause == 1) {
            OK(emerge_report_damage(world, guard, &(emerge_sound){.loudness = 1},
                                    sizeof(emerge_sound)));
        } else {
            add_one(world, 5, 0, FOES, 0);
        }
        assert_int_equal(events_in(world, 1, 0, EMERGE_EVENT_ALERT), 1);
        OK(emerge_hivemind_set_alert(world, squad, EMERGE_ALERT_LOW, NULL));
        assert_int_equal(events_in(world, 5, 0, EMERGE_EVENT_ALERT), 1); // It is the all-clear.
        emerge_world_destroy(world);
    }
}

static emerge_id handle_in(emerge_world *world, emerge_id agent, const char *name) {
    emerge_id handle;
    OK(emerge_get_handle(world, agent, name, &handle));
    return handle;
}

static void no_army_hides_the_second_body_asked_for(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_watcher(world, SIGHT,
                                  "<Script code='first := nearest(1)'/>"
                                  "<PickTarget tags='1' except='{first}' target='{second}'/>");
    add_crowd(world, 20, 3, FOES, 0);
    add_crowd(world, 20, 8, EMERGE_NO_TEAM, LOOT);
    run_ticks(world, 20, 0.1F);
    assert_int_not_equal(handle_in(world, guard, "second"), EMERGE_NONE);
    assert_int_not_equal(handle_in(world, guard, "second"), handle_in(world, guard, "first"));
    assert_int_equal(events_in(world, 20, 0.1F, EMERGE_EVENT_FORGOTTEN), 0);
}

static void a_full_squad_does_not_turn_a_member_from_its_foe(void **state) {
    emerge_world *world = *state;
    emerge_id squad = enlist(world, add_watcher(world, SIGHT, "<Stop/>"), 0);
    emerge_id guard = add_watcher(world, SIGHT, "<Script code='foe := tracked()'/>");
    place(world, guard, 0, 100);
    OK(emerge_agent_set_hivemind(world, guard, squad));
    add_crowd(world, EMERGE_MAX_TARGETS, 5, FOES, 0);
    run_ticks(world, 20, 0.1F);
    emerge_id foe = add_one(world, 3, 100, FOES, 0);
    run_ticks(world, 20, 0.1F);
    assert_int_equal(handle_in(world, guard, "foe"), foe);
}

static void corpses_underfoot_do_not_hide_a_touch(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_watcher(world, SIGHT, "<Script code='foe := nearest(1)'/>");
    enlist(world, guard, DEAD);
    for (int i = 0; i < 6; i++) {
        add_one(world, 0.5F, 0.1F * (float)i, FOES, DEAD);
    }
    emerge_id foe = add_one(world, -0.8F, 0, FOES, LOOT);
    run_ticks(world, 5, 0.1F);
    assert_int_equal(handle_in(world, guard, "foe"), foe);
}

static void no_medley_hides_the_sound_that_the_tree_asks_for(void **state) {
    emerge_world *world = *state;
    emerge_id guard = add_runner(world, "<Script code='since := since_heard(8)'/>");
    OK(emerge_hearing_create(world, guard, NULL, NULL));
    emit(world, EMERGE_NONE, 9, SHOT);
    for (int tick = 0; tick < 10; tick++) {
        for (int kind = 0; kind < 12; kind++) {
            emit(world, EMERGE_NONE, 1, UINT64_C(256) << kind);
        }
        run_ticks(world, 1, 0.1F);
    }
    double since;
    OK(emerge_get_real(world, guard, "since", &since));
    assert_near(since, 0.9, 1e-3);
}

static void a_squad_whose_last_foe_is_dead_calls_no_search(void **state) {
    emerge_world *world = *state;
    enlist(world, add_watcher(world, SIGHT, "<Stop/>"), DEAD);
    emerge_id foe = add_one(world, 5, 0, FOES, 0);
    run_ticks(world, 20, 0.1F);
    emerge_body_desc corpse = body_of(world, foe);
    corpse.tags = DEAD;
    OK(emerge_body_set(world, foe, &corpse));
    assert_int_equal(events_in(world, 600, 0.1F, EMERGE_EVENT_BARK), 1); // It is the all-clear.
}

TESTS(cmocka_unit_test(no_crowd_hides_a_foe), WORLD_TEST(no_army_hides_the_second_body_asked_for),
      WORLD_TEST(a_full_squad_does_not_turn_a_member_from_its_foe),
      WORLD_TEST(corpses_underfoot_do_not_hide_a_touch),
      WORLD_TEST(no_medley_hides_the_sound_that_the_tree_asks_for),
      WORLD_TEST(a_squad_whose_last_foe_is_dead_calls_no_search),
      cmocka_unit_test(no_army_hides_what_the_tree_asks_for),
      cmocka_unit_test(a_body_on_the_blackboard_is_kept), WORLD_TEST(a_blow_is_believed_in_a_crowd),
      cmocka_unit_test(counts_are_true_and_saved),
      cmocka_unit_test(a_count_past_its_limit_is_a_fault),
      WORLD_TEST(a_count_waits_until_bodies_are_noticed),
      WORLD_TEST(reports_do_not_evict_each_other), WORLD_TEST(footsteps_do_not_hide_a_shot),
      WORLD_TEST(a_corpse_is_no_foe_but_can_be_asked_for),
      cmocka_unit_test(a_pick_holds_until_another_is_clearly_nearer),
      WORLD_TEST(only_a_strangers_footsteps_alarm_the_squad),
      cmocka_unit_test(a_pause_reports_nothing_twice))
