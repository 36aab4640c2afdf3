// This header implements the operations of scalar.h on pairs of AArch64's NEON registers.
#ifndef EMG_BASE_WIDE_NEON_H
#define EMG_BASE_WIDE_NEON_H
#include <arm_neon.h>
#include <stddef.h>
#include <stdint.h>

typedef struct floats {
    float32x4_t at[2];
} floats;

typedef struct ints {
    int32x4_t at[2];
} ints;

typedef struct shorts {
    int16x8_t at[2];
} shorts;

static inline float32x4_t choose_four(int32x4_t mask, float32x4_t a, float32x4_t b) {
    return vbslq_f32(vreinterpretq_u32_s32(mask), a, b);
}

static inline int32x4_t load_four_bytes(const uint8_t *from, int half) {
    uint16x8_t eight = vmovl_u8(vld1_u8(from));
    return vreinterpretq_s32_u32(vmovl_u16(half ? vget_high_u16(eight) : vget_low_u16(eight)));
}

static inline int32x4_t dot_pairs(int16x8_t a, int16x8_t b) {
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}

static inline int32x4_t sum_fours(ints a, ints b) {
    return vpaddq_s32(vpaddq_s32(a.at[0], a.at[1]), vpaddq_s32(b.at[0], b.at[1]));
}

EMG_BOTH(floats, f_load, (const float *from), vld1q_f32(from + 4 * i))
EMG_BOTH(floats, f_all, (float value), vdupq_n_f32(value))
EMG_BOTH(floats, f_add, (floats a, floats b), vaddq_f32(a.at[i], b.at[i]))
EMG_BOTH(floats, f_sub, (floats a, floats b), vsubq_f32(a.at[i], b.at[i]))
EMG_BOTH(floats, f_mul, (floats a, floats b), vmulq_f32(a.at[i], b.at[i]))
EMG_BOTH(floats, f_div, (floats a, floats b), vdivq_f32(a.at[i], b.at[i]))
// NEON's own minimum and maximum differ from scalar.h on NaN and the two zeros.
EMG_BOTH(floats, f_min, (floats a, floats b),
         vbslq_f32(vcltq_f32(a.at[i], b.at[i]), a.at[i], b.at[i]))
EMG_BOTH(floats, f_max, (floats a, floats b),
         vbslq_f32(vcgtq_f32(a.at[i], b.at[i]), a.at[i], b.at[i]))
EMG_BOTH(floats, f_sqrt, (floats a), vsqrtq_f32(a.at[i]))
EMG_BOTH(floats, f_abs, (floats a), vabsq_f32(a.at[i]))
EMG_BOTH(floats, f_choose, (ints mask, floats a, floats b),
         choose_four(mask.at[i], a.at[i], b.at[i]))
EMG_BOTH(floats, f_from, (ints a), vcvtq_f32_s32(a.at[i]))
EMG_BOTH(ints, f_less, (floats a, floats b), vreinterpretq_s32_u32(vcltq_f32(a.at[i], b.at[i])))
EMG_BOTH(ints, f_at_most, (floats a, floats b), vreinterpretq_s32_u32(vcleq_f32(a.at[i], b.at[i])))
EMG_BOTH(ints, i_from, (floats a), vcvtq_s32_f32(a.at[i]))
EMG_BOTH(ints, i_load, (const int32_t *from), vld1q_s32(from + 4 * i))
EMG_BOTH(ints, i_load_short, (const int16_t *from), vmovl_s16(vld1_s16(from + 4 * i)))
EMG_BOTH(ints, i_load_byte, (const uint8_t *from), load_four_bytes(from, i))
EMG_BOTH(ints, i_all, (int32_t value), vdupq_n_s32(value))
EMG_BOTH(ints, i_add, (ints a, ints b), vaddq_s32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_sub, (ints a, ints b), vsubq_s32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_and, (ints a, ints b), vandq_s32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_equal, (ints a, ints b), vreinterpretq_s32_u32(vceqq_s32(a.at[i], b.at[i])))
EMG_BOTH(ints, i_or, (ints a, ints b), vorrq_s32(a.at[i], b.at[i]))
EMG_BOTH(ints, i_view, (floats a), vreinterpretq_s32_f32(a.at[i]))
EMG_BOTH(ints, i_sum_fours, (const ints *four), sum_fours(four[2 * i], four[2 * i + 1]))
EMG_BOTH(shorts, s_load, (const int16_t *from), vld1q_s16(from + 8 * i))
EMG_BOTH(shorts, s_all, (int16_t value), vdupq_n_s16(value))
EMG_BOTH(shorts, s_add, (shorts a, shorts b), vaddq_s16(a.at[i], b.at[i]))
EMG_BOTH(shorts, s_mul, (shorts a, shorts b), vmulq_s16(a.at[i], b.at[i]))
EMG_BOTH(shorts, s_and, (shorts a, shorts b), vandq_s16(a.at[i], b.at[i]))
EMG_BOTH(shorts, s_max, (shorts a, shorts b), vmaxq_s16(a.at[i], b.at[i]))
EMG_BOTH(ints, s_dot_pairs, (shorts a, shorts b), dot_pairs(a.at[i], b.at[i]))

static inline void f_gather(const float *records, size_t stride, const uint32_t *which,
                            floats *words) {
    for (int half = 0; half < 2; half++) {
        float32x4_t rows[4];
        for (int i = 0; i < 4; i++) {
            rows[i] = vld1q_f32(records + stride * which[4 * half + i]);
        }
        float32x4x2_t even = vzipq_f32(rows[0], rows[2]);
        float32x4x2_t odd = vzipq_f32(rows[1], rows[3]);
        for (int i = 0; i < 2; i++) {
            words[2 * i].at[half] = vzip1q_f32(even.val[i], odd.val[i]);
            words[2 * i + 1].at[half] = vzip2q_f32(even.val[i], odd.val[i]);
        }
    }
}

static inline void f_store(float *to, floats a) {
    vst1q_f32(to, a.at[0]);
    vst1q_f32(to + 4, a.at[1]);
}

static inline void i_store(int32_t *to, ints a) {
    vst1q_s32(to, a.at[0]);
    vst1q_s32(to + 4, a.at[1]);
}

static inline void i_store_short(int16_t *to, ints a) {
    vst1q_s16(to, vcombine_s16(vmovn_s32(a.at[0]), vmovn_s32(a.at[1])));
}

static inline uint32_t i_bits(ints mask) {
    static const int16_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    int16x8_t lanes = vcombine_s16(vmovn_s32(mask.at[0]), vmovn_s32(mask.at[1]));
    return (uint32_t)vaddvq_s16(vandq_s16(lanes, vld1q_s16(bits)));
}

static inline float f_least(floats a) {
    return vminvq_f32(vminq_f32(a.at[0], a.at[1]));
}

#endif
