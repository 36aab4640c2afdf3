#include "know/query.h"

static bool fits(const emg_beliefs *beliefs, const emg_belief *belief, emg_time now,
                 const emg_query *query) {
    if (!emg_tags_fit(belief->tags, query->tags, query->without) || belief->body == query->except) {
        return false;
    }
    bool recent = query->max_age > 0 && now - belief->perceived_at <= query->max_age;
    if (query->min_awareness > 0) {
        return (emg_belief_is_live(belief) || recent) &&
               emg_belief_awareness(beliefs, belief, now) >= query->min_awareness;
    }
    return belief->in_view || (recent && belief->noticed);
}

// Lower is better; ties go to the nearer.
static double rank_of(const emg_knowledge *knowledge, const emg_belief *belief,
                      emg_preference preference) {
    switch (preference) {
    case EMG_PREFER_FIRST:
        return (double)(belief - knowledge->beliefs.items);
    case EMG_PREFER_NEWEST:
        return -(double)belief->perceived_at;
    case EMG_PREFER_APPRAISAL:
        return -(double)emg_appraisal_of(&knowledge->appraisals, belief->body);
    default:
        return 0;
    }
}

emg_answer emg_ask(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
                   const emg_query *query, emg_preference preference) {
    emg_answer answer = {NULL, 0};
    double best_rank = 0;
    float best_distance = 0;
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        const emg_belief *belief = &knowledge->beliefs.items[i];
        if (!fits(&knowledge->beliefs, belief, now, query)) {
            continue;
        }
        float distance = emg_distance(belief->position, knowledge->self.position);
        if ((query->max_distance > 0 && distance > query->max_distance) ||
            (query->attitude &&
             query->attitude !=
                 emg_attitude_toward(knowledge, teams, belief->body, belief->team))) {
            continue;
        }
        double rank = rank_of(knowledge, belief, preference);
        if (answer.count++ == 0 || rank < best_rank ||
            (rank == best_rank && distance < best_distance)) {
            answer.best = belief;
            best_rank = rank;
            best_distance = distance;
        }
    }
    return answer;
}

bool emg_place_of(const emg_knowledge *knowledge, const emg_spots *spots, emg_value value,
                  emg_vec3 *place) {
    if (value.type != EMERGE_TYPE_HANDLE) {
        *place = emg_value_vector(value);
        return true;
    }
    const emg_spot *spot = emg_spots_find(spots, value.handle);
    if (spot) {
        *place = spot->position;
        return true;
    }
    const emg_belief *belief = emg_beliefs_find(&knowledge->beliefs, value.handle);
    *place = belief ? belief->position : knowledge->self.position;
    return belief || value.handle == knowledge->self.id;
}
