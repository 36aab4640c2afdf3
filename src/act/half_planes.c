#include "act/half_planes.h"

// The best velocity on one line that the lines before it admit. False if there is none.
static bool best_on_line(const emg_half_plane *lines, uint32_t index, emg_vec3 wanted, float speed,
                         emg_vec3 *best) {
    const emg_half_plane *line = &lines[index];
    float room = speed * speed - line->most * line->most;
    if (room < 0) {
        return false;
    }
    emg_vec3 foot = emg_scale(line->direction, line->most);
    emg_vec3 along = emg_left_of(line->direction);
    float high = sqrtf(room);
    float low = -high;
    for (uint32_t i = 0; i < index; i++) {
        float slope = emg_dot(lines[i].direction, along);
        float slack = lines[i].most - emg_dot(lines[i].direction, foot);
        if (slope > 1e-5F) {
            high = emg_min(high, slack / slope);
        } else if (slope < -1e-5F) {
            low = emg_max(low, slack / slope);
        } else if (slack < -1e-5F) {
            return false;
        }
    }
    if (low <= high) {
        *best = emg_along(foot, along, emg_clamp(emg_dot(wanted, along), low, high));
    }
    return low <= high;
}

// Eases a line that cannot be met by little more than it must. `best` meets the lines before it.
static void ease(emg_half_plane *lines, uint32_t index, emg_vec3 wanted, float speed,
                 emg_vec3 *best) {
    const int halvings = 4;
    float too_tight = emg_max(lines[index].most, -speed);
    float met = emg_dot(lines[index].direction, *best);
    for (int i = 0; i < halvings; i++) {
        lines[index].most = (too_tight + met) / 2;
        *(best_on_line(lines, index, wanted, speed, best) ? &met : &too_tight) = lines[index].most;
    }
    lines[index].most = met;
}

emg_vec3 emg_nearest_allowed(emg_half_plane *lines, uint32_t count, emg_vec3 wanted, float speed) {
    emg_vec3 best = emg_limit(wanted, speed);
    for (uint32_t i = 0; i < count; i++) {
        if (emg_dot(lines[i].direction, best) > lines[i].most &&
            !best_on_line(lines, i, wanted, speed, &best)) {
            ease(lines, i, wanted, speed, &best);
        }
    }
    return best;
}
