// Replays recorded runs of behavior trees. Each line is a JSON object with `xml`, and `ticks` that
// each give the root's `status`, the leaves' `events` and the entries `xyz`.
#ifndef TESTS_SUPPORT_TRACES_H
#define TESTS_SUPPORT_TRACES_H

#include "support/support.h"

typedef struct trace_counts {
    uint32_t passed;
    uint32_t failed;
} trace_counts;

// Prints why each failing line fails. False if the file cannot be read.
bool replay_traces(const char *path, trace_counts *counts);

#endif
