// Moving AI scenario files: a start, a goal and the optimal length on each row.
#ifndef TESTS_SUPPORT_SCENARIOS_H
#define TESTS_SUPPORT_SCENARIOS_H

#include "support/walks.h"

typedef struct scenario {
    trip ends;
    double length;
    uint32_t line;
} scenario;

// For test_free(). Says why and returns NULL if the file cannot be read, has no rows, or has one
// that is not of that form.
scenario *read_scenarios(const char *path, uint32_t *count);

// Whether the world's level gives the optimal length from cell to cell, and smoothed no more.
bool solves(emerge_world *world, const scenario *row);

#endif
