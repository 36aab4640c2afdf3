// Which of an agent's known foes make a cover point useless. It takes no ray, so it never waits.
#ifndef EMG_TACTICS_THREATS_H
#define EMG_TACTICS_THREATS_H

#include "tactics/tactics.h"
#include "terrain/cover.h"

typedef struct emg_threats {
    const emg_belief *beliefs[EMERGE_MAX_BELIEFS];
    uint32_t count;
} emg_threats;

// Those in view, or known of lately.
void emg_list_threats(const emg_knowledge *knowledge, const emg_attitudes *teams,
                      const emerge_cover_policy *policy, emg_time now, emg_threats *threats);

// NULL if there are none.
const emg_belief *emg_nearest_threat(const emg_threats *threats, emg_vec3 position);

// The sector that a cover point guards against.
typedef struct emg_cover_arc {
    float least_cosine;
    float min_distance;
} emg_cover_arc;

// Narrower by `margin` radians than the policy says.
emg_cover_arc emg_cover_arc_of(const emerge_cover_policy *policy, float margin);

bool emg_flanks(emg_cover_arc arc, const emg_spot *cover, emg_vec3 threat);

// The first that flanks it, or NULL.
const emg_belief *emg_find_flanker(const emg_threats *threats, emg_cover_arc arc,
                                   const emg_spot *cover);

#endif
