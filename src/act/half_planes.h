// The velocity nearest a wanted one, within a top speed and a list of half-planes.
#ifndef EMG_ACT_HALF_PLANES_H
#define EMG_ACT_HALF_PLANES_H

#include "base/maths.h"

// It admits the velocities whose part along `direction` is at most `most`.
typedef struct emg_half_plane {
    emg_vec3 direction; // level, and of length 1
    float most;
} emg_half_plane;

// Earlier lines matter more: one that cannot be met beside them is eased until it can.
emg_vec3 emg_nearest_allowed(emg_half_plane *lines, uint32_t count, emg_vec3 wanted, float speed);

#endif
