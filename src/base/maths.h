// This header has the vector maths, and replaces the functions that libm would compute differently
// on each platform.
#ifndef EMG_BASE_MATHS_H
#define EMG_BASE_MATHS_H

#include "base/floats.h"

#include <emerge/types.h>

#include <math.h>
#include <stdbool.h>

#define EMG_PI 3.14159265358979323846
#define EMG_TAU (2 * EMG_PI)

typedef emerge_vec3 emg_vec3;

static inline float emg_min(float a, float b) {
    return a < b ? a : b;
}

static inline float emg_max(float a, float b) {
    return a > b ? a : b;
}

static inline float emg_clamp(float value, float low, float high) {
    return emg_min(emg_max(value, low), high);
}

static inline emg_vec3 emg_add(emg_vec3 a, emg_vec3 b) {
    return (emg_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline emg_vec3 emg_sub(emg_vec3 a, emg_vec3 b) {
    return (emg_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline emg_vec3 emg_scale(emg_vec3 v, float factor) {
    return (emg_vec3){v.x * factor, v.y * factor, v.z * factor};
}

// These two compare along each axis separately.
static inline emg_vec3 emg_least_of(emg_vec3 a, emg_vec3 b) {
    return (emg_vec3){emg_min(a.x, b.x), emg_min(a.y, b.y), emg_min(a.z, b.z)};
}

static inline emg_vec3 emg_greatest_of(emg_vec3 a, emg_vec3 b) {
    return (emg_vec3){emg_max(a.x, b.x), emg_max(a.y, b.y), emg_max(a.z, b.z)};
}

// Returns the point that lies `distance` along `direction` from `start`.
static inline emg_vec3 emg_along(emg_vec3 start, emg_vec3 direction, float distance) {
    return emg_add(start, emg_scale(direction, distance));
}

static inline float emg_dot(emg_vec3 a, emg_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// The result is positive where b is counter-clockwise of a, seen from above.
static inline float emg_cross_z(emg_vec3 a, emg_vec3 b) {
    return a.x * b.y - a.y * b.x;
}

static inline emg_vec3 emg_flat(emg_vec3 v) {
    return (emg_vec3){v.x, v.y, 0};
}

// Returns v made level and turned a quarter counter-clockwise.
static inline emg_vec3 emg_left_of(emg_vec3 v) {
    return (emg_vec3){-v.y, v.x, 0};
}

static inline float emg_length(emg_vec3 v) {
    return sqrtf(emg_dot(v, v));
}

static inline float emg_distance(emg_vec3 a, emg_vec3 b) {
    return emg_length(emg_sub(a, b));
}

// Returns the distance along the ground, ignoring height.
static inline float emg_flat_distance(emg_vec3 a, emg_vec3 b) {
    return emg_length(emg_flat(emg_sub(a, b)));
}

// Returns v at length 1, or `fallback` if v is too short to have a direction.
static inline emg_vec3 emg_unit_or(emg_vec3 v, emg_vec3 fallback) {
    float length = emg_length(v);
    return length > 1e-12F ? emg_scale(v, 1 / length) : fallback;
}

static inline emg_vec3 emg_limit(emg_vec3 v, float max_length) {
    float length = emg_length(v);
    return length > max_length ? emg_scale(v, max_length / length) : v;
}

// Returns false for NaN, infinity and anything past EMERGE_MAX_COORDINATE.
static inline bool emg_in_bounds(emg_vec3 v) {
    const float bound = EMERGE_MAX_COORDINATE;
    return fabsf(v.x) <= bound && fabsf(v.y) <= bound && fabsf(v.z) <= bound;
}

// Returns a position as seen from a new origin, kept in bounds.
static inline emg_vec3 emg_shifted(emg_vec3 position, emg_vec3 origin) {
    emg_vec3 shifted = emg_sub(position, origin);
    return emg_in_bounds(shifted) ? shifted : emg_limit(shifted, EMERGE_MAX_COORDINATE - 1);
}

// Returns whether a filter lets everything through, the untagged too. It does with no bit or all.
static inline bool emg_is_open_filter(uint64_t any) {
    return any == 0 || any == UINT64_MAX;
}

// Returns whether the tags pass the filter `any`, and have none of `without`.
static inline bool emg_tags_fit(uint64_t tags, uint64_t any, uint64_t without) {
    return (emg_is_open_filter(any) || (tags & any)) && !(tags & without);
}

// Splits tags into the low half, then the high, because the lanes of vector code have 32 bits.
static inline void emg_split_tags(uint64_t tags, int32_t *halves) {
    halves[0] = (int32_t)(uint32_t)tags;
    halves[1] = (int32_t)(uint32_t)(tags >> 32);
}

// These are good to about 1e-10 for angles of ordinary size. Any finite input gives a finite
// result.
double emg_sin(double angle);
double emg_cos(double angle);
double emg_atan2(double y, double x);
double emg_exp2(double exponent);

// Returns the level unit vector at an angle counter-clockwise from +x.
emg_vec3 emg_heading(double angle);
// Turns v about the z axis.
emg_vec3 emg_turn(emg_vec3 v, double angle);

// Returns the point of a segment that is nearest to another point.
static inline emg_vec3 emg_nearest_on_segment(emg_vec3 point, emg_vec3 from, emg_vec3 to) {
    emg_vec3 leg = emg_sub(to, from);
    float share = emg_dot(emg_sub(point, from), leg) / emg_max(emg_dot(leg, leg), 1e-12F);
    return emg_along(from, leg, emg_clamp(share, 0, 1));
}

static inline float emg_distance_to_segment(emg_vec3 point, emg_vec3 from, emg_vec3 to) {
    return emg_distance(point, emg_nearest_on_segment(point, from, to));
}

static inline emg_vec3 emg_raised(emg_vec3 point, float height) {
    return (emg_vec3){point.x, point.y, point.z + height};
}

#endif
