// bench_snapshot: saving and restoring 200 soldiers in a fight, beside a tick of that world.
// As in rollback netcode, each restore goes back to the save before the last tick.
#include "bench/common/timing.h"
#include "bench/common/war.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SOLDIERS = 200,
    WARM_UP = 300,
    ROUNDS = 301,
    MOST_BYTES = 16 << 20
};

static double time_tick(emerge_world *world) {
    double start = thread_milliseconds();
    OK(emerge_tick(world, WAR_STEP));
    return thread_milliseconds() - start;
}

int main(void) {
    static double ticks[ROUNDS];
    static double saves[ROUNDS];
    static double restores[ROUNDS];
    emerge_world *world = war_create((war_plan){.fighters = SOLDIERS}, war_default_kit(), 1);
    emerge_world *undisturbed = war_create((war_plan){.fighters = SOLDIERS}, war_default_kit(), 1);
    void *snapshot = malloc(MOST_BYTES);
    uint64_t size = 0;
    for (int round = -WARM_UP; round < ROUNDS; round++) {
        if (round >= 0) {
            double start = thread_milliseconds();
            OK(emerge_save(world, snapshot, MOST_BYTES, &size));
            saves[round] = thread_milliseconds() - start;
            time_tick(world);
            start = thread_milliseconds();
            OK(emerge_restore(world, snapshot, size));
            restores[round] = thread_milliseconds() - start;
        }
        time_tick(world);
        war_obey(world);
        ticks[round < 0 ? 0 : round] = time_tick(undisturbed);
        war_obey(undisturbed);
    }
    bool agree = hash_of(world) == hash_of(undisturbed);
    double tick = median(ticks, ROUNDS);
    printf("{\"name\": \"snapshot\", \"tick_ms\": %.3f, \"save_ticks\": %.2f, \"restore_ticks\": "
           "%.2f, \"bytes\": %llu, \"agree\": %s}\n",
           tick, median(saves, ROUNDS) / tick, median(restores, ROUNDS) / tick,
           (unsigned long long)size, agree ? "true" : "false");
    free(snapshot);
    emerge_world_destroy(undisturbed);
    emerge_world_destroy(world);
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
