#include "deduction/rules/voyage.h"
#include "scenarios/play.h"
#include "support/support.h"

#include <string.h>

#define GAME voyage_game

// Longer than a look round and a move that is given up, one after the other.
static void check_that_nobody_is_stuck(void *unused, const void *context) {
    (void)unused;
    static uint32_t busy_at[MOST_CREW];
    const voyage *game = context;
    for (int i = 0; i < game->settings.crew; i++) {
        const crewmate *mate = &game->crew[i];
        bool walks = vec2_distance(mate->previous, mate->position) > 0.3F * STEP;
        if (game->clock == 0 || walks || mate->doing != NO_DEED) {
            busy_at[i] = game->clock;
        }
        assert_in_range(game->clock - busy_at[i], 0, 7 * STEPS_PER_SECOND);
    }
}

static void games_finish_and_ejections_beat_chance(void **state) {
    (void)state;
    demo_record result = WATCH(check_that_nobody_is_stuck, "--games=12");
    assert_true(FIGURE("games") == 12 && FIGURE("unfinished") == 0);
    assert_true(FIGURE("innocent_wins") + FIGURE("killer_wins") == 12);
    assert_true(FIGURE("innocent_wins") > 0 && FIGURE("killer_wins") > 0);
    assert_true(FIGURE("accuracy") > 1.5 * FIGURE("chance_accuracy"));
}

static void a_game_that_runs_out_of_time_is_unfinished(void **state) {
    (void)state;
    demo_record result = PLAY("--games=2", "--seconds=5");
    assert_true(FIGURE("unfinished") == 2 && FIGURE("mean_seconds") == 5);
    assert_true(FIGURE("innocent_wins") + FIGURE("killer_wins") == 0);
}

static void with_no_chance_to_kill_nobody_dies(void **state) {
    (void)state;
    demo_record result = PLAY("--games=2", "--set=chance_to_kill=0");
    assert_true(FIGURE("kills") == 0 && FIGURE("ejections") == 0);
    assert_true(FIGURE("wins_by_tasks") == 2);
}

static int strikes_checked;

static void check_strike(const voyage *game, const crewmate *killer) {
    emerge_id in_sight[2 * MOST_CREW];
    uint32_t count;
    uint32_t victims = 0;
    assert_true(killer->is_killer);
    assert_int_equal(
        emerge_get_in_sight(game->world, killer->id, in_sight, COUNT_OF(in_sight), &count),
        EMERGE_OK);
    for (uint32_t i = 0; i < count; i++) {
        const crewmate *seen = &game->crew[crewmate_of(game, in_sight[i])];
        if (seen->id == in_sight[i] && !seen->is_killer) {
            assert_int_equal(seen->state, KILLED);
            assert_int_equal(killer->victim, seen->memory.self);
            victims++;
        }
    }
    assert_int_equal(victims, 1);
    strikes_checked++;
}

static void check_kills(void *unused, const void *context) {
    (void)unused;
    const voyage *game = context;
    for (const crewmate *mate = game->crew; mate < game->crew + game->settings.crew; mate++) {
        assert_false(mate->is_killer && mate->state == KILLED);
        if (mate->doing == STRIKING && mate->progress < STEP / STRIKE_SECONDS) {
            check_strike(game, mate);
        }
    }
}

// A crowded start and eyes all round, so that there often is a witness to heed.
static void killers_kill_only_innocents_and_only_with_no_other_in_sight(void **state) {
    (void)state;
    demo_record result = WATCH(check_kills, "--games=4", "--set=killers=3", "--set=crew=12",
                               "--set=view=360", "--set=cooldown=2");
    assert_true(strikes_checked >= 10 && strikes_checked == FIGURE("kills"));
}

// One who died in this step was still seen in it.
static void check_beliefs_of(const voyage *game, const crewmate *mate, uint32_t ghosts) {
    emerge_belief beliefs[2 * MOST_CREW];
    uint32_t count;
    assert_int_equal(emerge_get_beliefs(game->world, mate->id, beliefs, sizeof *beliefs,
                                        COUNT_OF(beliefs), &count),
                     EMERGE_OK);
    for (const emerge_belief *belief = beliefs; belief < beliefs + count; belief++) {
        int who = crewmate_of(game, belief->body);
        assert_int_not_equal(who, NOBODY);
        const crewmate *other = &game->crew[who];
        bool is_corpse = belief->body == other->corpse;
        assert_false(belief->in_view && !is_corpse && is_in(ghosts, who));
        assert_int_equal((belief->tags & TAG_KILLER) != 0, mate->is_killer && other->is_killer);
        assert_int_equal(belief->team, 0);
    }
    assert_true(mate->is_killer || mate->memory.killers == 0);
}

static void check_beliefs(void *unused, const void *context) {
    (void)unused;
    static uint32_t ghosts;
    const voyage *game = context;
    for (int i = 0; i < game->settings.crew; i++) {
        check_beliefs_of(game, &game->crew[i], ghosts);
    }
    ghosts = 0;
    for (int i = 0; i < game->settings.crew; i++) {
        ghosts |= (uint32_t)(game->crew[i].state != ALIVE) << i;
    }
}

static void nobody_perceives_a_ghost_and_no_innocent_a_role(void **state) {
    (void)state;
    demo_record result = WATCH(check_beliefs, "--games=3", "--seed=40");
    assert_true(FIGURE("kills") >= 3 && FIGURE("ejections") >= 3);
}

// Where everyone truly was when each tick sensed.
static vec2 places[10000][MOST_CREW];
static int sightings_checked;
static int lies_told;

static void check_sighting(const voyage *game, const statement *words) {
    vec2 speaker = places[words->time][words->speaker];
    vec2 subject = places[words->time][words->subject];
    assert_int_equal(room_at(subject), words->room);
    assert_true(vec2_distance(speaker, subject) < game->settings.range + 1.5F);
    assert_true(words->kind != SAW_KILL || game->crew[words->subject].is_killer);
    sightings_checked++;
}

static void check_alibi(const inquest *table, const statement *words) {
    uint32_t rooms = 0;
    for (uint32_t time = table->since; time <= table->now; time++) {
        rooms |= 1U << room_at(places[time][words->speaker]);
    }
    assert_int_equal(words->rooms, rooms);
}

static void check_statement(const voyage *game, const statement *words) {
    if (words->is_lie) {
        assert_true(game->crew[words->speaker].is_killer);
        lies_told++;
    } else if (words->kind == WAS_IN) {
        check_alibi(&game->gathering.table, words);
    } else if (words->kind != FOUND_BODY) {
        check_sighting(game, words);
    }
}

static void check_testimony(void *unused, const void *context) {
    (void)unused;
    const voyage *game = context;
    const meeting *held = &game->gathering;
    assert_true(game->clock + 1 < COUNT_OF(places));
    for (int i = 0; i < game->settings.crew; i++) {
        places[game->clock + 1][i] = game->crew[i].position;
    }
    bool was_just_called = held->is_on && held->statements_heard == 0;
    for (int i = 0; was_just_called && i < held->table.statement_count; i++) {
        check_statement(game, &held->table.said[i]);
    }
}

static void only_killers_lie_and_all_else_that_is_said_is_true(void **state) {
    (void)state;
    WATCH(check_testimony, "--games=4", "--seed=20");
    assert_true(sightings_checked >= 20 && lies_told >= 4);
    lies_told = 0;
    WATCH(check_testimony, "--set=lies=0");
    assert_int_equal(lies_told, 0);
}

static void check_that_nothing_is_recalled(void *unused, const void *context) {
    (void)unused;
    const inquest *table = &((const voyage *)context)->gathering.table;
    for (int i = 1; i < table->statement_count; i++) {
        assert_int_equal(table->said[i].kind, WAS_IN);
        assert_int_equal(table->said[i].rooms, 0);
    }
}

static void with_no_memory_there_is_no_testimony_but_still_a_vote(void **state) {
    (void)state;
    demo_record result = WATCH(check_that_nothing_is_recalled, "--games=3", "--set=memory=0");
    assert_true(FIGURE("ejections") >= 3);
}

static void a_false_alibi_is_contradicted_and_costs_votes(void **state) {
    (void)state;
    enum {
        CALLER,
        KILLER,
        WITNESS,
        SCENE = 3,
        ELSEWHERE = 5
    };
    uint64_t random = 1;
    inquest table = {.present = 7, .victim = NOBODY, .scene = SCENE, .since = 1, .now = 100};
    recollection crew[] = {{.self = CALLER},
                           {.self = KILLER, .lies = true, .killers = 1U << KILLER},
                           {.self = WITNESS}};
    crew[CALLER].last_seen[CALLER][SCENE] = 100;
    crew[KILLER].last_seen[KILLER][SCENE] = 50;
    crew[WITNESS].last_seen[WITNESS][ELSEWHERE] = 100;
    crew[WITNESS].last_seen[KILLER][SCENE] = 50;
    for (int i = 0; i < 3; i++) {
        tell_alibi(&table, &crew[i], &random);
    }
    assert_true(table.alibis[KILLER] != 0 && !is_in(table.alibis[KILLER], SCENE));
    tell_of_others(&table, &crew[WITNESS], &random);
    assert_int_equal(table.said[3].kind, SAW_ELSEWHERE);
    assert_int_equal(cast_vote(&table, &crew[CALLER], &random), KILLER);
    assert_int_equal(cast_vote(&table, &crew[WITNESS], &random), KILLER);
}

static void the_hash_follows_the_seed_and_not_the_threads(void **state) {
    (void)state;
    demo_record one = PLAY("--seed=7");
    demo_record three = PLAY("--seed=7", "--threads=3");
    demo_record other = PLAY("--seed=8");
    assert_string_equal(hash_in(&one), hash_in(&three));
    assert_string_not_equal(hash_in(&one), hash_in(&other));
}

static void a_series_is_the_sum_of_its_games(void **state) {
    (void)state;
    demo_record first = PLAY("--seed=7", "--set=crew=6");
    demo_record second = PLAY("--seed=8", "--set=crew=6");
    demo_record result = PLAY("--seed=7", "--set=crew=6", "--games=2");
    double seconds =
        demo_record_get(&first, "mean_seconds") + demo_record_get(&second, "mean_seconds");
    assert_true(fabs(2 * FIGURE("mean_seconds") - seconds) < 0.01);
}

static void bad_settings_are_explained(void **state) {
    (void)state;
    const char *const cases[][4] = {
        {"--set=crew=4", NULL, NULL, "2 killers need a crew of 5 or more"},
        {"--set=crew=13", NULL, NULL, "a whole number from 3 to 12"},
        {"--set=chance_to_kill=101", NULL, NULL, "from 0 to 100"},
        {"--set=killer=1", NULL, NULL, "the nearest is 'killers'"},
        {"--games=0", NULL, NULL, "--games takes a whole number from 1"},
        {"--games=2", "--csv=rows.csv", NULL, "--csv follows one game"},
        {"--map=level.map", NULL, NULL, "takes no --map"},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        demo_error error = {""};
        demo_options options;
        assert_false(demo_options_parse(&options, &voyage_game, cases[i], &error));
        assert_non_null(strstr(error.text, cases[i][3]));
    }
}

static void a_setting_can_be_one_of_some_words(void **state) {
    (void)state;
    static const char *const words[] = {"few", "some", "many"};
    const demo_setting table[] = {DEMO_CHOICE(voyage_settings, "crew", crew, 0, words, ""), {0}};
    demo_settings settings;
    demo_error error = {""};
    char text[8];
    demo_settings_reset(table, &settings);
    assert_true(demo_settings_assign(table, &settings, "crew=some", &error));
    demo_setting_nudge(table, &settings, 5);
    demo_setting_format(table, &settings, text, sizeof text);
    assert_string_equal(text, "many");
    assert_false(demo_settings_assign(table, &settings, "crew=1", &error));
    assert_string_equal(error.text, "crew takes few, some or many, not '1'");
}

TESTS(cmocka_unit_test(games_finish_and_ejections_beat_chance),
      cmocka_unit_test(a_game_that_runs_out_of_time_is_unfinished),
      cmocka_unit_test(with_no_chance_to_kill_nobody_dies),
      cmocka_unit_test(killers_kill_only_innocents_and_only_with_no_other_in_sight),
      cmocka_unit_test(nobody_perceives_a_ghost_and_no_innocent_a_role),
      cmocka_unit_test(only_killers_lie_and_all_else_that_is_said_is_true),
      cmocka_unit_test(with_no_memory_there_is_no_testimony_but_still_a_vote),
      cmocka_unit_test(a_false_alibi_is_contradicted_and_costs_votes),
      cmocka_unit_test(the_hash_follows_the_seed_and_not_the_threads),
      cmocka_unit_test(a_series_is_the_sum_of_its_games),
      cmocka_unit_test(bad_settings_are_explained),
      cmocka_unit_test(a_setting_can_be_one_of_some_words))
