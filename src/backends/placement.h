// A placement converts between the library's space and a scene's. It works in doubles, so that a
// distant level loses no precision. This and the backends' other shared headers are both C and C++.
#ifndef EMG_BACKENDS_PLACEMENT_H
#define EMG_BACKENDS_PLACEMENT_H
#include <emerge/backends/mesh.h>

#include <math.h>
#include <stdbool.h>

typedef struct emg_placement {
    double origin[3];
    double axes[3][3];
    double scale; // the scene's units in a metre
} emg_placement;

static const emerge_axes emg_z_up = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
static const emerge_axes emg_y_up = {{0, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}};

static inline double emg_dot3(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline void emg_widen(emerge_vec3 vector, double wide[3]) {
    wide[0] = (double)vector.x;
    wide[1] = (double)vector.y;
    wide[2] = (double)vector.z;
}

static inline emg_placement emg_placement_of(const emerge_axes *axes) {
    emg_placement placement;
    emg_widen(axes->origin, placement.origin);
    emg_widen(axes->x, placement.axes[0]);
    emg_widen(axes->y, placement.axes[1]);
    emg_widen(axes->z, placement.axes[2]);
    placement.scale = sqrt(emg_dot3(placement.axes[0], placement.axes[0]));
    return placement;
}

static inline bool emg_placement_is_valid(const emg_placement *placement) {
    double unit = placement->scale * placement->scale;
    bool is_valid = unit > 1e-12 && unit < 1e12;
    for (int i = 0; i < 3; i++) {
        const double *axis = placement->axes[i];
        is_valid = is_valid && isfinite(placement->origin[i]) &&
                   fabs(emg_dot3(axis, axis) / unit - 1) < 1e-3 &&
                   fabs(emg_dot3(axis, placement->axes[(i + 1) % 3]) / unit) < 1e-3;
    }
    return is_valid;
}

static inline double emg_along_scene_axis(const emg_placement *placement, emerge_vec3 vector,
                                          int axis) {
    return (double)vector.x * placement->axes[0][axis] +
           (double)vector.y * placement->axes[1][axis] +
           (double)vector.z * placement->axes[2][axis];
}

static inline void emg_point_to_scene(const emg_placement *placement, emerge_vec3 point,
                                      float in_scene[3]) {
    for (int i = 0; i < 3; i++) {
        in_scene[i] = (float)(placement->origin[i] + emg_along_scene_axis(placement, point, i));
    }
}

static inline emerge_vec3 emg_offset_from_scene(const emg_placement *placement,
                                                const double offset[3]) {
    double unit = placement->scale * placement->scale;
    emerge_vec3 metres = {(float)(emg_dot3(offset, placement->axes[0]) / unit),
                          (float)(emg_dot3(offset, placement->axes[1]) / unit),
                          (float)(emg_dot3(offset, placement->axes[2]) / unit)};
    return metres;
}

static inline emerge_vec3 emg_point_from_scene(const emg_placement *placement,
                                               const float in_scene[3]) {
    double offset[3];
    for (int i = 0; i < 3; i++) {
        offset[i] = (double)in_scene[i] - placement->origin[i];
    }
    return emg_offset_from_scene(placement, offset);
}

static inline bool emg_is_in_bounds(emerge_vec3 point) {
    return fabsf(point.x) <= EMERGE_MAX_COORDINATE && fabsf(point.y) <= EMERGE_MAX_COORDINATE &&
           fabsf(point.z) <= EMERGE_MAX_COORDINATE;
}

static inline emerge_status emg_placement_shift(emg_placement *placement,
                                                const emerge_vec3 *origin) {
    if (!origin || !emg_is_in_bounds(*origin)) {
        return EMERGE_ERROR_ARGUMENT;
    }
    for (int i = 0; i < 3; i++) {
        placement->origin[i] += emg_along_scene_axis(placement, *origin, i);
    }
    return EMERGE_OK;
}

#endif
