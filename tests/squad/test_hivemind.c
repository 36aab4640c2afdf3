#include "support/soldiers.h"

#include <stdio.h>
#include <string.h>

// A wall at x = 10 hides the east from the west, but for the two southern rows.
static void build_wall(emerge_world *world) {
    load_heights(world, 24, 20, NULL);
    for (uint32_t row = 2; row < 20; row++) {
        OK(emerge_level_set_height(world, 10, row, 3));
    }
}

static emerge_hivemind_state state_of(emerge_world *world, emerge_id hivemind) {
    emerge_hivemind_state state;
    OK(emerge_get_hivemind_state(world, hivemind, &state, sizeof state));
    return state;
}

static void a_sighting_arrives_late_with_its_age_and_only_in_range(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_delay = 0.5F;
    desc.share_range = 10;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, NULL), add_soldier(world, 8, 10, NULL),
                           add_soldier(world, 1, 10, NULL), 0};
    emerge_id hivemind = add_hivemind(world, desc, members);
    emerge_id foe = add_foe(world, 20, 10);
    play(world, 0.1F);
    place(world, foe, 20, 12);
    play(world, 0.4F);
    assert_true(!belief_of(world, members[1], foe).body &&
                state_of(world, hivemind).alert == EMERGE_ALERT_LOW);
    play(world, 0.1F);
    emerge_belief told = belief_of(world, members[1], foe);
    assert_true(told.source == EMERGE_SOURCE_REPORT && told.position.y == 10 && !told.in_view &&
                told.attitude == EMERGE_ATTITUDE_FOE);
    assert_near(told.age, 0.5, 1e-5);
    assert_int_equal(state_of(world, hivemind).alert, EMERGE_ALERT_COMBAT);
    play(world, 0.2F);
    assert_true(belief_of(world, members[1], foe).position.y == 12 &&
                !belief_of(world, members[2], foe).body);
}

// Returns how often in four seconds a mate behind the wall learns where a walking foe is.
static uint32_t updates_of_a_mate(float share_interval, float dt) {
    emerge_world *world = new_world(1, 1);
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_interval = share_interval;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, NULL), add_soldier(world, 8, 10, NULL), 0};
    add_hivemind(world, desc, members);
    emerge_id foe = add_foe(world, 20, 8);
    run_ticks(world, 1, dt);
    assert_near(belief_of(world, members[1], foe).position.y, 8, 0);
    uint32_t updates = 0;
    for (int tick = 1; tick <= (int)(4 / dt + 0.5F); tick++) {
        const float y = 8 + (float)tick * dt;
        place(world, foe, 20, y);
        run_ticks(world, 1, dt);
        updates += belief_of(world, members[1], foe).position.y == y;
        copy_world(world, world);
    }
    emerge_world_destroy(world);
    return updates;
}

static void a_known_body_is_reported_once_in_each_period(void **state) {
    (void)state;
    assert_int_equal(updates_of_a_mate(hivemind_desc().share_interval, 1.0F / 20), 20);
    assert_int_equal(updates_of_a_mate(hivemind_desc().share_interval, 1.0F / 120), 20);
    assert_int_equal(updates_of_a_mate(0, 1.0F / 20), 80);
}

static void news_of_a_known_body_does_not_wait_for_the_period(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    emerge_body_desc body;
    desc.share_interval = 60;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, NULL), add_soldier(world, 8, 10, NULL), 0};
    add_hivemind(world, desc, members);
    emerge_id foe = add_foe(world, 20, 10);
    play(world, 0.1F);
    place(world, foe, 20, 12);
    play(world, 0.3F);
    assert_near(belief_of(world, members[1], foe).position.y, 10, 0);
    OK(emerge_body_get(world, foe, &body, sizeof body));
    body.tags |= 64;
    OK(emerge_body_set(world, foe, &body));
    play(world, 0.1F);
    assert_int_equal(belief_of(world, members[1], foe).tags, body.tags);
    assert_near(belief_of(world, members[1], foe).position.y, 12, 0);
}

static void a_report_dies_with_its_sender(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    desc.share_delay = 1;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, NULL), add_soldier(world, 8, 10, NULL), 0};
    emerge_id hivemind = add_hivemind(world, desc, members);
    add_foe(world, 20, 10);
    play(world, 0.5F);
    OK(emerge_body_destroy(world, members[0]));
    play(world, 2);
    assert_true(state_of(world, hivemind).alert == EMERGE_ALERT_LOW &&
                state_of(world, hivemind).members == 1);
}

static void chronicle(emerge_world *world, float seconds, journal *log) {
    static const char *const names[] = {"alert", "found", "lost", "call", "reply"};
    for (int tick = 0; (float)tick < 10 * seconds; tick++) {
        emerge_event events[32];
        uint32_t count;
        play(world, 0.1F);
        OK(emerge_get_events(world, events, sizeof *events, 32, &count));
        for (const emerge_event *event = events; event < events + count; event++) {
            size_t used = strlen(log->text);
            if (event->type >= EMERGE_EVENT_ALERT) {
                snprintf(log->text + used, sizeof log->text - used, "%.1f %s %s%.0f|",
                         stats_of(world).time, names[event->type - EMERGE_EVENT_ALERT],
                         emerge_event_text(world, event), (double)event->value);
            }
        }
        copy_world(world, world);
    }
}

static void the_alert_rises_and_runs_down_with_calls_and_replies(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    journal log = {""};
    desc.grace = 2;
    desc.search_time = 3;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, NULL), add_soldier(world, 14, 10, NULL), 0};
    emerge_id hivemind = add_hivemind(world, desc, members);
    emerge_id foe = add_foe(world, 20, 10);
    chronicle(world, 1, &log);
    place(world, foe, 5, 10);
    chronicle(world, 2, &log);
    assert_int_equal(belief_of(world, members[1], foe).source, EMERGE_SOURCE_GRACE);
    place(world, foe, 2, 18);
    chronicle(world, 1, &log);
    assert_true(state_of(world, hivemind).marker.x == 5 &&
                belief_of(world, members[1], foe).position.x == 5);
    chronicle(world, 8, &log);
    assert_string_equal(
        log.text,
        "0.1 found 0|0.1 alert 2|0.1 call contact0|0.9 reply contact0|"
        "3.0 lost 0|3.0 call lost0|3.8 reply lost0|7.0 alert 1|7.0 call search0|7.8 reply search0|"
        "10.0 alert 0|10.0 call calm0|10.8 reply calm0|");
}

static uint32_t source_behind_cover(emerge_world *world, uint32_t cover_sight, bool was_seen) {
    emerge_hivemind_desc desc = hivemind_desc();
    desc.cover_sight = cover_sight;
    load_rows(world, "...4.......\n...4.......\n...4.......\n");
    emerge_id soldier = add_soldier(world, 10.5F, 1.5F, NULL);
    emerge_id foe = add_foe(world, 2.5F, 1.5F);
    add_hivemind(world, desc, (emerge_id[]){soldier, 0});
    OK(emerge_body_set_cover(world, foe, add_cover(world, 2.5F, 1.5F, 1, 2)));
    play(world, was_seen ? 0.5F : 0);
    set_stance(world, foe, EMERGE_STANCE_CROUCH);
    place(world, foe, 2.5F, 2.25F);
    play(world, 3);
    emerge_belief belief = belief_of(world, soldier, foe);
    assert_true((belief.position.y == 2.25F) == (belief.source == EMERGE_SOURCE_COVER) &&
                belief.in_view == (belief.source == EMERGE_SOURCE_COVER));
    OK(emerge_bodies_destroy(world, (emerge_id[]){soldier, foe}, 2));
    return belief.source;
}

static void seeing_the_cover_counts_only_if_asked_for_and_after_detection(void **state) {
    assert_int_equal(source_behind_cover(*state, 1, true), EMERGE_SOURCE_COVER);
    assert_int_equal(source_behind_cover(*state, 0, true), EMERGE_SOURCE_SIGHT);
    assert_int_equal(source_behind_cover(*state, 1, false), 0);
}

static void taking_fire_detects_but_a_mates_stray_shot_does_not(void **state) {
    emerge_world *world = *state;
    emerge_target target;
    uint32_t count;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, "<Script code='foe := tracked()'/>"),
                           add_agent(world, 2, 2, EMERGE_NONE), 0};
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), members);
    emerge_sound blow = {
        .maker = members[1], .position = {5, 10, 0}, .loudness = 1, .names_maker = 1};
    OK(emerge_report_damage(world, members[0], &blow, sizeof blow));
    play(world, 0.1F);
    assert_int_equal(state_of(world, hivemind).alert, EMERGE_ALERT_LOW);
    blow.maker = add_foe(world, 5, 10);
    OK(emerge_report_damage(world, members[1], &blow, sizeof blow));
    play(world, 0.1F);
    assert_string_equal(event_texts(world, EMERGE_EVENT_BARK).text, "under_fire");
    OK(emerge_get_targets(world, hivemind, &target, sizeof target, 1, &count));
    assert_true(count == 1 && target.tracked && handle_of(world, members[0], "foe") == blow.maker);
    OK(emerge_hivemind_forget(world, hivemind, blow.maker));
    play(world, 0.1F);
    assert_true(!handle_of(world, members[0], "foe") &&
                !belief_of(world, members[0], blow.maker).body);
}

static void shared_writes_add_up_even_from_the_dying(void **state) {
    emerge_world *world = *state;
    const char *nodes = "<Sequence><Script code='squad.busy += step; mine := squad.busy'/><Stop "
                        "_onHalted='squad.busy -= step'/></Sequence>";
    OK(emerge_entry_declare(world, "busy", EMERGE_TYPE_INTEGER));
    OK(emerge_entry_declare(world, "step", EMERGE_TYPE_INTEGER));
    emerge_id members[] = {add_soldier(world, 0, 0, nodes), add_soldier(world, 0, 0, nodes), 0};
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), members);
    OK(emerge_set_integer(world, hivemind, "busy", 100));
    OK(emerge_set_integer(world, members[0], "step", 1));
    OK(emerge_set_integer(world, members[1], "step", 10));
    play(world, 0.1F);
    assert_true(integer_of(world, hivemind, "busy") == 111 &&
                integer_of(world, members[1], "mine") == 110);
    OK(emerge_body_destroy(world, members[0]));
    assert_int_equal(integer_of(world, hivemind, "busy"), 110);
    OK(emerge_agent_suspend(world, members[1], 1));
    copy_world(world, world);
    play(world, 0.1F);
    assert_int_equal(integer_of(world, hivemind, "busy"), 100);
    REFUSED(try_tree(world, TREES(MAIN("<Script code='x := squad.bussy'/>")), &hivemind),
            EMERGE_ERROR_FORMAT, "squad.bussy");
}

static void permits_limit_attackers_and_go_round(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    emerge_id members[6] = {0};
    int attacks[5] = {0};
    desc.max_attackers = 2;
    OK(emerge_action_declare(world, "Shoot", NULL, 0, 0, NULL));
    for (int i = 0; i < 5; i++) {
        members[i] = add_soldier(
            world, 0, 0, "<Permit to='attack'><Timeout msec='500'><Shoot/></Timeout></Permit>");
    }
    add_hivemind(world, desc, members);
    for (int tick = 0; tick < 200; tick++) {
        int attacking = 0;
        play(world, 0.1F);
        for (int i = 0; i < 5; i++) {
            attacking += intent_of(world, members[i]).action != EMERGE_NONE;
            attacks[i] += intent_of(world, members[i]).action != EMERGE_NONE;
        }
        assert_true(attacking <= 2);
    }
    for (int i = 0; i < 5; i++) {
        assert_in_range(attacks[i], 45, 75);
    }
}

static void a_call_cools_down_for_the_whole_squad(void **state) {
    emerge_world *world = *state;
    uint32_t calls = 0;
    emerge_id members[] = {add_soldier(world, 0, 0, "<Bark call='reloading'/>"),
                           add_soldier(world, 0, 0, "<Bark call='reloading'/>"), 0};
    add_hivemind(world, hivemind_desc(), members);
    for (int tick = 0; tick < 120; tick++) {
        play(world, 0.1F);
        calls += find_events(world, EMERGE_EVENT_BARK, NULL);
    }
    assert_int_equal(calls, 3);
}

static void a_patrol_goes_where_the_squad_has_not_been(void **state) {
    emerge_world *world = *state;
    const char *nodes =
        "<Sequence><PickSpot prefer='stalest' spot='{post}'/><UseSpot spot='{post}'/></Sequence>";
    emerge_id members[] = {add_soldier(world, 0, 0, nodes), add_soldier(world, 0, 0, nodes), 0};
    emerge_id spots[] = {add_spot(world, 1, 0, 0), add_spot(world, 2, 0, 0),
                         add_spot(world, 3, 0, 0), add_spot(world, 20, 0, 0)};
    uint32_t visited = 0;
    add_cover(world, 0, 0, 1, 1);
    add_hivemind(world, hivemind_desc(), members);
    for (int tick = 0; tick < 20; tick++) {
        play(world, 0.1F);
        for (int i = 0; i < 4; i++) {
            visited |= (uint32_t)(holder_of(world, spots[i], 1) != EMERGE_NONE) << i;
        }
    }
    assert_int_equal(visited, 15);
}

static void a_hivemind_has_its_limits(void **state) {
    emerge_world *world = *state;
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), (emerge_id[]){0});
    emerge_id agent = EMERGE_NONE;
    for (int i = 0; i < EMERGE_MAX_MEMBERS; i++) {
        agent = add_agent(world, 0, 0, EMERGE_NONE);
        OK(emerge_agent_set_hivemind(world, agent, hivemind));
    }
    OK(emerge_agent_set_hivemind(world, agent, hivemind));
    REFUSED(emerge_agent_set_hivemind(world, add_agent(world, 0, 0, EMERGE_NONE), hivemind),
            EMERGE_ERROR_LIMIT, "64");
    OK(emerge_hivemind_destroy(world, hivemind));
    REFUSED(emerge_set_integer(world, hivemind, "x", 1), EMERGE_ERROR_STALE_HANDLE, "hivemind");
    OK(emerge_agent_get_hivemind(world, agent, &hivemind));
    assert_int_equal(hivemind, EMERGE_NONE);
}

static void an_untagged_sound_alarms_only_a_squad_that_heeds_all(void **state) {
    emerge_world *world = *state;
    const emerge_sound crash = {.position = {3, 0, 1}, .loudness = 10};
    emerge_hivemind_desc desc;
    emerge_id squads[2];
    OK(emerge_hivemind_desc_init(&desc, sizeof desc));
    for (int i = 0; i < 2; i++) {
        emerge_id guard = add_agent(world, 0, (float)i, EMERGE_NONE);
        OK(emerge_hearing_create(world, guard, NULL, NULL));
        OK(emerge_hivemind_create(world, &desc, &squads[i]));
        OK(emerge_agent_set_hivemind(world, guard, squads[i]));
        desc.alarming_tags = 1;
    }
    OK(emerge_emit_sounds(world, &crash, sizeof crash, 1));
    run_ticks(world, 2, 0.1F);
    for (int i = 0; i < 2; i++) {
        emerge_hivemind_state now;
        OK(emerge_get_hivemind_state(world, squads[i], &now, sizeof now));
        assert_int_equal(now.alert, i == 0 ? EMERGE_ALERT_HIGH : EMERGE_ALERT_LOW);
    }
}

static void a_foe_who_is_seen_to_be_harmless_ends_the_fight(void **state) {
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    uint32_t targets;
    desc.harmless_tags = 4;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, NULL), 0};
    emerge_id hivemind = add_hivemind(world, desc, members);
    emerge_id foe = add_foe(world, 20, 10);
    play(world, 1);
    place(world, foe, 5, 10);
    OK(emerge_body_set_tags(world, foe, 4));
    play(world, 1);
    OK(emerge_get_targets(world, hivemind, NULL, sizeof(emerge_target), 0, &targets));
    assert_int_equal(targets, 1); // it has not seen him fall

    OK(emerge_body_set_tags(world, foe, 0));
    place(world, foe, 20, 10);
    play(world, 1);
    OK(emerge_body_set_tags(world, foe, 4));
    play(world, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_TARGET_LOST, NULL), 1);
    play(world, desc.combat_time + desc.search_time + 1);
    OK(emerge_get_targets(world, hivemind, NULL, sizeof(emerge_target), 0, &targets));
    assert_true(targets == 0 && state_of(world, hivemind).alert == EMERGE_ALERT_LOW);
    assert_true(belief_of(world, members[0], foe).in_view);

    OK(emerge_body_set_tags(world, foe, 0));
    play(world, 0.1F);
    assert_int_equal(state_of(world, hivemind).alert, EMERGE_ALERT_COMBAT);
}

static void a_tree_raises_the_alert_and_can_search_at_once(void **state) {
    emerge_world *world = *state;
    build_wall(world);
    emerge_id members[] = {
        add_soldier(world, 12, 10,
                    "<Sequence><RaiseAlert at='3;15'/><Search speed='2'/></Sequence>"),
        0};
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), members);
    play(world, 0.1F);
    assert_true(state_of(world, hivemind).alert == EMERGE_ALERT_HIGH &&
                state_of(world, hivemind).marker.y == 15);
    assert_int_equal(find_events(world, EMERGE_EVENT_ALERT, NULL), 1);
    copy_world(world, world);
    play(world, 0.4F);
    assert_near(intent_of(world, members[0]).destination.y, 15, 2);

    OK(emerge_hivemind_set_alert(world, hivemind, EMERGE_ALERT_COMBAT, NULL));
    OK(emerge_agent_suspend(world, members[0], 1));
    OK(emerge_agent_suspend(world, members[0], 0));
    play(world, 0.3F);
    assert_int_equal(state_of(world, hivemind).alert, EMERGE_ALERT_COMBAT);
}

static void raising_an_alert_needs_a_hivemind(void **state) {
    emerge_world *world = *state;
    emerge_event event;
    emerge_id agent =
        add_soldier(world, 4, 7,
                    "<Fallback><RaiseAlert level='combat'/><RaiseEvent event='alone'/></Fallback>");
    play(world, 0.1F);
    assert_int_equal(find_events(world, EMERGE_EVENT_RAISED, &event), 1);
    assert_true(event.position.x == 4 && event.position.y == 7);
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), (emerge_id[]){agent, 0});
    play(world, 0.1F);
    assert_true(state_of(world, hivemind).alert == EMERGE_ALERT_COMBAT &&
                state_of(world, hivemind).marker.y == 7);
}

static void a_member_who_leaves_is_told_nothing_more(void **state) {
    emerge_world *world = *state;
    build_wall(world);
    emerge_id members[] = {add_soldier(world, 12, 10, "<Script code='mates := squad_size()'/>"),
                           add_soldier(world, 8, 10, NULL), 0};
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), members);
    play(world, 0.1F);
    assert_int_equal(integer_of(world, members[0], "mates"), 2);
    OK(emerge_agent_set_hivemind(world, members[1], EMERGE_NONE));
    emerge_id foe = add_foe(world, 20, 10);
    play(world, 0.5F);
    assert_int_equal(integer_of(world, members[0], "mates"), 1);
    assert_int_equal(state_of(world, hivemind).alert, EMERGE_ALERT_COMBAT);
    assert_false(belief_of(world, members[1], foe).body);
}

static void a_blow_from_nowhere_starts_a_fight(void **state) {
    emerge_world *world = *state;
    emerge_id members[] = {add_soldier(world, 0, 0, NULL), 0};
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), members);
    const emerge_sound blow = {.position = {7, 3, 0}, .loudness = 10};
    OK(emerge_report_damage(world, members[0], &blow, sizeof blow));
    play(world, 0.1F);
    assert_int_equal(state_of(world, hivemind).alert, EMERGE_ALERT_COMBAT);
    assert_true(state_of(world, hivemind).marker.x == 7 && state_of(world, hivemind).marker.y == 3);
    assert_string_equal(event_texts(world, EMERGE_EVENT_BARK).text, "under_fire");
}

static void one_who_waits_for_a_permit_gets_it_next(void **state) {
    static const char nodes[] =
        "<Sequence><Permit to='attack' wait='true'><Wait seconds='1'/></Permit>"
        "<Script code='done_at := time()'/><Stop/></Sequence>";
    emerge_world *world = *state;
    emerge_hivemind_desc desc = hivemind_desc();
    double first;
    double second;
    desc.max_attackers = 1;
    emerge_id members[] = {add_soldier(world, 0, 0, nodes), add_soldier(world, 5, 0, nodes), 0};
    add_hivemind(world, desc, members);
    play(world, 3);
    OK(emerge_get_real(world, members[0], "done_at", &first));
    OK(emerge_get_real(world, members[1], "done_at", &second));
    assert_near(first, 1.2, 1e-5);
    assert_near(second, 2.3, 1e-5);
}

static emerge_vec3 first_place_of(emerge_world *world, emerge_id hivemind) {
    emerge_search_place places[256];
    uint32_t count;
    OK(emerge_get_search(world, hivemind, places, sizeof *places, COUNT_OF(places), &count));
    assert_true(count > 0);
    return places->position;
}

static void a_search_noises_and_waiting_sounds_follow_the_origin(void **state) {
    emerge_world *world = *state;
    emerge_id members[] = {add_soldier(world, 0, 0, "<LookAt target='4;5;1'/>"), 0};
    emerge_id hivemind = add_hivemind(world, hivemind_desc(), members);
    const emerge_sound sounds[] = {{.position = {6, 0, 0}, .loudness = 20},
                                   {.position = {8, 0, 0}, .loudness = 20}};
    emerge_noise noises[2];
    uint32_t count;
    OK(emerge_hearing_create(world, members[0], NULL, NULL));
    OK(emerge_emit_sounds(world, &sounds[0], sizeof *sounds, 1));
    play(world, 0.1F);
    assert_near(first_place_of(world, hivemind).x, 6, 0);
    OK(emerge_emit_sounds(world, &sounds[1], sizeof *sounds, 1));

    OK(emerge_shift_origin(world, &(emerge_vec3){100, 0, 0}));
    assert_near(first_place_of(world, hivemind).x, -94, 0);
    assert_near(intent_of(world, members[0]).look_at.x, -96, 0);
    play(world, 0.1F);
    OK(emerge_get_noises(world, members[0], noises, sizeof *noises, 2, &count));
    assert_true(count == 2 && noises[0].position.x == -94 && noises[1].position.x == -92);
}

TESTS(WORLD_TEST(a_foe_who_is_seen_to_be_harmless_ends_the_fight),
      WORLD_TEST(a_tree_raises_the_alert_and_can_search_at_once),
      WORLD_TEST(raising_an_alert_needs_a_hivemind),
      WORLD_TEST(an_untagged_sound_alarms_only_a_squad_that_heeds_all),
      WORLD_TEST(a_sighting_arrives_late_with_its_age_and_only_in_range),
      WORLD_TEST(a_known_body_is_reported_once_in_each_period),
      WORLD_TEST(news_of_a_known_body_does_not_wait_for_the_period),
      WORLD_TEST(a_report_dies_with_its_sender),
      WORLD_TEST(the_alert_rises_and_runs_down_with_calls_and_replies),
      WORLD_TEST(seeing_the_cover_counts_only_if_asked_for_and_after_detection),
      WORLD_TEST(taking_fire_detects_but_a_mates_stray_shot_does_not),
      WORLD_TEST(shared_writes_add_up_even_from_the_dying),
      WORLD_TEST(permits_limit_attackers_and_go_round),
      WORLD_TEST(a_call_cools_down_for_the_whole_squad),
      WORLD_TEST(a_patrol_goes_where_the_squad_has_not_been), WORLD_TEST(a_hivemind_has_its_limits),
      WORLD_TEST(a_member_who_leaves_is_told_nothing_more),
      WORLD_TEST(a_blow_from_nowhere_starts_a_fight),
      WORLD_TEST(one_who_waits_for_a_permit_gets_it_next),
      WORLD_TEST(a_search_noises_and_waiting_sounds_follow_the_origin))
