#include "know/query.h"

#include "base/bits.h"
#include "know/choice.h"

static inline bool is_current(const emg_beliefs *beliefs, const emg_belief *belief, emg_time now,
                              const emg_query *query) {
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

// Returns a bit for each of up to 64 beliefs that has any of the tags, or for all if those are 0.
static uint64_t tagged_bits(const emg_belief *beliefs, uint32_t count, uint64_t tags) {
    if (tags == 0) {
        return UINT64_MAX >> (64 - count);
    }
    uint64_t bits = 0;
    for (uint32_t i = count; i-- > 0;) {
        bits = 2 * bits + ((beliefs[i].tags & tags) != 0);
    }
    return bits;
}

// A search goes through the records that fit a query.
typedef struct search {
    const emg_knowledge *knowledge;
    const emg_attitudes *teams;
    emg_time now;
    const emg_query *query;
    emg_preference preference;
    emg_choice *choice; // or NULL, to count alone
} search;

// Most picks find nothing, so the question is hashed only for the first candidate.
static void open_choice(const search *s) {
    const emg_query *query = s->query;
    uint64_t style = query->attitude << 8 | (uint32_t)s->preference << 4 | (query->except != 0);
    emg_choice_open(s->choice, emg_hash_add(emg_hash_add(style, query->tags), query->without));
}

static inline bool consider(const search *s, emg_belief *belief) {
    const emg_query *query = s->query;
    if (!is_current(&s->knowledge->beliefs, belief, s->now, query) ||
        belief->body == query->except ||
        (query->attitude && query->attitude != emg_attitude_toward(s->knowledge, s->teams,
                                                                   belief->body, belief->team))) {
        return false;
    }
    float distance = emg_distance(belief->position, s->knowledge->self.position);
    bool fits = query->max_distance == 0 || distance <= query->max_distance;
    if (fits && s->choice) {
        if (!s->choice->best) {
            open_choice(s);
        }
        emg_choice_offer(s->choice, belief, rank_of(s->knowledge, belief, s->preference), distance);
    }
    return fits;
}

// Returns how many fit. Tags are tested with no branch, since the processor cannot predict them.
static inline uint32_t search_among(const search *s, emg_belief *records, uint32_t count) {
    uint32_t found = 0;
    for (uint32_t first = 0; first < count; first += 64) {
        uint32_t batch = count - first < 64 ? count - first : 64;
        uint64_t bits = tagged_bits(&records[first], batch,
                                    emg_is_open_filter(s->query->tags) ? 0 : s->query->tags);
        if (s->query->without) {
            bits &= ~tagged_bits(&records[first], batch, s->query->without);
        }
        for (; bits; bits &= bits - 1) {
            found += consider(s, &records[first + (uint32_t)emg_lowest_bit(bits)]);
        }
    }
    return found;
}

const emg_belief *emg_pick(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
                           const emg_query *query, emg_preference preference, bool remembers) {
    emg_choice choice;
    choice.best = NULL;
    search_among(&(search){knowledge, teams, now, query, preference, &choice},
                 knowledge->beliefs.items, knowledge->beliefs.count);
    return emg_choice_close(&choice, remembers);
}

bool emg_count(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
               const emg_query *query, uint32_t *count) {
    const emg_beliefs *beliefs = &knowledge->beliefs;
    const search counting = {knowledge, teams, now, query, EMG_PREFER_NEAREST, NULL};
    *count = search_among(&counting, beliefs->items, beliefs->count) +
             search_among(&counting, beliefs->tally.items, beliefs->tally.count);
    return beliefs->tally.count < EMG_MAX_TALLY && !beliefs->was_tally_full &&
           (beliefs->horizon == 0 ||
            (query->max_distance > 0 && query->max_distance < beliefs->horizon));
}

bool emg_query_admits(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
                      const emg_query *query, emg_belief *belief) {
    return search_among(&(search){knowledge, teams, now, query, EMG_PREFER_NEAREST, NULL}, belief,
                        1) > 0;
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
    const emg_ground_note *door = emg_id_kind(value.handle) == EMG_KIND_DOOR
                                      ? emg_find_note(&knowledge->navigator, value.handle)
                                      : NULL;
    if (door) {
        *place = door->position;
        return true;
    }
    const emg_belief *belief = emg_beliefs_find(&knowledge->beliefs, value.handle);
    if (belief) {
        *place = belief->position;
        return true;
    }
    const emg_recollection *recalled =
        emg_recollections_find(&knowledge->beliefs.recollections, value.handle);
    *place = recalled ? recalled->position : knowledge->self.position;
    return recalled || value.handle == knowledge->self.id;
}
