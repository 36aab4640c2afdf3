// These functions find the lowest and the highest set bit of a word, on any compiler.
#ifndef EMG_BASE_BITS_H
#define EMG_BASE_BITS_H

#include <stdint.h>

// The word must not be 0.
#ifdef __GNUC__

static inline int32_t emg_lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

static inline int32_t emg_highest_bit(uint64_t word) {
    return 63 - __builtin_clzll(word);
}

#else

static inline int32_t emg_highest_bit(uint64_t word) {
    int32_t bit = 0;
    for (int32_t step = 32; step > 0; step /= 2) {
        bit += word >> (bit + step) ? step : 0;
    }
    return bit;
}

static inline int32_t emg_lowest_bit(uint64_t word) {
    return emg_highest_bit(word & (0 - word));
}

#endif

#endif
