// Plays a demo straight through, or with saves and restores on the way. Each way gives a hash of
// the world after every step and of the game's result, so all ways must give the same.
#ifndef TESTS_SCENARIOS_REPLAY_H
#define TESTS_SCENARIOS_REPLAY_H

#include "common/game.h"

typedef struct replay_demo {
    const char *name;
    const demo_game *rules;
    const char *flags[4]; // that make a run short and eventful
    uint32_t seconds;     // unless the game ends sooner
} replay_demo;

extern const replay_demo replay_demos[];
extern const uint32_t replay_demo_count;

typedef struct replay {
    const char *name;
    const demo_game *rules;
    demo_setup setup;
    uint32_t steps; // replay_straight() lowers it if the game ends sooner
    demo_error error;
} replay;

typedef struct snapshot {
    uint8_t *bytes; // from malloc()
    uint32_t size;
    uint32_t capacity;
} snapshot;

replay replay_of(const replay_demo *demo, uint64_t seed);

uint64_t replay_straight(replay *plan);
// The world after `step` steps.
snapshot replay_until(replay *plan, uint32_t step);
// Goes on in a new world after `step` steps, from `foreign` or else from its own snapshot.
uint64_t replay_resumed(replay *plan, uint32_t step, const snapshot *foreign);
// After every step, goes 8 steps back and takes them again.
uint64_t replay_rolled_back(replay *plan);

// Whether resuming at a random step, and rolling back, both reach the hash of the straight run.
// If not, the plan's error says which.
bool replay_agrees(replay *plan);

#endif
