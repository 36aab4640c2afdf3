#include "tactics/threats.h"

#include "know/choice.h"

// A threat that looks down more steeply than this sees over any cover.
#define STEEPEST_SLOPE 0.7F

void emg_list_threats(const emg_knowledge *knowledge, const emg_attitudes *teams,
                      const emerge_cover_policy *policy, emg_time now, emg_threats *threats) {
    emg_time oldest = now - emg_time_from((double)policy->threat_age);
    threats->count = 0;
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        emg_belief *belief = &knowledge->beliefs.items[i];
        if ((belief->in_view || !emg_is_overdue(belief->perceived_at, oldest)) &&
            emg_is_threat(knowledge, teams, belief)) {
            threats->beliefs[threats->count++] = belief;
        }
    }
}

const emg_belief *emg_nearest_threat(const emg_threats *threats, emg_vec3 position,
                                     bool remembers) {
    emg_choice choice;
    emg_choice_open(&choice, EMG_NEAREST_THREAT);
    for (uint32_t i = 0; i < threats->count; i++) {
        emg_belief *threat = threats->beliefs[i];
        emg_choice_offer(&choice, threat, 0, emg_distance(threat->position, position));
    }
    return emg_choice_close(&choice, remembers);
}

emg_cover_arc emg_cover_arc_of(const emerge_cover_policy *policy, float margin) {
    return (emg_cover_arc){(float)emg_cos((double)emg_max(policy->flank_angle - margin, 0)),
                           policy->min_distance};
}

bool emg_is_outside_arc(emg_cover_arc arc, const emg_spot *cover, emg_vec3 threat) {
    emg_vec3 offset = emg_sub(threat, cover->position);
    float distance = emg_length(emg_flat(offset));
    return emg_length(offset) < arc.min_distance ||
           emg_dot(offset, emg_cover_facing(cover)) < arc.least_cosine * distance ||
           offset.z > cover->height + STEEPEST_SLOPE * distance;
}
