// A gd_space turns Godot's axes and units into the library's, and back. In 3D, (x, y, z) becomes
// (x, -z, y). In 2D, (x, y) becomes (x, -y, 0), and pixels become metres.
#ifndef GD_SPACE_H
#define GD_SPACE_H

#include "engine/variant.h"

#include <emerge/emerge.h>
#include <math.h>

#define GD_DEGREE 0.017453292519943295 // in radians

typedef struct gd_space {
    bool is_2d;
    float metre; // in Godot's units
} gd_space;

// This has the layout of a Vector3, and starts with that of a Vector2.
typedef struct gd_vector {
    float x, y, z;
} gd_vector;

static inline emerge_vec3 gd_scaled(emerge_vec3 v, float factor) {
    return (emerge_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline emerge_vec3 gd_along(emerge_vec3 from, emerge_vec3 way, float share) {
    return (emerge_vec3){from.x + way.x * share, from.y + way.y * share, from.z + way.z * share};
}

static inline emerge_vec3 gd_between(emerge_vec3 from, emerge_vec3 to) {
    return gd_along(to, from, -1);
}

static inline float gd_flat_length(emerge_vec3 v) {
    return sqrtf(v.x * v.x + v.y * v.y);
}

static inline float gd_length(emerge_vec3 v) {
    return sqrtf(v.x * v.x + v.y * v.y + v.z * v.z);
}

static inline emerge_vec3 gd_to_library(gd_space space, gd_vector v) {
    return space.is_2d ? (emerge_vec3){v.x / space.metre, -v.y / space.metre, 0}
                       : (emerge_vec3){v.x, -v.z, v.y};
}

static inline gd_vector gd_to_engine(gd_space space, emerge_vec3 v) {
    return space.is_2d ? (gd_vector){v.x * space.metre, 0 - v.y * space.metre, 0}
                       : (gd_vector){v.x, v.z, 0 - v.y};
}

static inline GDExtensionVariantType gd_vector_type(gd_space space) {
    return space.is_2d ? GD(VECTOR2) : GD(VECTOR3);
}

static inline GDExtensionVariantType gd_vectors_type(gd_space space) {
    return space.is_2d ? GD(PACKED_VECTOR2_ARRAY) : GD(PACKED_VECTOR3_ARRAY);
}

// Reads one of a run of Vector2 or of Vector3.
static inline emerge_vec3 gd_read_vector(gd_space space, const void *vectors, size_t index) {
    const float *v = (const float *)vectors + index * (space.is_2d ? 2 : 3);
    return gd_to_library(space, (gd_vector){v[0], v[1], space.is_2d ? 0 : v[2]});
}

static inline gd_variant gd_wrap_vector(gd_space space, emerge_vec3 v) {
    const gd_vector converted = gd_to_engine(space, v);
    return gd_wrap(gd_vector_type(space), &converted);
}

// Returns false for a value that is no vector of this space.
static inline bool gd_to_vector(gd_space space, const gd_variant *value, emerge_vec3 *vector) {
    gd_variant converted;
    const bool is_vector = gd_convert(value, gd_vector_type(space), &converted);
    *vector = is_vector ? gd_read_vector(space, gd_inside(&converted), 0) : (emerge_vec3){0, 0, 0};
    return is_vector;
}

#endif
