// Finding the set bits of a word.
#ifndef EMG_BASE_BITS_H
#define EMG_BASE_BITS_H

#include <stdint.h>

// Both need a word that is not 0.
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
