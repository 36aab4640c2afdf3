// bench_growth: each workload at ten times its usual size, beside the usual one. A figure is the
// growth of the time over that of the job, so 1 is linear and 10 is quadratic.
#include "bench/common/timing.h"
#include "bench/growth/workloads.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TIMES = 10,
    WARM_UP = 4,
    SAMPLES = 7,
    STEPS = 4 // of a sample, since some work comes in turns
};

static double time_at(const workload *work, uint32_t size) {
    emerge_world *world = new_world(1, 1);
    double times[SAMPLES];
    work->build(world, size);
    for (int sample = -WARM_UP; sample < SAMPLES; sample++) {
        double start = thread_milliseconds();
        for (int step = 0; step < STEPS; step++) {
            work->step(world);
        }
        times[sample < 0 ? 0 : sample] = thread_milliseconds() - start;
    }
    emerge_world_destroy(world);
    return median(times, SAMPLES);
}

int main(void) {
    printf("{\"name\": \"growth\"");
    for (uint32_t i = 0; workload_at(i); i++) {
        const workload *work = workload_at(i);
        double growth = time_at(work, TIMES * work->size) / time_at(work, work->size);
        printf(", \"%s\": %.2f", work->name, work->grows_job ? growth / TIMES : growth);
    }
    puts("}");
    return EXIT_SUCCESS;
}
