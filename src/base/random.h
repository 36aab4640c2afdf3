// Random streams and hashes give the same bits on every platform. A stream is SplitMix64, whose
// whole state is one integer.
#ifndef EMG_BASE_RANDOM_H
#define EMG_BASE_RANDOM_H

#include "base/maths.h"

#include <stdint.h>

typedef uint64_t emg_random;

static inline uint64_t emg_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t emg_random_next(emg_random *random) {
    *random += UINT64_C(0x9e3779b97f4a7c15);
    return emg_scramble(*random);
}

// Folds one more value into a hash or a seed.
static inline uint64_t emg_hash_add(uint64_t hash, uint64_t value) {
    return emg_scramble(emg_random_next(&hash) ^ value);
}

// Returns a number from 0 to just under 1.
static inline float emg_random_unit(emg_random *random) {
    return (float)(emg_random_next(random) >> 40) / 16777216.0F;
}

static inline float emg_random_between(emg_random *random, float low, float high) {
    return low + (high - low) * emg_random_unit(random);
}

// Returns a point that is uniformly distributed over a level disc.
static inline emg_vec3 emg_random_in_disc(emg_random *random, emg_vec3 centre, float radius) {
    float distance = radius * sqrtf(emg_random_unit(random));
    return emg_along(centre, emg_heading(EMG_TAU * (double)emg_random_unit(random)), distance);
}

#endif
