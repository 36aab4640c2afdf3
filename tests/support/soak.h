// A long life of the village, in which agents are born and die, beside an agent that keeps time.
#ifndef TESTS_SUPPORT_SOAK_H
#define TESTS_SUPPORT_SOAK_H

#include "support/village.h"

typedef struct soak_result {
    uint64_t early_bytes; // the most held in the first fifth
    uint64_t late_bytes;  // and in the last
    uint32_t births;
    uint32_t beats;
    uint32_t missed_beats; // that came a tick early or late
    double time;
} soak_result;

soak_result soak(uint32_t ticks);

#endif
