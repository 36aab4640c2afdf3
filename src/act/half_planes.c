#include "act/half_planes.h"

// Finds the best velocity on the boundary of one half-plane that those before it admit. Returns
// false if there is none.
static bool best_on_boundary(const emg_half_plane *planes, uint32_t index, emg_vec3 preferred,
                             float speed, emg_vec3 *best) {
    const emg_half_plane *plane = &planes[index];
    float room = speed * speed - plane->limit * plane->limit;
    if (room < 0) {
        return false;
    }
    emg_vec3 foot = emg_scale(plane->direction, plane->limit);
    emg_vec3 along = emg_left_of(plane->direction);
    float high = sqrtf(room);
    float low = -high;
    for (uint32_t i = 0; i < index; i++) {
        float slope = emg_dot(planes[i].direction, along);
        float slack = planes[i].limit - emg_dot(planes[i].direction, foot);
        if (slope > 1e-5F) {
            high = emg_min(high, slack / slope);
        } else if (slope < -1e-5F) {
            low = emg_max(low, slack / slope);
        } else if (slack < -1e-5F) {
            return false;
        }
    }
    if (low <= high) {
        *best = emg_along(foot, along, emg_clamp(emg_dot(preferred, along), low, high));
    }
    return low <= high;
}

// Relaxes a half-plane that cannot be satisfied, by little more than it must. `best` satisfies
// those before it.
static void relax(emg_half_plane *planes, uint32_t index, emg_vec3 preferred, float speed,
                  emg_vec3 *best) {
    const int halvings = 4;
    float too_tight = emg_max(planes[index].limit, -speed);
    float met = emg_dot(planes[index].direction, *best);
    for (int i = 0; i < halvings; i++) {
        planes[index].limit = (too_tight + met) / 2;
        *(best_on_boundary(planes, index, preferred, speed, best) ? &met : &too_tight) =
            planes[index].limit;
    }
    planes[index].limit = met;
}

emg_vec3 emg_nearest_allowed(emg_half_plane *planes, uint32_t count, emg_vec3 preferred,
                             float speed) {
    emg_vec3 best = emg_limit(preferred, speed);
    for (uint32_t i = 0; i < count; i++) {
        if (emg_dot(planes[i].direction, best) > planes[i].limit &&
            !best_on_boundary(planes, i, preferred, speed, &best)) {
            relax(planes, i, preferred, speed, &best);
        }
    }
    return best;
}
