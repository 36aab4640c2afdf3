// These functions list an agent's known foes, and find which of them a cover point does not face.
// They cast no ray, so they never wait.
#ifndef EMG_TACTICS_THREATS_H
#define EMG_TACTICS_THREATS_H

#include "tactics/tactics.h"
#include "terrain/cover.h"

typedef struct emg_threats {
    emg_belief *beliefs[EMERGE_MAX_BELIEFS];
    uint32_t count;
} emg_threats;

// Lists the threats that are in view, or were perceived within the policy's `threat_age`.
void emg_list_threats(const emg_knowledge *knowledge, const emg_attitudes *teams,
                      const emerge_cover_policy *policy, emg_time now, emg_threats *threats);

// Returns NULL if there are no threats. It is a choice (know/choice.h), which `remembers` or not.
const emg_belief *emg_nearest_threat(const emg_threats *threats, emg_vec3 position, bool remembers);

// An arc is the sector that a cover point guards against.
typedef struct emg_cover_arc {
    float least_cosine;
    float min_distance;
} emg_cover_arc;

// Returns an arc that is `margin` radians narrower than the policy says.
emg_cover_arc emg_cover_arc_of(const emerge_cover_policy *policy, float margin);

bool emg_is_outside_arc(emg_cover_arc arc, const emg_spot *cover, emg_vec3 threat);

#endif
