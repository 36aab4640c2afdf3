// Vector code is written once, over operations on eight floats, eight integers or sixteen shorts.
// This file defines what each operation means, in plain C; the others in this folder give the same
// bits faster. A mask is integers of all ones or all zeros.
#ifndef EMG_BASE_WIDE_SCALAR_H
#define EMG_BASE_WIDE_SCALAR_H

#include <math.h>
#include <stdint.h>
#include <string.h>

typedef struct floats {
    float at[8];
} floats;

typedef struct ints {
    int32_t at[8];
} ints;

typedef struct shorts {
    int16_t at[16];
} shorts;

#define EMG_EACH(type, name, parameters, lane)                                                     \
    static inline type name parameters {                                                           \
        type result;                                                                               \
        for (size_t i = 0; i < sizeof result.at / sizeof *result.at; i++) {                        \
            result.at[i] = (lane);                                                                 \
        }                                                                                          \
        return result;                                                                             \
    }

EMG_EACH(floats, f_load, (const float *from), from[i])
EMG_EACH(floats, f_all, (float value), value)
EMG_EACH(floats, f_add, (floats a, floats b), a.at[i] + b.at[i])
EMG_EACH(floats, f_sub, (floats a, floats b), a.at[i] - b.at[i])
EMG_EACH(floats, f_mul, (floats a, floats b), a.at[i] * b.at[i])
EMG_EACH(floats, f_div, (floats a, floats b), a.at[i] / b.at[i])
EMG_EACH(floats, f_min, (floats a, floats b), a.at[i] < b.at[i] ? a.at[i] : b.at[i])
EMG_EACH(floats, f_max, (floats a, floats b), a.at[i] > b.at[i] ? a.at[i] : b.at[i])
EMG_EACH(floats, f_sqrt, (floats a), sqrtf(a.at[i]))
EMG_EACH(floats, f_abs, (floats a), fabsf(a.at[i]))
EMG_EACH(floats, f_choose, (ints mask, floats a, floats b), mask.at[i] ? a.at[i] : b.at[i])
EMG_EACH(floats, f_from, (ints a), (float)a.at[i])
EMG_EACH(ints, f_less, (floats a, floats b), a.at[i] < b.at[i] ? -1 : 0)
EMG_EACH(ints, f_at_most, (floats a, floats b), a.at[i] <= b.at[i] ? -1 : 0)
EMG_EACH(ints, i_from, (floats a), (int32_t)a.at[i])
EMG_EACH(ints, i_load, (const int32_t *from), from[i])
EMG_EACH(ints, i_load_short, (const int16_t *from), from[i])
EMG_EACH(ints, i_all, (int32_t value), value)
EMG_EACH(ints, i_add, (ints a, ints b), (int32_t)((uint32_t)a.at[i] + (uint32_t)b.at[i]))
EMG_EACH(ints, i_and, (ints a, ints b), a.at[i] & b.at[i])
EMG_EACH(ints, i_equal, (ints a, ints b), a.at[i] == b.at[i] ? -1 : 0)
EMG_EACH(ints, i_or, (ints a, ints b), a.at[i] | b.at[i])

EMG_EACH(ints, i_load_byte, (const uint8_t *from), from[i])
EMG_EACH(ints, i_sub, (ints a, ints b), a.at[i] - b.at[i])
EMG_EACH(shorts, s_load, (const int16_t *from), from[i])
EMG_EACH(shorts, s_all, (int16_t value), value)
EMG_EACH(shorts, s_add, (shorts a, shorts b), (int16_t)(a.at[i] + b.at[i]))
EMG_EACH(shorts, s_mul, (shorts a, shorts b), (int16_t)(a.at[i] * b.at[i]))
EMG_EACH(shorts, s_and, (shorts a, shorts b), (int16_t)(a.at[i] & b.at[i]))
EMG_EACH(shorts, s_max, (shorts a, shorts b), (int16_t)(a.at[i] > b.at[i] ? a.at[i] : b.at[i]))
EMG_EACH(ints, s_dot_pairs, (shorts a, shorts b),
         a.at[2 * i] * b.at[2 * i] + a.at[2 * i + 1] * b.at[2 * i + 1])

static inline int32_t sum_of_four(const int32_t *lanes) {
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

// Sums each four successive lanes, of the 32 that four vectors have.
EMG_EACH(ints, i_sum_fours, (const ints *four), sum_of_four(four[i / 2].at + i % 2 * 4))

static inline void f_store(float *to, floats a) {
    memcpy(to, &a, sizeof a);
}

static inline void i_store(int32_t *to, ints a) {
    memcpy(to, &a, sizeof a);
}

// Reinterprets the bits of floats as integers.
static inline ints i_view(floats a) {
    ints bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}

// Takes eight records, which start `stride` words apart, and gives each of their first four words
// as a vector.
static inline void f_gather(const float *records, size_t stride, const uint32_t *which,
                            floats *words) {
    for (int i = 0; i < 8; i++) {
        for (size_t word = 0; word < 4; word++) {
            memcpy(&words[word].at[i], records + stride * which[i] + word, sizeof(float));
        }
    }
}

// Each value must fit in a short.
static inline void i_store_short(int16_t *to, ints a) {
    for (int i = 0; i < 8; i++) {
        to[i] = (int16_t)a.at[i];
    }
}

// Returns one bit for each lane of a mask.
static inline uint32_t i_bits(ints mask) {
    uint32_t bits = 0;
    for (int i = 0; i < 8; i++) {
        bits |= (uint32_t)mask.at[i] & (1U << i);
    }
    return bits;
}

static inline float f_least(floats a) {
    float least = a.at[0];
    for (int i = 1; i < 8; i++) {
        least = a.at[i] < least ? a.at[i] : least;
    }
    return least;
}

#include "base/wide/eight.h"

#endif
