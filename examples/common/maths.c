#include "common/maths.h"

vec2 vec2_at_angle(float radians) {
    /* A short series is exact enough for an eighth of the angle, which is then doubled thrice. */
    float turns = radians / (2 * DEMO_PI);
    float x = (turns - floorf(turns + 0.5F)) * (DEMO_PI / 4);
    float xx = x * x;
    vec2 v = {1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30)),
              x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42)))};
    for (int i = 0; i < 3; i++) {
        v = vec2_rotate(v, v);
    }
    return vec2_unit(v);
}

uint64_t random_bits(uint64_t *stream) {
    *stream += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t z = *stream;
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

float random_between(uint64_t *stream, float low, float high) {
    float share = (float)(random_bits(stream) >> 40) / (float)(1 << 24);
    return low + (high - low) * share;
}

uint32_t random_below(uint64_t *stream, uint32_t count) {
    return (uint32_t)(((random_bits(stream) >> 32) * count) >> 32);
}

float random_bell(uint64_t *stream) {
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += random_between(stream, -1, 1);
    }
    return sum;
}

vec2 random_direction(uint64_t *stream) {
    return vec2_at_angle(random_between(stream, -DEMO_PI, DEMO_PI));
}
