// tests/run snapshot FOLDER: saves each demo and each staged scene in mid-action, with its dump.
// FOLDER must hold the hosts' setup and trees, as tests/world/snapshots/format-1 does.
#include "scenarios/replay.h"
#include "support/dump.h"
#include "support/village.h"
#include "support/yard.h"

#include <stdio.h>
#include <stdlib.h>

extern const demo_game battle_game;
extern const demo_game ecosystem_game;
extern const demo_game voyage_game;

typedef struct sample {
    const char *host;
    const char *name;
    void (*stage)(emerge_world *world);
    replay_demo demo; // It is saved at the first moment after its `seconds` with an open ticket.
} sample;

static const sample samples[] = {
    {"yard", "nodes", .stage = stage_nodes},
    {"yard", "budgets", .stage = stage_budgets},
    {"yard", "squads", .stage = stage_squads},
    {"yard", "setbacks", .stage = stage_setbacks},
    {"yard", "host", .stage = stage_host},
    {"yard", "reload", .stage = stage_reload},
    {"village", "busy", .stage = NULL},
    {"predators", "meadow",
     .demo = {NULL, &ecosystem_game, {"--set=size=32", "--set=predator_density=0.002"}, 6}},
    {"deduction", "voyage", .demo = {NULL, &voyage_game, {"--set=crew=6", "--set=killers=1"}, 20}},
    {"shooter", "fight", .demo = {NULL, &battle_game, {"--set=player=camper"}, 15}},
    {"shooter", "arena",
     .demo = {NULL, &battle_game, {"--set=opponent=arena", "--set=soldiers=2"}, 10}},
};

static void keep(emerge_world *world, const sample_host *host, const char *stem) {
    char path[FILENAME_MAX];
    assert_true(snprintf(path, sizeof path, "%s.bin", stem) < (int)sizeof path);
    OK(emerge_save_file(world, path));
    assert_true(snprintf(path, sizeof path, "%s.txt", stem) < (int)sizeof path);
    char *text = dump_world(world, host->actions);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    free(text);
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
    if (made->stage) {
        made->stage(host.world);
        keep(host.world, &host, stem);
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
