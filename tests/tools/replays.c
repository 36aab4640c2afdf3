// tests/run replays [FIRST_SEED [SEEDS [GAME]]]: each game is resumed in a new world at a random
// step, and rolled back on every step, and must reach the hash of a run that was left alone.
#include "scenarios/replay.h"

#include <stdlib.h>
#include <string.h>

static uint32_t count_agreeing(const replay_demo *demo, uint32_t first, uint32_t seeds) {
    uint32_t agreeing = 0;
    uint32_t steps = 0;
    for (uint32_t seed = first; seed < first + seeds; seed++) {
        replay plan = replay_of(demo, seed);
        if (replay_agrees(&plan)) {
            agreeing++;
        } else {
            printf("%s, seed %u: %s\n", demo->name, (unsigned)seed, plan.error.text);
        }
        steps += plan.steps;
    }
    printf("%s: %u of %u seeds agree, over %u steps\n", demo->name, (unsigned)agreeing,
           (unsigned)seeds, (unsigned)steps);
    fflush(stdout);
    return agreeing;
}

int main(int argc, char **argv) {
    uint32_t first = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : 1;
    uint32_t seeds = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 10;
    uint32_t runs = 0;
    uint32_t passed = 0;
    for (uint32_t i = 0; i < replay_demo_count; i++) {
        if (argc <= 3 || strcmp(argv[3], replay_demos[i].name) == 0) {
            passed += count_agreeing(&replay_demos[i], first, seeds);
            runs += seeds;
        }
    }
    if (runs == 0) {
        fputs("usage: tests/run replays [FIRST_SEED [SEEDS [GAME]]]\n", stderr);
        return 2;
    }
    printf("%u passed, %u failed\n", (unsigned)passed, (unsigned)(runs - passed));
    return passed < runs;
}
