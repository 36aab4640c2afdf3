// Each workload is one thing that could grow faster than its job.
#ifndef TESTS_BENCH_GROWTH_WORKLOADS_H
#define TESTS_BENCH_GROWTH_WORKLOADS_H

#include "support/support.h"

typedef struct workload {
    const char *name;
    uint32_t size;  // the usual one
    bool grows_job; // Ten times the size is ten times the job; else the job stays the same.
    void (*build)(emerge_world *world, uint32_t size);
    void (*step)(emerge_world *world); // It is timed.
} workload;

// This returns NULL past the last.
const workload *workload_at(uint32_t index);

#endif
