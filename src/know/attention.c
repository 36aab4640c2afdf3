#include "know/attention.h"

#include "base/id.h"

// News that is older than this counts as further off, by so many metres for each second.
#define FRESH_SECONDS 2.0F
#define STALENESS_SPEED 10.0F

// A newcomer must be nearer than an equal by this share and these metres, or the two would take
// turns.
#define MARGIN_SHARE 0.1F
#define MARGIN 0.5F

enum {
    FOREMOST_THREAT, // the best of its kind
    HELD,            // or the best of a kind that the brain asks for
    THREAT,
    SOUGHT,
    NEUTRAL_IN_VIEW,
    BYSTANDER,
    PROP
};

void emg_attention_open(emg_attention *attention, emg_knowledge *knowledge, const emg_minds *minds,
                        const emg_learner *learner) {
    attention->knowledge = knowledge;
    attention->minds = minds;
    attention->learner = *learner;
    attention->has_concerns = false;
    attention->is_surveyed = false;
}

// What the brain holds.

static uint64_t bit_of(emerge_id body) {
    return UINT64_C(1) << (emg_id_index(body) & 63);
}

// Returns the bits of the handles among the values that are `body`, or of all for none.
static uint64_t handles_in(const emg_value *values, uint32_t count, emerge_id body) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (values[i].type == EMERGE_TYPE_LIST && values[i].list) {
            bits |= handles_in(values[i].list->items, values[i].list->count, body);
        } else if (values[i].type == EMERGE_TYPE_HANDLE && (!body || values[i].handle == body)) {
            bits |= bit_of(values[i].handle);
        }
    }
    return bits;
}

static uint64_t handles_held(const emg_attention *attention, emerge_id body) {
    const emg_board *board = &attention->knowledge->board;
    uint64_t bits = handles_in(board->items, board->count, body);
    for (uint32_t i = 0; i < attention->concerns.target_count; i++) {
        emerge_id target = attention->concerns.targets[i];
        bits |= !body || target == body ? bit_of(target) : 0;
    }
    return bits;
}

const emg_concerns *emg_attention_concerns(emg_attention *attention) {
    if (!attention->has_concerns) {
        const emg_affinities *affinities = &attention->knowledge->affinities;
        attention->minds->list_concerns(attention->minds->world, attention->learner.agent,
                                        &attention->concerns);
        for (uint32_t i = 0; i < affinities->count; i++) {
            attention->concerns.interests.sought |= affinities->items[i].tags;
        }
        attention->held = handles_held(attention, EMERGE_NONE);
        attention->has_concerns = true;
    }
    return &attention->concerns;
}

static bool is_held(const emg_attention *attention, emerge_id body) {
    return (attention->held & bit_of(body)) && handles_held(attention, body);
}

static void list_handles(const emg_value *values, uint32_t count,
                         void (*visit)(void *context, emerge_id handle), void *context) {
    for (uint32_t i = 0; i < count; i++) {
        if (values[i].type == EMERGE_TYPE_LIST && values[i].list) {
            list_handles(values[i].list->items, values[i].list->count, visit, context);
        } else if (values[i].type == EMERGE_TYPE_HANDLE) {
            visit(context, values[i].handle);
        }
    }
}

void emg_attention_list_exceptions(emg_attention *attention,
                                   void (*visit)(void *context, emerge_id handle), void *context) {
    const emg_knowledge *knowledge = attention->knowledge;
    const emg_concerns *concerns = emg_attention_concerns(attention);
    if (attention->held) {
        list_handles(knowledge->board.items, knowledge->board.count, visit, context);
    }
    for (uint32_t i = 0; i < concerns->target_count; i++) {
        visit(context, concerns->targets[i]);
    }
    for (uint32_t i = 0; i < knowledge->attitudes.count; i++) {
        visit(context, knowledge->attitudes.items[i].subject);
    }
}

bool emg_attention_tells(emg_attention *attention, uint64_t tags) {
    const emg_interests *interests = &emg_attention_concerns(attention)->interests;
    return tags & (interests->sought | interests->excluded | interests->counted |
                   attention->knowledge->harmless_tags);
}

bool emg_attention_is_mate(emg_attention *attention, emerge_id body) {
    const emg_concerns *concerns = emg_attention_concerns(attention);
    for (uint32_t i = 0; i < concerns->mate_count; i++) {
        if (concerns->mates[i] == body) {
            return true;
        }
    }
    return false;
}

emg_regard emg_attention_regard(emg_attention *attention, const emg_belief *facts) {
    const emg_knowledge *knowledge = attention->knowledge;
    const emg_interests *interests = &emg_attention_concerns(attention)->interests;
    if (facts->body && is_held(attention, facts->body)) {
        return EMG_REGARD_TARGET;
    }
    uint32_t attitude =
        emg_attitude_toward(knowledge, attention->minds->teams, facts->body, facts->team);
    if (emg_is_dangerous(knowledge, facts, attitude) || (facts->tags & interests->sought) ||
        (interests->attitudes & (1U << attitude | 1U << EMERGE_ATTITUDE_DEFAULT))) {
        return EMG_REGARD_KEEN;
    }
    // A friend may walk into the line of fire, and only mates say where they are.
    if (attitude == EMERGE_ATTITUDE_FRIEND && attention->concerns.is_aiming &&
        !emg_attention_is_mate(attention, facts->body)) {
        return EMG_REGARD_KEEN;
    }
    bool is_idle = attitude == EMERGE_ATTITUDE_FRIEND && !interests->counts_anyone &&
                   !(facts->tags & interests->counted);
    return is_idle ? EMG_REGARD_IDLE : EMG_REGARD_MILD;
}

// The ranking.

// A body that has only been heard has shown no team, but may well have one.
static bool is_prop(const emg_knowledge *knowledge, const emg_belief *belief, uint32_t attitude) {
    return emg_is_harmless(knowledge, belief) ||
           (belief->team == EMERGE_UNKNOWN_TEAM && attitude == EMERGE_ATTITUDE_NEUTRAL &&
            belief->source != EMERGE_SOURCE_HEARING);
}

static uint8_t standing_of(const emg_attention *attention, const emg_belief *belief,
                           uint32_t attitude) {
    if (emg_is_dangerous(attention->knowledge, belief, attitude)) {
        return THREAT;
    }
    if (belief->tags & attention->concerns.interests.sought) {
        return SOUGHT;
    }
    if (is_prop(attention->knowledge, belief, attitude)) {
        return PROP;
    }
    return attitude == EMERGE_ATTITUDE_NEUTRAL && emg_belief_is_live(belief) ? NEUTRAL_IN_VIEW
                                                                             : BYSTANDER;
}

// The result takes no account of other beliefs. The concerns must have been listed.
static inline emg_salience salience_of(const emg_attention *attention, const emg_belief *belief) {
    const emg_knowledge *knowledge = attention->knowledge;
    const emg_interests *interests = &attention->concerns.interests;
    uint32_t attitude =
        emg_attitude_toward(knowledge, attention->minds->teams, belief->body, belief->team);
    emg_salience salience = {
        .tags = belief->tags & (interests->sought | interests->excluded | knowledge->harmless_tags),
        .attitude = (uint8_t)attitude,
        .hostile = belief->hostile,
        .is_live = emg_belief_is_live(belief),
        .standing = standing_of(attention, belief, attitude),
        .remoteness = emg_distance(belief->position, knowledge->self.position)};
    salience.is_wanted = salience.standing <= SOUGHT ||
                         (interests->attitudes & (1U << attitude | 1U << EMERGE_ATTITUDE_DEFAULT));
    if (!salience.is_live) {
        float age = emg_seconds(attention->learner.now - belief->perceived_at);
        salience.remoteness += STALENESS_SPEED * emg_max(age - FRESH_SECONDS, 0);
    }
    return salience;
}

static bool comes_before(const emg_salience *a, const emg_salience *b) {
    if (a->standing != b->standing) {
        return a->standing < b->standing;
    }
    return a->is_live != b->is_live ? a->is_live : a->remoteness < b->remoteness;
}

static bool outranks(emg_salience newcomer, const emg_salience *old) {
    newcomer.remoteness += newcomer.remoteness * MARGIN_SHARE + MARGIN;
    return comes_before(&newcomer, old);
}

// Returns the kind's place among those surveyed, or their count.
static uint32_t find_kind(const emg_attention *attention, const emg_salience *salience) {
    uint32_t i = 0;
    for (const emg_salience *kind = attention->best_of_kind; i < attention->kind_count; i++) {
        if (kind[i].tags == salience->tags && kind[i].attitude == salience->attitude &&
            kind[i].hostile == salience->hostile) {
            break;
        }
    }
    return i;
}

static void promote(const emg_attention *attention, emg_salience *salience, emerge_id body,
                    bool is_best_of_kind) {
    if (is_best_of_kind) {
        salience->standing = salience->standing == THREAT ? FOREMOST_THREAT : HELD;
    } else if (is_held(attention, body)) {
        salience->standing = HELD;
    }
}

// Finds the best belief of each wanted kind, and the belief that matters least. With
// `spares_the_live`, that is one that is out of view.
static void survey(emg_attention *attention, bool spares_the_live) {
    const emg_beliefs *beliefs = &attention->knowledge->beliefs;
    emg_salience saliences[EMERGE_MAX_BELIEFS];
    uint32_t bests[EMERGE_MAX_BELIEFS]; // by kind
    uint32_t kinds[EMERGE_MAX_BELIEFS]; // by belief
    emg_attention_concerns(attention);
    attention->kind_count = 0;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        saliences[i] = salience_of(attention, &beliefs->items[i]);
        uint32_t kind = kinds[i] = find_kind(attention, &saliences[i]);
        // A brain that asks for another body than the one it holds needs the next best too.
        if (attention->concerns.interests.seeks_another &&
            is_held(attention, beliefs->items[i].body)) {
            bests[kind] = kind == attention->kind_count ? UINT32_MAX : bests[kind];
        } else if (kind == attention->kind_count ||
                   comes_before(&saliences[i], &attention->best_of_kind[kind])) {
            attention->kind_count += kind == attention->kind_count;
            attention->best_of_kind[kind] = saliences[i];
            bests[kind] = i;
        }
    }
    attention->least_body = EMERGE_NONE;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_salience *salience = &saliences[i];
        promote(attention, salience, beliefs->items[i].body,
                salience->is_wanted && bests[kinds[i]] == i);
        if (!(spares_the_live && salience->is_live) &&
            (!attention->least_body || comes_before(&attention->least, salience))) {
            attention->least_body = beliefs->items[i].body;
            attention->least = *salience;
        }
    }
    attention->is_surveyed = !spares_the_live;
}

static bool is_full(const emg_attention *attention) {
    return attention->knowledge->beliefs.count == attention->knowledge->beliefs.limit;
}

static bool deserves_belief(emg_attention *attention, const emg_belief *facts) {
    if (!is_full(attention)) {
        return true;
    }
    if (!attention->is_surveyed) {
        survey(attention, false);
    }
    emg_salience salience = salience_of(attention, facts);
    uint32_t kind = find_kind(attention, &salience);
    promote(attention, &salience, facts->body,
            salience.is_wanted && (kind == attention->kind_count ||
                                   outranks(salience, &attention->best_of_kind[kind])));
    return attention->least_body && outranks(salience, &attention->least);
}

// The standing takes the place of the last three bits of the distance.
emg_rank emg_attention_order(emg_attention *attention, const emg_belief *facts, uint32_t item) {
    emg_attention_concerns(attention);
    emg_salience salience = salience_of(attention, facts);
    return (uint64_t)salience.standing << 60 | emg_rank_of(salience.remoteness, 0) >> 35 << 32 |
           item;
}

// Admission.

static bool is_counted(emg_attention *attention, const emg_belief *facts) {
    const emg_interests *interests = &emg_attention_concerns(attention)->interests;
    return (interests->counts_anyone || (facts->tags & interests->counted)) &&
           (interests->counts_memories || emg_belief_is_live(facts));
}

bool emg_attention_heeds(emg_attention *attention, const emg_belief *facts) {
    return deserves_belief(attention, facts) || is_counted(attention, facts);
}

static emg_belief *add_to_tally(emg_attention *attention, const emg_belief *record) {
    return emg_tally_add(&attention->knowledge->beliefs, &attention->learner, record,
                         attention->concerns.interests.counts_memories);
}

static void drop_least(emg_attention *attention) {
    emg_beliefs *beliefs = &attention->knowledge->beliefs;
    emg_belief *least = emg_beliefs_find(beliefs, attention->least_body);
    if (is_counted(attention, least)) {
        add_to_tally(attention, least);
    }
    emg_beliefs_forget(beliefs, &attention->learner, least);
}

static emg_belief blank_record(const emg_attention *attention, emerge_id body) {
    return (emg_belief){
        .body = body, .perceived_at = attention->learner.now, .team = EMERGE_UNKNOWN_TEAM};
}

// The host has yet to hear that a body of the tally is in sight, so sight must catch it anew.
static emg_belief *form_belief(emg_attention *attention, emerge_id body) {
    emg_beliefs *beliefs = &attention->knowledge->beliefs;
    const emg_belief *tallied = emg_tally_find(beliefs, body);
    emg_belief record = tallied ? *tallied : blank_record(attention, body);
    record.in_view &= (uint8_t)~EMERGE_SENSE_SIGHT;
    record.marks = 0;
    emg_tally_erase(beliefs, body);
    if (is_full(attention)) {
        drop_least(attention);
    }
    attention->is_surveyed = false;
    return emg_beliefs_add(beliefs, &attention->learner, &record);
}

// What is in view is known better than by any news of it.
static emg_belief combine(const emg_belief *facts, const emg_belief *tallied) {
    emg_belief known =
        emg_belief_is_live(tallied) && !emg_belief_is_live(facts) ? *tallied : *facts;
    known.hostile = facts->hostile || tallied->hostile;
    return known;
}

emg_belief *emg_attention_admit(emg_attention *attention, const emg_belief *facts) {
    emg_beliefs *beliefs = &attention->knowledge->beliefs;
    emg_belief *record = emg_beliefs_find(beliefs, facts->body);
    if (record) {
        attention->is_surveyed = false;
        return record;
    }
    record = emg_tally_find(beliefs, facts->body);
    emg_belief known = record ? combine(facts, record) : *facts;
    if (deserves_belief(attention, &known)) {
        return form_belief(attention, facts->body);
    }
    if (record || !is_counted(attention, &known)) {
        return record;
    }
    known = blank_record(attention, facts->body);
    return add_to_tally(attention, &known);
}

emg_belief *emg_attention_insist(emg_attention *attention, const emg_belief *facts) {
    emg_belief *belief = emg_beliefs_find(&attention->knowledge->beliefs, facts->body);
    if (belief) {
        return belief;
    }
    if (deserves_belief(attention, facts)) {
        return form_belief(attention, facts->body);
    }
    survey(attention, true);
    return attention->least_body ? form_belief(attention, facts->body) : NULL;
}
