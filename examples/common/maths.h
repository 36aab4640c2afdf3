// Plane vectors and random numbers for game rules. They give the same bits on every platform.
#ifndef DEMO_COMMON_MATHS_H
#define DEMO_COMMON_MATHS_H

#include <emerge/types.h>
#include <math.h>

#define DEMO_PI 3.14159265F
#define DEMO_DEGREES (DEMO_PI / 180)
#define DEMO_COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct vec2 {
    float x;
    float y;
} vec2;

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline vec2 vec2_of(emerge_vec3 v) {
    return (vec2){v.x, v.y};
}

static inline emerge_vec3 vec3_of(vec2 v) {
    return (emerge_vec3){v.x, v.y, 0};
}

static inline vec2 vec2_add(vec2 a, vec2 b) {
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 vec2_sub(vec2 a, vec2 b) {
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 vec2_scale(vec2 v, float factor) {
    return (vec2){v.x * factor, v.y * factor};
}

static inline vec2 vec2_mix(vec2 from, vec2 to, float share) {
    return vec2_add(from, vec2_scale(vec2_sub(to, from), share));
}

static inline float vec2_dot(vec2 a, vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float vec2_length(vec2 v) {
    return sqrtf(vec2_dot(v, v));
}

static inline float vec2_distance(vec2 a, vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

// Of length 1, or zero for zero.
static inline vec2 vec2_unit(vec2 v) {
    float length = vec2_length(v);
    return length > 0 ? vec2_scale(v, 1 / length) : v;
}

// A quarter turn from +x toward +y.
static inline vec2 vec2_left(vec2 v) {
    return (vec2){-v.y, v.x};
}

// Turns `v` by the angle of the unit vector `turn`.
static inline vec2 vec2_rotate(vec2 v, vec2 turn) {
    return (vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// The unit vector at an angle from +x.
vec2 vec2_at_angle(float radians);

// SplitMix64. Any value is a good `stream`, and each call advances it.
uint64_t random_bits(uint64_t *stream);
// From `low` up to `high`.
float random_between(uint64_t *stream, float low, float high);
// From 0 to `count` - 1.
uint32_t random_below(uint64_t *stream, uint32_t count);
// Bell-shaped, with mean 0 and standard deviation 1.
float random_bell(uint64_t *stream);
vec2 random_direction(uint64_t *stream);

#endif
