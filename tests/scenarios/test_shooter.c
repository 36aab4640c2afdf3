#include "scenarios/play.h"
#include "shooter/rules/battle.h"
#include "support/support.h"

#include <stdio.h>

#include <string.h>

// Staged games, in which the test is the human.

static demo_error error;

static battle *begin(const char *const *flags) {
    demo_options options;
    error.text[0] = '\0';
    assert_true(demo_options_parse(&options, &battle_game, flags, &error));
    battle *game = battle_game.create(&options.setup, &error);
    assert_string_equal(error.text, "");
    assert_true(steer_player(game, (controls){.fire = false}));
    return game;
}

#define BEGIN(...) begin((const char *const[]){"--set=damage=0", __VA_ARGS__, NULL})

static void put(battle *game, int number, vec2 position, vec2 forward) {
    emerge_vec3 base = vec3_of(position);
    emerge_vec3 facing = vec3_of(forward);
    game->fighters[number].position = position;
    assert_int_equal(emerge_agent_teleport(game->world, game->fighters[number].id, &base, &facing),
                     EMERGE_OK);
}

// The squad in the middle of the arena looks east, at the player.
static fighter *face_off(battle *game) {
    for (int i = 0; i < game->settings.soldiers; i++) {
        put(game, i, (vec2){22.5F, 19.5F + (float)i}, (vec2){1, 0});
    }
    put(game, game->settings.soldiers, (vec2){34.5F, 21.5F}, (vec2){-1, 0});
    return &game->fighters[game->settings.soldiers];
}

static void vanish(battle *game, const fighter *player) {
    emerge_body_desc desc;
    assert_int_equal(emerge_body_get(game->world, player->id, &desc, sizeof desc), EMERGE_OK);
    desc.hidden_from = EMERGE_SENSE_ALL;
    assert_int_equal(emerge_body_set(game->world, player->id, &desc), EMERGE_OK);
}

static void run_for(battle *game, int seconds) {
    for (int i = 0; i < seconds * STEPS_PER_SECOND; i++) {
        battle_game.step(game);
    }
    assert_string_equal(error.text, "");
}

// When each link of the chain first happened, in seconds.
typedef struct chain {
    double seen;
    double combat;
    double call;
    double reply;
    double in_cover;
    double peek;
    double hidden_reload;
    double lost;
    double shot_at_marker;
    double high;
    double search;
    double low;
} chain;

static void note(double *first, bool happens, const battle *game) {
    if (happens && *first == 0) {
        *first = (double)game->steps / STEPS_PER_SECOND;
    }
}

static void note_event(chain *times, const battle *game, const emerge_event *event) {
    const fighter *one = fighter_of(game, event->agent);
    bool is_soldiers = one && one->team == SQUAD;
    bool is_squads = event->agent == game->hiveminds[SQUAD];
    bool is_alert = is_squads && event->type == EMERGE_EVENT_ALERT;
    bool is_contact = is_soldiers && !strcmp(emerge_event_text(game->world, event), "contact");
    note(&times->seen, is_soldiers && event->type == EMERGE_EVENT_SEEN, game);
    note(&times->call, is_contact && event->type == EMERGE_EVENT_BARK, game);
    note(&times->reply, is_contact && event->type == EMERGE_EVENT_REPLY, game);
    note(&times->lost, is_squads && event->type == EMERGE_EVENT_TARGET_LOST, game);
    note(&times->combat, is_alert && event->value == EMERGE_ALERT_COMBAT, game);
    note(&times->high, is_alert && event->value == EMERGE_ALERT_HIGH, game);
    note(&times->low, is_alert && event->value == EMERGE_ALERT_LOW, game);
}

static void note_soldier(chain *times, const battle *game, const fighter *one) {
    bool fires = one->weapon.last.step == game->steps;
    note(&times->in_cover, one->cover != EMERGE_NONE, game);
    note(&times->peek, one->cover && fires, game);
    note(&times->hidden_reload, one->cover && one->crouches && one->weapon.reloaded_at, game);
    note(&times->shot_at_marker, times->lost > 0 && fires, game);
}

static bool has_searcher(const battle *game) {
    static emerge_search_place places[EMERGE_MAX_SEARCH_PLACES];
    uint32_t count = 0;
    assert_int_equal(emerge_get_search(game->world, game->hiveminds[SQUAD], places, sizeof *places,
                                       COUNT_OF(places), &count),
                     EMERGE_OK);
    while (count > 0 && !places[count - 1].searcher) {
        count--;
    }
    return count > 0;
}

static void follow_chain(chain *times, battle *game, int seconds) {
    for (int step = 0; step < seconds * STEPS_PER_SECOND; step++) {
        emerge_event events[64];
        uint32_t count = 0;
        battle_game.step(game);
        assert_int_equal(
            emerge_get_events(game->world, events, sizeof *events, COUNT_OF(events), &count),
            EMERGE_OK);
        for (uint32_t i = 0; i < count; i++) {
            note_event(times, game, &events[i]);
        }
        for (int i = 0; i < game->settings.soldiers; i++) {
            note_soldier(times, game, &game->fighters[i]);
        }
        note(&times->search, times->search == 0 && has_searcher(game), game);
    }
}

static void the_chain_runs_from_first_detection_to_low_alert(void **state) {
    (void)state;
    battle *game = BEGIN("--set=share_delay=0.2", "--set=grace=2", "--set=combat_time=4",
                         "--set=search_time=10", "--set=squad=plain");
    const fighter *player = face_off(game);
    chain times = {0};
    follow_chain(&times, game, 10);
    vanish(game, player);
    follow_chain(&times, game, 18);
    assert_true(times.seen > 0.2 && times.seen < 1);
    assert_near(times.combat - times.seen, 0.2, 0.05);
    assert_near(times.call, times.combat, 0);
    assert_near(times.reply - times.call, 0.8, 0.05);
    assert_true(times.in_cover > times.seen && times.in_cover < times.seen + 3);
    assert_true(times.peek >= times.in_cover && times.peek < times.in_cover + 1);
    assert_true(times.hidden_reload > times.peek && times.hidden_reload < 10);
    assert_near(times.lost, 10 + 2 + 0.2, 0.1);
    assert_true(times.shot_at_marker >= times.lost && times.shot_at_marker < times.high);
    assert_near(times.high - times.lost, 4, 0.05);
    assert_near(times.search, times.high, 0.1);
    assert_near(times.low - times.high, 10, 0.05);

    // A search that finds nobody goes on counting after the squad has calmed down.
    assert_int_equal(game->books.sums.counts[SEARCHES_UNENDED], 1);
    assert_near((double)game->books.sums.search_steps / STEPS_PER_SECOND, 28 - times.high, 0.05);
    battle_game.destroy(game);
}

// Sets the player down behind a lone soldier in cover.
static battle *flank_a_soldier(void) {
    battle *game = BEGIN("--set=soldiers=1");
    face_off(game);
    while (!game->fighters[0].cover && game->steps < 5 * STEPS_PER_SECOND) {
        battle_game.step(game);
    }
    run_for(game, 1);
    const cover_point *cover = find_cover(&game->level, game->fighters[0].cover);
    assert_non_null(cover);
    put(game, 1, vec2_sub(cover->position, vec2_scale(cover->facing, 1.2F)), cover->facing);
    return game;
}

static void a_flanked_soldier_moves_and_fires(void **state) {
    (void)state;
    battle *game = flank_a_soldier();
    uint64_t shots = game->books.sums.counts[SHOTS];
    run_for(game, 1);
    assert_int_equal(game->books.sums.counts[FLANKS], 1);
    assert_int_equal(game->books.sums.counts[FLANKS_UNANSWERED], 0);
    assert_true(game->books.sums.counts[SHOTS] > shots);
    battle_game.destroy(game);
}

static void a_soldier_who_never_moves_counts_in_full(void **state) {
    (void)state;
    battle *game = flank_a_soldier();
    assert_int_equal(emerge_agent_set_max_speed(game->world, game->fighters[0].id, 0), EMERGE_OK);
    run_for(game, 3);
    assert_int_equal(game->books.sums.counts[FLANKS_UNANSWERED], 1);
    assert_in_range(game->books.soldiers[0].reaction, 2.5 * STEPS_PER_SECOND, 3 * STEPS_PER_SECOND);
    assert_int_equal(game->books.sums.reactions[game->books.soldiers[0].reaction], 1);
    battle_game.destroy(game);
}

static void two_in_one_cover_would_be_counted(void **state) {
    (void)state;
    battle *game = BEGIN("--set=soldiers=2");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(
            emerge_body_set_cover(game->world, game->fighters[i].id, game->level.covers[0].id),
            EMERGE_OK);
    }
    battle_game.step(game);
    assert_int_equal(game->books.sums.counts[DOUBLE_CLAIMS], 1);
    battle_game.destroy(game);
}

static void a_noise_draws_only_two_soldiers(void **state) {
    (void)state;
    battle *game = BEGIN("--set=soldiers=4");
    const fighter *player = face_off(game);
    emerge_sound noise = {.tags = 1, .position = {36.5F, 26.5F, 1.5F}, .loudness = 60};
    int walkers = 0;
    vanish(game, player);
    assert_int_equal(emerge_emit_sounds(game->world, &noise, sizeof noise, 1), EMERGE_OK);
    run_for(game, 3);
    for (int i = 0; i < 4; i++) {
        walkers += vec2_distance(game->fighters[i].position, (vec2){22.5F, 19.5F + (float)i}) > 3;
    }
    assert_int_equal(squad_state(game).alert, EMERGE_ALERT_HIGH);
    assert_int_equal(walkers, 2);
    battle_game.destroy(game);
}

// Returns whether the squad still fights, a second after the player has died in or out of its view.
static bool tracks_the_dead(bool is_seen) {
    battle *game = BEGIN("--set=grace=2", "--set=squad=plain");
    fighter *player = face_off(game);
    emerge_target target;
    uint32_t count = 0;
    run_for(game, 1);
    player->health = 0;
    battle_game.step(game);
    if (!is_seen) {
        vanish(game, player);
    }
    for (int i = 0; i < game->settings.soldiers; i++) {
        put(game, i, vec2_add(player->position, (vec2){-1.2F, 0}), (vec2){1, 0});
    }
    run_for(game, 1);
    assert_int_equal(
        emerge_get_targets(game->world, game->hiveminds[SQUAD], &target, sizeof target, 1, &count),
        EMERGE_OK);
    battle_game.destroy(game);
    return count > 0;
}

static void the_squad_learns_of_a_death_only_by_seeing_it(void **state) {
    (void)state;
    assert_true(tracks_the_dead(false));
    assert_false(tracks_the_dead(true));
}

static vec2 random_hideout(emerge_world *world, uint64_t seed) {
    emerge_level_desc level;
    OK(emerge_level_get(world, &level, sizeof level));
    for (;;) {
        uint32_t column = random_below(&seed, level.columns);
        uint32_t row = random_below(&seed, level.rows);
        float height;
        OK(emerge_level_get_height(world, column, row, &height));
        if (height == 0) {
            return (vec2){(float)column + 0.5F, (float)row + 0.5F};
        }
    }
}

// The player was last known at the middle, and crouches somewhere in the arena.
static int seconds_to_find(const char *search, uint64_t seed) {
    char seed_flag[32];
    snprintf(seed_flag, sizeof seed_flag, "--seed=%u", (unsigned)seed);
    const emerge_vec3 marker = {28.5F, 24.5F, 0};
    battle *game = BEGIN(search, seed_flag, "--set=combat_time=1");
    int seconds = 2;
    vec2 hideout = random_hideout(game->world, seed);
    face_off(game);
    put(game, game->settings.soldiers, hideout, (vec2){1, 0});
    steer_player(game, (controls){.crouch = true});
    assert_int_equal(emerge_hivemind_set_alert(game->world, game->hiveminds[SQUAD],
                                               EMERGE_ALERT_COMBAT, &marker),
                     EMERGE_OK);
    run_for(game, seconds);
    for (; seconds < 60 && game->books.is_searching; seconds++) {
        run_for(game, 1);
    }
    battle_game.destroy(game);
    return seconds;
}

static void the_search_beats_a_random_one(void **state) {
    (void)state;
    int likely = 0;
    int random = 0;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        likely += seconds_to_find("--set=search=likely", seed);
        random += seconds_to_find("--set=search=random", seed);
    }
    print_message("seconds to find: %d by the likely places, %d at random\n", likely, random);
    // Without a margin, a search that is itself random would pass every other time.
    assert_in_range(likely, 1, random * 85 / 100);
}

static void a_human_moves_takes_cover_and_fires_over_it(void **state) {
    (void)state;
    battle *game = BEGIN("--set=soldiers=1", "--set=damage=10");
    const fighter *player = face_off(game);
    const fighter *soldier = &game->fighters[0];
    assert_int_equal(emerge_agent_suspend(game->world, soldier->id, 1), EMERGE_OK);
    put(game, 0, (vec2){22.5F, 21.5F}, (vec2){1, 0});
    steer_player(game, (controls){.move = {-1, 0}, .aim = soldier->position});
    run_for(game, 1);
    assert_near(player->position.x, 30.3, 0.3);

    put(game, 1, (vec2){28.5F, 21.5F}, (vec2){-1, 0});
    steer_player(game, (controls){.aim = soldier->position, .take_cover = true});
    run_for(game, 1);
    assert_true(player->cover && player->crouches && soldier->health == soldier->full_health);

    steer_player(game, (controls){.aim = soldier->position, .take_cover = true, .fire = true});
    run_for(game, 1);
    assert_true(player->cover && !player->crouches && soldier->health < soldier->full_health);

    steer_player(game, (controls){.aim = soldier->position, .reload = true});
    run_for(game, 3);
    assert_true(!player->cover && player->weapon.rounds == game->settings.magazine);
    battle_game.destroy(game);
}

// Roles and teamwork. Each test has a control, in which the behaviour is absent.

static void cast_as(battle *game, int number, role part) {
    assert_int_equal(emerge_set_integer(game->world, game->fighters[number].id, "role", part),
                     EMERGE_OK);
}

static float range_chosen_by(role part) {
    battle *game = BEGIN("--set=soldiers=1");
    const fighter *player = face_off(game);
    put(game, 0, (vec2){28.5F, 21.5F}, (vec2){1, 0});
    cast_as(game, 0, part);
    run_for(game, 5);
    uint64_t shots = game->books.sums.counts[SHOTS];
    run_for(game, 4);
    assert_true(game->books.sums.counts[SHOTS] > shots);
    float range = vec2_distance(game->fighters[0].position, player->position);
    battle_game.destroy(game);
    return range;
}

static void a_sniper_fires_from_afar(void **state) {
    (void)state;
    assert_true(range_chosen_by(SNIPER) > 14);
    assert_true(range_chosen_by(RIFLEMAN) < 12);
}

// For how many of three seconds' steps the player sees a rookie who has taken that much damage.
static int steps_in_view(int damage) {
    battle *game = BEGIN("--set=soldiers=1");
    const fighter *player = face_off(game);
    fighter *rookie = &game->fighters[0];
    emerge_belief belief;
    int steps = 0;
    cast_as(game, 0, ROOKIE);
    run_for(game, 1);
    wound(game, rookie, sound_of(player, (float)damage));
    run_for(game, 2);
    for (int i = 0; i < 3 * STEPS_PER_SECOND; i++) {
        steer_player(game, (controls){.aim = rookie->position});
        battle_game.step(game);
        steps += find_in_view(game, player, rookie, &belief);
    }
    battle_game.destroy(game);
    return steps;
}

static void a_rookie_hides_when_badly_hurt(void **state) {
    (void)state;
    assert_int_equal(steps_in_view(80), 0);
    assert_true(steps_in_view(10) > 0);
}

static float range_after_losing(int health) {
    battle *game = BEGIN("--set=soldiers=1", "--set=moving_spread=0");
    const fighter *player = face_off(game);
    put(game, 0, (vec2){29.5F, 21.5F}, (vec2){1, 0});
    wound(game, &game->fighters[0], sound_of(player, (float)health));
    run_for(game, 2);
    float range = vec2_distance(game->fighters[0].position, player->position);
    battle_game.destroy(game);
    return range;
}

static void a_hurt_trooper_falls_back(void **state) {
    (void)state;
    assert_true(range_after_losing(50) > range_after_losing(1) + 1);
}

// How far from its cover a camper is when the first grenade bursts, or would have.
static float camper_moves(const char *grenades) {
    battle *game = BEGIN("--set=soldiers=1", grenades);
    const fighter *camper = face_off(game);
    const grenade *thrown = &game->fighters[0].thrown;
    emerge_id tree;
    put(game, 0, (vec2){18.5F, 22.5F}, (vec2){1, 0});
    put(game, 1, (vec2){27.5F, 21.5F}, (vec2){-1, 0});
    cast_as(game, 0, GRENADIER);
    game->player = CAMPER;
    assert_int_equal(emerge_tree_find(game->world, "Camper", &tree), EMERGE_OK);
    assert_int_equal(emerge_agent_set_brain(game->world, camper->id, tree), EMERGE_OK);
    run_for(game, 3);
    vec2 camp = camper->position;
    while (game->steps < 10 * STEPS_PER_SECOND &&
           !(thrown->thrown_at && game->steps > thrown->thrown_at + FUSE_STEPS)) {
        battle_game.step(game);
    }
    float distance = vec2_distance(camper->position, camp);
    assert_string_equal(error.text, "");
    battle_game.destroy(game);
    return distance;
}

static void a_grenade_flushes_a_camper(void **state) {
    (void)state;
    assert_true(camper_moves("--set=grenades=1") > 3.5F);
    assert_true(camper_moves("--set=grenades=0") < 2.5F);
}

static int blast_damage(vec2 landing) {
    battle *game = BEGIN("--set=soldiers=1");
    const fighter *player = face_off(game);
    put(game, 1, (vec2){27.5F, 21.5F}, (vec2){-1, 0});
    run_for(game, 1);
    game->fighters[0].thrown = (grenade){game->steps, game->fighters[0].position, landing};
    run_for(game, 3);
    int damage = player->full_health - player->health;
    battle_game.destroy(game);
    return damage;
}

static void a_blast_fades_with_distance_and_a_low_wall_stops_it(void **state) {
    (void)state;
    assert_in_range(blast_damage((vec2){29.5F, 21.5F}), 45, 55);
    assert_int_equal(blast_damage((vec2){32.5F, 21.5F}), 0);
    assert_int_equal(blast_damage((vec2){25.5F, 21.5F}), 0);
}

static void a_companion_follows_and_fights(void **state) {
    (void)state;
    battle *game = BEGIN("--set=soldiers=1", "--set=companion=yes");
    const fighter *player = face_off(game);
    const fighter *companion = &game->fighters[2];
    assert_int_equal(emerge_agent_suspend(game->world, game->fighters[0].id, 1), EMERGE_OK);
    put(game, 0, (vec2){2.5F, 2.5F}, (vec2){1, 0});
    put(game, 2, (vec2){50.5F, 22.5F}, (vec2){-1, 0});
    steer_player(game, (controls){.aim = {22.5F, 21.5F}});
    run_for(game, 6);
    assert_true(vec2_distance(companion->position, player->position) < 4);
    assert_int_equal(companion->weapon.last.step, 0);
    put(game, 0, (vec2){28.5F, 21.5F}, (vec2){1, 0});
    run_for(game, 3);
    assert_true(companion->weapon.last.step > 0);

    // It fights on as a trooper when he has fallen.
    game->fighters[1].health = 0;
    uint32_t fell_at = game->steps;
    run_for(game, 4);
    assert_true(companion->weapon.last.step > fell_at + STEPS_PER_SECOND);
    battle_game.destroy(game);
}

// Whole games.

#define GAME battle_game

// Longer than a look round and a move that is given up, one after the other. A rookie may cower.
static void check_that_nobody_freezes(void *unused, const void *context) {
    (void)unused;
    static uint32_t busy_at[MOST_SOLDIERS];
    const battle *game = context;
    for (int i = 0; i < game->settings.soldiers; i++) {
        const fighter *one = &game->fighters[i];
        bool hides = i % ROLES == ROOKIE && one->crouches && one->health <= 30;
        if (game->steps == 0 || !one->is_alive || hides || vec2_length(one->velocity) > 0.5F ||
            one->weapon.last.step == game->steps) {
            busy_at[i] = game->steps;
        }
        assert_in_range(game->steps - busy_at[i], 0, 8 * STEPS_PER_SECOND);
    }
}

static void check_conduct(demo_record result) {
    assert_true(FIGURE("covers_taken") > 10 && FIGURE("shots") > 50);
    assert_true(FIGURE("double_claims") == 0 && FIGURE("dead_claims") == 0);
    assert_true(FIGURE("quick_returns") <= 0.05 * FIGURE("covers_taken"));
    assert_true(FIGURE("shots_at_walls") <= 0.04 * FIGURE("shots"));
    assert_true(FIGURE("shots_at_allies") <= 0.005 * FIGURE("shots"));
}

static void the_squad_fights_each_script_without_the_usual_faults(void **state) {
    (void)state;
    demo_record result = WATCH(check_that_nobody_freezes, "--games=24", "--seconds=60");
    check_conduct(result);
    assert_true(FIGURE("squad_wins") > 0 && FIGURE("flank_reaction_p95") <= 1);
}

static void the_squad_beats_arena_bots(void **state) {
    (void)state;
    demo_record result = PLAY("--games=12", "--set=opponent=arena");
    check_conduct(result);
    assert_true(FIGURE("unfinished") == 0 && FIGURE("squad_wins") >= 8);
}

// The plain squad wins about half of these.
static void tactics_win_a_fight_with_no_help(void **state) {
    (void)state;
    demo_record result = PLAY("--games=40", "--set=opponent=arena", "--set=moving_spread=0",
                              "--set=grace=0", "--set=cover_sight=0");
    assert_true(FIGURE("unfinished") == 0 && FIGURE("squad_wins") >= 26);
}

static void the_sides_swap_starts_from_one_seed_to_the_next(void **state) {
    (void)state;
    battle *odd = BEGIN("--seed=5");
    battle *even = BEGIN("--seed=6");
    assert_true(vec2_distance(odd->fighters[0].position, odd->fighters[4].position) > 10);
    assert_near(vec2_distance(odd->fighters[0].position, even->fighters[4].position), 0, 0);
    assert_near(vec2_distance(odd->fighters[4].position, even->fighters[0].position), 0, 0);
    battle_game.destroy(odd);
    battle_game.destroy(even);
}

static void it_runs_on_a_map_with_generated_cover(void **state) {
    (void)state;
    const char *path = EMERGE_SOURCE_DIR "/../shared/data/maps/den312d.map";
    FILE *file = fopen(path, "r");
    if (!file) {
        skip();
        return;
    }
    fclose(file);
    check_conduct(PLAY("--map", path, "--games=16", "--set=opponent=arena", "--seconds=120"));

    // This sneak hides where the squad sees his cover, and has none of its own.
    demo_record result = WATCH(check_that_nobody_freezes, "--map", path, "--seed=55");
    assert_true(FIGURE("unfinished") == 0);
}

static void the_hash_follows_the_seed_and_the_search_but_not_the_threads(void **state) {
    (void)state;
    demo_record one = PLAY("--seed=7", "--seconds=50");
    demo_record threaded = PLAY("--seed=7", "--seconds=50", "--threads=3");
    demo_record random = PLAY("--seed=7", "--seconds=50", "--set=search=random");
    demo_record other = PLAY("--seed=8", "--seconds=50");
    assert_string_equal(hash_in(&one), hash_in(&threaded));
    assert_string_not_equal(hash_in(&one), hash_in(&random));
    assert_string_not_equal(hash_in(&one), hash_in(&other));
}

static void settings_that_clash_are_explained(void **state) {
    (void)state;
    const char *const flags[] = {"--set=opponent=arena", "--set=player=sneak", NULL};
    demo_error refusal = {""};
    demo_options options;
    assert_false(demo_options_parse(&options, &battle_game, flags, &refusal));
    assert_non_null(strstr(refusal.text, "does not go with player=sneak"));

    const char *const more[] = {"--set=opponent=arena", "--set=companion=yes", NULL};
    refusal = (demo_error){""};
    assert_false(demo_options_parse(&options, &battle_game, more, &refusal));
    assert_non_null(strstr(refusal.text, "does not go with companion=yes"));
}

TESTS(cmocka_unit_test(the_chain_runs_from_first_detection_to_low_alert),
      cmocka_unit_test(a_flanked_soldier_moves_and_fires),
      cmocka_unit_test(a_soldier_who_never_moves_counts_in_full),
      cmocka_unit_test(two_in_one_cover_would_be_counted),
      cmocka_unit_test(a_noise_draws_only_two_soldiers),
      cmocka_unit_test(the_squad_learns_of_a_death_only_by_seeing_it),
      cmocka_unit_test(the_search_beats_a_random_one),
      cmocka_unit_test(a_human_moves_takes_cover_and_fires_over_it),
      cmocka_unit_test(a_sniper_fires_from_afar), cmocka_unit_test(a_rookie_hides_when_badly_hurt),
      cmocka_unit_test(a_hurt_trooper_falls_back), cmocka_unit_test(a_grenade_flushes_a_camper),
      cmocka_unit_test(a_blast_fades_with_distance_and_a_low_wall_stops_it),
      cmocka_unit_test(a_companion_follows_and_fights),
      cmocka_unit_test(tactics_win_a_fight_with_no_help),
      cmocka_unit_test(the_squad_fights_each_script_without_the_usual_faults),
      cmocka_unit_test(the_squad_beats_arena_bots),
      cmocka_unit_test(the_sides_swap_starts_from_one_seed_to_the_next),
      cmocka_unit_test(it_runs_on_a_map_with_generated_cover),
      cmocka_unit_test(the_hash_follows_the_seed_and_the_search_but_not_the_threads),
      cmocka_unit_test(settings_that_clash_are_explained))
