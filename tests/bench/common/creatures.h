// The field's agents as the predators demo's animals: its trees of 1.0, on the field's cones.
#ifndef TESTS_BENCH_COMMON_CREATURES_H
#define TESTS_BENCH_COMMON_CREATURES_H
#include "bench/common/field.h"

typedef struct creatures {
    emerge_world *world;
    field *land;
    emerge_intent *intents;
    emerge_ticket *tickets;
} creatures;

enum {
    CREATURES_WARM_UP = 45, // ticks until beliefs have begun to fade
    CREATURES_SAMPLE = 100  // one in so many keeps its rays, to be checked
};

// Takes the field as its own.
creatures creatures_create(field *land, uint32_t threads);
void creatures_destroy(creatures *all);
// The game's own part of a frame, which is not timed: walking, feelings and finished actions.
void creatures_live(creatures *all);
// The library's part: poses in, the tick, and intents out.
void creatures_think(creatures *all);
double creatures_share_moving(const creatures *all);

#endif
