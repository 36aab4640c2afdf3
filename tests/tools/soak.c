// tests/run soak [TICKS]: a million ticks, with flat memory and exact timers.
#include "support/soak.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    uint32_t ticks = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : 1000000;
    if (ticks < 1000) {
        fputs("usage: tests/run soak [TICKS], with at least 1000\n", stderr);
        return 2;
    }
    soak_result result = soak(ticks);
    printf("%u births; at most %llu bytes in the first fifth and %llu in the last; %u beats, %u "
           "off time; %.6f s\n",
           (unsigned)result.births, (unsigned long long)result.early_bytes,
           (unsigned long long)result.late_bytes, (unsigned)result.beats,
           (unsigned)result.missed_beats, result.time);
    int failed = (result.late_bytes > result.early_bytes + result.early_bytes / 50) +
                 (result.missed_beats > 0);
    printf("%d passed, %d failed\n", 2 - failed, failed);
    return failed > 0;
}
