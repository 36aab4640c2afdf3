// This header implements the operations of scalar.h on pairs of SSE2 registers.
#ifndef EMG_BASE_WIDE_SSE2_H
#define EMG_BASE_WIDE_SSE2_H

#include <emmintrin.h>
#include <stdint.h>

typedef struct floats {
    __m128 at[2];
} floats;

typedef struct ints {
    __m128i at[2];
} ints;

typedef struct shorts {
    __m128i at[2];
} shorts;

static inline __m128i load_four_bytes(const uint8_t *from, int half) {
    __m128i zero = _mm_setzero_si128();
    __m128i eight = _mm_unpacklo_epi8(_mm_loadl_epi64((const __m128i *)from), zero);
    return half ? _mm_unpackhi_epi16(eight, zero) : _mm_unpacklo_epi16(eight, zero);
}

static inline __m128i sum_fours(ints a, ints b) {
    __m128i first =
        _mm_add_epi32(_mm_unpacklo_epi32(a.at[0], a.at[1]), _mm_unpackhi_epi32(a.at[0], a.at[1]));
    __m128i second =
        _mm_add_epi32(_mm_unpacklo_epi32(b.at[0], b.at[1]), _mm_unpackhi_epi32(b.at[0], b.at[1]));
    return _mm_add_epi32(_mm_unpacklo_epi64(first, second), _mm_unpackhi_epi64(first, second));
}

static inline __m128 choose_four(__m128 mask, __m128 a, __m128 b) {
    return _mm_or_ps(_mm_and_ps(mask, a), _mm_andnot_ps(mask, b));
}

static inline __m128i load_four_shorts(const int16_t *from) {
    __m128i four = _mm_loadl_epi64((const __m128i *)from);
    return _mm_srai_epi32(_mm_unpacklo_epi16(four, four), 16);
}

EMG_BOTH(floats, f_load, (const float *from), _mm_loadu_ps(from + 4 * i))
EMG_BOTH(floats, f_all, (float value), _mm_set1_ps(value))
EMG_BOTH(floats, f_add, (floats a, floats b), _mm_add_ps(a.at[i], b.at[i]))
EMG_BOTH(floats, f_sub, (floats a, floats b), _mm_sub_ps(a.at[i], b.at[i]))
EMG_BOTH(floats, f_mul, (floats a, floats b), _mm_mul_ps(a.at[i], b.at[i]))
EMG_BOTH(floats, f_div, (floats a, floats b), _mm_div_ps(a.at[i], b.at[i]))
EMG_BOTH(floats, f_min, (floats a, floats b), _mm_min_ps(a.at[i], b.at[i]))
EMG_BOTH(floats, f_max, (floats a, floats b), _mm_max_ps(a.at[i], b.at[i]))
EMG_BOTH(floats, f_sqrt, (floats a), _mm_sqrt_ps(a.at[i]))
EMG_BOTH(floats, f_abs, (floats a), _mm_andnot_ps(_mm_set1_ps(-0.0F), a.at[i]))
EMG_BOTH(floats, f_choose, (ints mask, floats a, floats b),
         choose_four(_mm_castsi128_ps(mask.at[i]), a.at[i], b.at[i]))
EMG_BOTH(floats, f_from, (ints a), _mm_cvtepi32_ps(a.at[i]))
EMG_BOTH(ints, f_less, (floats a, floats b), _mm_castps_si128(_mm_cmplt_ps(a.at[i], b.at[i])))
EMG_BOTH(ints, f_at_most, (floats a, floats b), _mm_castps_si128(_mm_cmple_ps(a.at[i], b.at[i])))
EMG_BOTH(ints, i_from, (floats a), _mm_cvttps_epi32(a.at[i]))
EMG_BOTH(ints, i_load, (const int32_t *from), _mm_loadu_si128((const __m128i *)from + i))
EMG_BOTH(ints, i_load_short, (const int16_t *from), load_four_shorts(from + 4 * i))
EMG_BOTH(ints, i_all, (int32_t value), _mm_set1_epi32(value))
EMG_BOTH(ints, i_add, (ints a, ints b), _mm_add_epi32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_and, (ints a, ints b), _mm_and_si128(a.at[i], b.at[i]))
EMG_BOTH(ints, i_equal, (ints a, ints b), _mm_cmpeq_epi32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_or, (ints a, ints b), _mm_or_si128(a.at[i], b.at[i]))

EMG_BOTH(ints, i_view, (floats a), _mm_castps_si128(a.at[i]))
EMG_BOTH(ints, i_load_byte, (const uint8_t *from), load_four_bytes(from, i))
EMG_BOTH(ints, i_sub, (ints a, ints b), _mm_sub_epi32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_sum_fours, (const ints *four), sum_fours(four[2 * i], four[2 * i + 1]))
EMG_BOTH(shorts, s_load, (const int16_t *from), _mm_loadu_si128((const __m128i *)from + i))
EMG_BOTH(shorts, s_all, (int16_t value), _mm_set1_epi16(value))
EMG_BOTH(shorts, s_add, (shorts a, shorts b), _mm_add_epi16(a.at[i], b.at[i]))
EMG_BOTH(shorts, s_mul, (shorts a, shorts b), _mm_mullo_epi16(a.at[i], b.at[i]))
EMG_BOTH(shorts, s_and, (shorts a, shorts b), _mm_and_si128(a.at[i], b.at[i]))
EMG_BOTH(shorts, s_max, (shorts a, shorts b), _mm_max_epi16(a.at[i], b.at[i]))
EMG_BOTH(ints, s_dot_pairs, (shorts a, shorts b), _mm_madd_epi16(a.at[i], b.at[i]))

static inline void f_gather(const float *records, size_t stride, const uint32_t *which,
                            floats *words) {
    for (int half = 0; half < 2; half++) {
        __m128 rows[4];
        for (int i = 0; i < 4; i++) {
            rows[i] = _mm_loadu_ps(records + stride * which[4 * half + i]);
        }
        _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
        for (int i = 0; i < 4; i++) {
            words[i].at[half] = rows[i];
        }
    }
}

static inline void f_store(float *to, floats a) {
    _mm_storeu_ps(to, a.at[0]);
    _mm_storeu_ps(to + 4, a.at[1]);
}

static inline void i_store(int32_t *to, ints a) {
    _mm_storeu_si128((__m128i *)to, a.at[0]);
    _mm_storeu_si128((__m128i *)to + 1, a.at[1]);
}

static inline void i_store_short(int16_t *to, ints a) {
    _mm_storeu_si128((__m128i *)to, _mm_packs_epi32(a.at[0], a.at[1]));
}

static inline uint32_t i_bits(ints mask) {
    return (uint32_t)(_mm_movemask_ps(_mm_castsi128_ps(mask.at[0])) |
                      _mm_movemask_ps(_mm_castsi128_ps(mask.at[1])) << 4);
}

static inline float f_least(floats a) {
    __m128 four = _mm_min_ps(a.at[0], a.at[1]);
    __m128 two = _mm_min_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_min_ss(two, _mm_shuffle_ps(two, two, 1)));
}

#endif
