// tests/run snapshot FOLDER: saves each demo and each staged scene in mid-action, with its dump.
// FOLDER must hold the hosts' setup and trees, as tests/world/snapshots/format-2 does.
#include "scenarios/replay.h"
#include "support/dump.h"
#include "support/fort/fort.h"
#include "support/village.h"
#include "support/yard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const demo_game battle_game;
extern const demo_game ecosystem_game;
extern const demo_game voyage_game;

typedef struct sample {
    const char *host;
    const char *name;
    void (*stage)(emerge_world *world);
    fort_scene *scene;
    replay_demo demo; // It is saved at the first moment after its `seconds` with an open ticket.
    bool takes_out;   // The traveller is kept as NAME.agent, and the world without him.
} sample;

static const sample samples[] = {
    {"yard", "nodes", .stage = stage_nodes},
    {"yard", "budgets", .stage = stage_budgets},
    {"yard", "squads", .stage = stage_squads},
    {"yard", "setbacks", .stage = stage_setbacks},
    {"yard", "host", .stage = stage_host},
    {"yard", "reload", .stage = stage_reload},
    {"fort", "crossings", .scene = cue_crossings},
    {"fort", "crowds", .scene = cue_crowds},
    {"fort", "groups", .scene = cue_groups},
    {"fort", "queries", .scene = cue_queries},
    {"fort", "memories", .scene = cue_memories},
    {"fort", "manhunt", .scene = cue_manhunt},
    {"fort", "controls", .scene = cue_controls},
    {"fort", "roster", .scene = cue_roster},
    {"fort", "detour", .stage = stage_detour},
    {"fort", "treks", .stage = stage_treks},
    {"fort", "vacancy", .scene = cue_roster, .takes_out = true},
    {"village", "busy", .stage = NULL},
    {"predators", "meadow",
     .demo = {NULL, &ecosystem_game, {"--set=size=32", "--set=predator_density=0.002"}, 6}},
    {"deduction", "voyage", .demo = {NULL, &voyage_game, {"--set=crew=6", "--set=killers=1"}, 20}},
    {"shooter", "fight", .demo = {NULL, &battle_game, {"--set=player=camper"}, 15}},
    {"shooter", "arena",
     .demo = {NULL, &battle_game, {"--set=opponent=arena", "--set=soldiers=2"}, 10}},
};

static void write_file(const char *stem, const char *ending, const void *bytes, size_t size) {
    char path[FILENAME_MAX];
    assert_true(snprintf(path, sizeof path, "%s.%s", stem, ending) < (int)sizeof path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static void keep(emerge_world *world, const sample_host *host, const char *stem) {
    char path[FILENAME_MAX];
    assert_true(snprintf(path, sizeof path, "%s.bin", stem) < (int)sizeof path);
    OK(emerge_save_file(world, path));
    char *text = dump_world(world, host->actions);
    write_file(stem, "txt", text, strlen(text));
    free(text);
}

static void take_out_traveller(emerge_world *world, const char *stem) {
    static uint8_t bytes[1 << 14];
    uint64_t size;
    OK(emerge_agent_take_out(world, find_traveller(world), bytes, sizeof bytes, &size));
    write_file(stem, "agent", bytes, size);
}

// State that the snapshot lacks would make the restored world go another way.
static void check_nothing_is_lost(emerge_world *world, const char *stem) {
    char path[FILENAME_MAX];
    assert_true(snprintf(path, sizeof path, "%s.bin", stem) < (int)sizeof path);
    sample_host restored = open_sample(path);
    for (uint32_t step = 0; step < 100; step++) {
        if (hash_of(world) != hash_of(restored.world)) {
            fail_msg("%s differs from its world after %u steps", path, (unsigned)step);
        }
        step_sample(world);
        step_sample(restored.world);
    }
    close_host(&restored);
}

static void keep_staged(const sample *made, const sample_host *host, const char *stem) {
    if (made->scene) {
        play_scenes(host->world, &made->scene, 1);
    } else {
        made->stage(host->world);
    }
    if (made->takes_out) {
        take_out_traveller(host->world, stem);
    }
    keep(host->world, host, stem);
    if (made->stage != stage_host && made->stage != stage_reload) { // These add to the set-up.
        check_nothing_is_lost(host->world, stem);
    }
}

static bool has_open_ticket(emerge_world *world) {
    uint32_t count;
    OK(emerge_get_tickets(world, EMERGE_NONE, NULL, sizeof(emerge_ticket), 0, &count));
    return count > 0;
}

static void keep_demo(const replay_demo *demo, const sample_host *host, const char *stem) {
    replay plan = replay_of(demo, 1);
    void *game = plan.rules->create(&plan.setup, &plan.error);
    assert_string_equal(plan.error.text, "");
    emerge_world *world = plan.rules->world(game);
    for (uint32_t step = 0; step < plan.steps || !has_open_ticket(world); step++) {
        assert_true(step < 10 * plan.steps);
        plan.rules->step(game);
        assert_string_equal(plan.error.text, "");
    }
    keep(world, host, stem);
    plan.rules->destroy(game);
}

static void make_sample(const sample *made, const char *root) {
    char folder[FILENAME_MAX];
    char stem[FILENAME_MAX];
    snprintf(folder, sizeof folder, "%s/%s", root, made->host);
    snprintf(stem, sizeof stem, "%s/%s/%s", root, made->host, made->name);
    sample_host host = open_host(folder);
    if (made->stage || made->scene) {
        keep_staged(made, &host, stem);
    } else if (made->demo.rules) {
        keep_demo(&made->demo, &host, stem);
    } else {
        emerge_world *village = new_busy_village();
        keep(village, &host, stem);
        emerge_world_destroy(village);
    }
    close_host(&host);
    printf("%s.bin\n", stem);
}

static void make_samples(void **root) {
    for (uint32_t i = 0; i < COUNT_OF(samples); i++) {
        make_sample(&samples[i], *root);
    }
}

// It runs as a cmocka test, because a failed assertion prints its cause only inside one.
int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: tests/run snapshot FOLDER\n", stderr);
        return 2;
    }
    const struct CMUnitTest steps[] = {cmocka_unit_test_prestate(make_samples, argv[1])};
    return cmocka_run_group_tests(steps, NULL, NULL);
}
