// What `tests/run platforms` builds for each platform. Each command prints a hash for each game.
//   player play THREADS VECTOR_PATH
//   player save NAME       also writes NAME.GAME, a snapshot from the thick of the game
//   player continue NAME   goes on from that snapshot, in a new world
#include "scenarios/replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED = 1,
    SAVE_SECONDS = 20,
    MOST_BYTES = 1 << 24
};

static FILE *open_snapshot(replay *plan, const char *name, const char *mode) {
    char path[256];
    snprintf(path, sizeof path, "%s.%s", name, plan->name);
    FILE *file = fopen(path, mode);
    if (!file) {
        demo_fail(&plan->error, "cannot open %s", path);
    }
    return file;
}

static uint32_t save_step(const replay *plan) {
    return SAVE_SECONDS * plan->rules->steps_per_second;
}

static uint64_t save(replay *plan, const char *name) {
    uint32_t step = save_step(plan);
    snapshot saved = replay_until(plan, step);
    FILE *file = demo_failed(&plan->error) ? NULL : open_snapshot(plan, name, "wb");
    if (file && ((fwrite(saved.bytes, saved.size, 1, file) != 1) | fclose(file))) {
        demo_fail(&plan->error, "cannot write the snapshot");
    }
    free(saved.bytes);
    uint64_t hash = replay_straight(plan);
    if (plan->steps <= step) {
        demo_fail(&plan->error, "the game is over before its snapshot");
    }
    return hash;
}

static uint64_t resume(replay *plan, const char *name) {
    static uint8_t bytes[MOST_BYTES];
    FILE *file = open_snapshot(plan, name, "rb");
    if (!file) {
        return 0;
    }
    snapshot saved = {.bytes = bytes, .size = (uint32_t)fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    return replay_resumed(plan, save_step(plan), &saved);
}

static uint64_t obey(replay *plan, int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "play") == 0) {
        plan->setup.threads = (uint32_t)strtoul(argv[2], NULL, 10);
        plan->setup.vector_path = (uint32_t)strtoul(argv[3], NULL, 10);
        return replay_straight(plan);
    }
    if (argc == 3 && strcmp(argv[1], "save") == 0) {
        return save(plan, argv[2]);
    }
    if (argc == 3 && strcmp(argv[1], "continue") == 0) {
        return resume(plan, argv[2]);
    }
    demo_fail(&plan->error, "usage: player play THREADS VECTOR_PATH | save NAME | continue NAME");
    return 0;
}

int main(int argc, char **argv) {
    for (uint32_t i = 0; i < replay_demo_count; i++) {
        replay plan = replay_of(&replay_demos[i], SEED);
        uint64_t hash = obey(&plan, argc, argv);
        if (demo_failed(&plan.error)) {
            fprintf(stderr, "%s: %s\n", plan.name, plan.error.text);
            return 1;
        }
        printf("%s %016" PRIx64 "\n", plan.name, hash);
    }
    return 0;
}
