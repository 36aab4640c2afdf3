#include "sense/cone/sightings.h"

typedef struct sightings {
    const emerge_cone_desc *cone;
    const emg_body_batch *batch;
    const emg_observer *observer;

    emg_time now;
} sightings;

_Static_assert(EMERGE_MAX_CONE_BODIES - 1 <= UINT8_MAX, "an item is a byte");

static const emg_outline *outline_of(const sightings *seen, uint8_t item) {
    return emg_batch_outline(seen->batch, item);
}

// The key is lower for a stronger affinity of either sign, and then for a nearer body.
static uint64_t priority_of(const sightings *seen, uint8_t item) {
    int32_t affinity = seen->batch->affinity[item];
    int32_t strength = affinity < 0 ? -affinity : affinity;
    return (uint64_t)(EMG_AFFINITY_LIMIT - strength) << 32 |
           emg_rank_of(seen->batch->distance[item], 0) >> 32;
}

// The order of the index depends on bodies that were not seen, so it must not settle a tie.
static uint32_t tie_break_of(const sightings *seen, uint8_t item) {
    return emg_id_index(outline_of(seen, item)->id);
}

static bool comes_before(const sightings *seen, uint8_t a, uint8_t b) {
    if (priority_of(seen, a) != priority_of(seen, b)) {
        return priority_of(seen, a) < priority_of(seen, b);
    }
    return tie_break_of(seen, a) < tie_break_of(seen, b);
}

static void sort(const sightings *seen, uint8_t *items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        uint8_t next = items[i];
        uint32_t at = i;
        for (; at > 0 && comes_before(seen, next, items[at - 1]); at--) {
            items[at] = items[at - 1];
        }
        items[at] = next;
    }
}

// Puts the items with the least keys first, and returns the key of the last of these.
static uint64_t move_least(uint8_t *items, uint64_t *keys, uint32_t count, uint32_t least) {
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = keys[i] << 8 | items[i];
    }
    emg_ranks_keep_least(&(emg_ranks){keys, count, count}, least);
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (uint8_t)keys[i];
        keys[i] >>= 8;
    }
    return keys[least - 1];
}

// Puts the `limit` items that matter most first, in any order, and returns how many those are.
static uint32_t select_top(const sightings *seen, uint8_t *items, uint32_t count, uint32_t limit) {
    if (count <= limit) {
        return count;
    }
    uint64_t keys[EMERGE_MAX_CONE_BODIES];
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = priority_of(seen, items[i]);
    }
    const uint64_t last = move_least(items, keys, count, limit);
    bool is_tied = false;
    for (uint32_t i = limit; i < count; i++) {
        is_tied |= keys[i] == last;
    }
    if (is_tied) {
        for (uint32_t i = 0; i < count; i++) {
            uint64_t standing = (uint64_t)(keys[i] >= last) + (keys[i] > last);
            keys[i] = standing << 32 | tie_break_of(seen, items[i]);
        }
        move_least(items, keys, count, limit);
    }
    return limit;
}

static inline void believe(const sightings *seen, emg_belief *belief, uint8_t item) {
    const emg_outline body = *outline_of(seen, item);
    emg_perceive_tags(&seen->observer->knowledge->beliefs, belief,
                      emg_outline_tags(&body) & seen->cone->tags);
    belief->perceived_at = seen->now;
    belief->position = (emg_vec3){body.x, body.y, body.bottom};
    belief->velocity = body.velocity;
    belief->point = (emg_vec3){body.x, body.y, seen->batch->height[item]};
    belief->awareness = 1;
    belief->team = (uint8_t)body.team;
    belief->source = EMERGE_SOURCE_CONE;
    belief->in_view |= EMERGE_SENSE_CONE;
    belief->noticed = true;
}

// Renews the beliefs about known bodies, moves the other items to the front, and counts those.
static uint32_t renew_beliefs(const sightings *given, uint8_t *items, uint32_t count) {
    const sightings seen = *given;
    const emg_beliefs beliefs = seen.observer->knowledge->beliefs;
    uint32_t newcomers = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t item = items[i];
        emg_belief *belief = emg_beliefs_find(&beliefs, outline_of(&seen, item)->id);
        if (belief) {
            believe(&seen, belief, item);
        } else {
            items[i] = items[newcomers];
            items[newcomers++] = item;
        }
    }
    return newcomers;
}

static emg_belief facts_of(const sightings *seen, uint8_t item) {
    emg_belief facts = {.body = outline_of(seen, item)->id};
    believe(seen, &facts, item);
    return facts;
}

static void admit_newcomers(const sightings *seen, emg_attention *attention, const uint8_t *items,
                            uint32_t count) {
    emg_rank heap[EMERGE_MAX_CONE_BODIES];
    emg_ranks heeded = {heap, 0, EMERGE_MAX_CONE_BODIES};
    for (uint32_t i = 0; i < count; i++) {
        const emg_belief facts = facts_of(seen, items[i]);
        if (emg_attention_heeds(attention, &facts)) {
            heap[heeded.count++] = emg_attention_order(
                attention, &facts, tie_break_of(seen, items[i]) << 8 | items[i]);
        }
    }
    emg_ranks_order(&heeded);
    while (heeded.count > 0) {
        uint8_t item = (uint8_t)emg_ranks_take(&heeded);
        const emg_belief facts = facts_of(seen, item);
        emg_belief *belief = emg_attention_admit(attention, &facts);
        if (belief) {
            believe(seen, belief, item);
        }
    }
}

// A full batch holds only the nearest bodies, so a count is true only as far as it reaches.
static void note_horizon(const sightings *seen, emg_attention *attention) {
    const emg_interests *interests = &emg_attention_concerns(attention)->interests;
    float *horizon = &seen->observer->knowledge->beliefs.horizon;
    for (uint32_t i = 0;
         (interests->counted || interests->counts_anyone) && i < seen->batch->spans.count; i++) {
        *horizon = emg_max(*horizon, seen->batch->met[i] ? seen->batch->distance[i] : 0);
    }
}

// Old beliefs are renewed first, so that newcomers are ranked against what is in view now.
static void form_beliefs(const sightings *seen, uint8_t *items, uint32_t count) {
    const emg_observer *observer = seen->observer;
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &observer->scene->minds,
                       &observer->learner);
    admit_newcomers(seen, &attention, items, renew_beliefs(seen, items, count));
    if (count >= EMG_MOST_MET) {
        note_horizon(seen, &attention);
    }
}

static void list_for_appraisal(const sightings *seen, uint8_t *items, uint32_t count) {
    const emg_learner *learner = &seen->observer->learner;
    emg_appraisals *appraisals = &seen->observer->knowledge->appraisals;
    uint32_t strangers = 0;
    for (uint32_t i = 0; i < count; i++) {
        const emg_outline *body = outline_of(seen, items[i]);
        if (emg_tags_fit(emg_outline_tags(body) & seen->cone->tags, seen->cone->appraised_tags,
                         0)) {
            emg_appraisal *known = emg_appraisals_find(appraisals, body->id);
            if (known) {
                known->seen_at = seen->now;
            } else {
                items[strangers++] = items[i];
            }
        }
    }
    strangers = select_top(seen, items, strangers, EMERGE_MAX_APPRAISALS);
    sort(seen, items, strangers);
    for (uint32_t i = 0; i < strangers; i++) {
        if (!emg_appraisals_add(appraisals, learner->memory, outline_of(seen, items[i])->id,
                                seen->now)) {
            EMG_FAULT(learner->events, learner->agent, "out of memory for appraisals");
            return;
        }
    }
}

static uint32_t list_met(const emg_body_batch *batch, uint8_t *items) {
    uint32_t count = 0;
    for (uint32_t item = 0; item < batch->spans.count; item++) {
        items[count] = (uint8_t)item;
        count += batch->met[item] != 0;
    }
    return count;
}

void emg_learn_sightings(const emerge_cone_desc *cone, const emg_body_batch *batch,
                         const emg_scene *scene, const emg_observer *observer) {
    const sightings seen = {cone, batch, observer, scene->now};
    const bool believes = observer->knowledge->beliefs.limit > 0;
    const bool appraises = cone->appraised_tags && scene->has_appraiser;
    uint8_t met[EMG_BATCH];
    const uint32_t count = believes || appraises ? list_met(batch, met) : 0;
    if (believes) {
        form_beliefs(&seen, met, count);
    }
    if (appraises) {
        list_for_appraisal(&seen, met, count);
    }
}
