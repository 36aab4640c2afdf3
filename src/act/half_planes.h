// This solver picks an agent's velocity: the one nearest the preferred velocity, within a top speed
// and a list of half-planes.
#ifndef EMG_ACT_HALF_PLANES_H
#define EMG_ACT_HALF_PLANES_H

#include "base/maths.h"

// A half-plane admits the velocities whose part along `direction` is at most `limit`.
typedef struct emg_half_plane {
    emg_vec3 direction; // level, and of length 1
    float limit;
} emg_half_plane;

// Earlier half-planes matter more: one that conflicts with them is relaxed until it does not.
emg_vec3 emg_nearest_allowed(emg_half_plane *planes, uint32_t count, emg_vec3 preferred,
                             float speed);

#endif
