// A tree's positions are written in the frame that the world had before its origin was ever
// shifted. These functions bring them into the frame that it has now.
#ifndef EMG_DECIDE_DATA_ORIGIN_H
#define EMG_DECIDE_DATA_ORIGIN_H

#include "know/value.h"

// This is the sum of all shifts, which may be far larger than any coordinate.
typedef struct emg_origin {
    double x;
    double y;
    double z;
} emg_origin;

static inline void emg_origin_transfer(emg_origin *origin, emg_stream *stream) {
    emg_stream_double(stream, &origin->x);
    emg_stream_double(stream, &origin->y);
    emg_stream_double(stream, &origin->z);
    emg_stream_check(stream, fabs(origin->x) + fabs(origin->y) + fabs(origin->z) < 1e18, "origin");
}

// Any value but a position stays as it is.
static inline emg_value emg_from_tree(emg_value written, const emg_origin *origin) {
    if (written.type != EMERGE_TYPE_POSITION) {
        return written;
    }
    emg_vec3 position = {(float)((double)written.xy[0] - origin->x),
                         (float)((double)written.xy[1] - origin->y),
                         (float)((double)written.z - origin->z)};
    return emg_position(emg_shifted(position, (emg_vec3){0, 0, 0}));
}

#endif
