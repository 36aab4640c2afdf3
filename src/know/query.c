#include "know/query.h"

#include "base/bits.h"
#include "base/ranks.h"

static bool fits(const emg_beliefs *beliefs, const emg_belief *belief, emg_time now,
                 const emg_query *query) {
    if (!emg_tags_fit(belief->tags, query->tags, query->without) || belief->body == query->except) {
        return false;
    }
    bool recent = query->max_age > 0 && !emg_is_overdue(belief->perceived_at + query->max_age, now);
    if (query->min_awareness > 0) {
        return (emg_belief_is_live(belief) || recent) &&
               emg_belief_awareness(beliefs, belief, now) >= query->min_awareness;
    }
    return belief->in_view || (recent && belief->noticed);
}

// A lower rank is better, and a tie goes to the nearer body.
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

// Returns a bit for each of up to 64 beliefs that has any of the tags, or for all if those are 0.
static uint64_t mark_tagged(const emg_belief *beliefs, uint32_t count, uint64_t tags) {
    if (tags == 0) {
        return UINT64_MAX >> (64 - count);
    }
    uint64_t marks = 0;
    for (uint32_t i = count; i-- > 0;) {
        marks = 2 * marks + ((beliefs[i].tags & tags) != 0);
    }
    return marks;
}

// This function does not branch on what a belief holds, since the processor cannot predict that.
emg_answer emg_ask_in_view(const emg_knowledge *knowledge, uint64_t tags, float max_distance,
                           uint64_t without) {
    const emg_beliefs *beliefs = &knowledge->beliefs;
    uint64_t best = UINT64_MAX;
    uint32_t count = 0;
    for (uint32_t first = 0; first < beliefs->count; first += 64) {
        uint32_t left = beliefs->count - first;
        uint32_t batch = left < 64 ? left : 64;
        uint64_t marks = mark_tagged(&beliefs->items[first], batch, tags);
        marks &= without ? ~mark_tagged(&beliefs->items[first], batch, without) : UINT64_MAX;
        for (; marks; marks &= marks - 1) {
            uint32_t at = first + (uint32_t)emg_lowest_bit(marks);
            float distance = emg_distance(beliefs->items[at].position, knowledge->self.position);
            uint64_t counts = (beliefs->items[at].in_view != 0) & (distance <= max_distance);
            uint64_t rank = emg_rank_of(distance, at) | (counts - 1);
            best = rank < best ? rank : best;
            count += (uint32_t)counts;
        }
    }
    return (emg_answer){count > 0 ? &beliefs->items[emg_rank_item(best)] : NULL, count};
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
