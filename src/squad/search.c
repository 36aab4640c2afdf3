#include "squad/search.h"

#include "base/random.h"

#define REVIEW_TIME (EMG_SECOND / 4) // in which each place is looked at once
#define REFILL 0.04F                 // of what a place lacks beside its neighbours, in a second
#define SEPARATION 8.0F              // metres between searchers' places, if there is a choice
#define ELSEWHERE 0.01F              // of its worth is left to a place on another search's ground

// The places are dealt into so many shifts, which take turns to be reviewed.
enum {
    SHIFTS = 50,
    RAYS_IN_A_SHIFT = 2 // for each searcher
};

// Clearing.

static float seconds_since_review(const emg_search_party *party) {
    return emg_seconds(party->dt > REVIEW_TIME ? party->dt : REVIEW_TIME);
}

// These are the beats of a tick, on each of which one shift is due.
typedef struct beats {
    int64_t first;
    uint32_t count;
} beats;

static beats beats_of(const emg_search *search, const emg_search_party *party) {
    const emg_time age = party->now - search->since;
    const int64_t end = emg_beats(age, REVIEW_TIME / SHIFTS) + 1;
    const int64_t due = emg_beats_within(party->dt, age, REVIEW_TIME / SHIFTS);
    const int64_t most = end < SHIFTS ? end : SHIFTS;
    const int64_t count = due < most ? due : most;
    return (beats){end - count, count > 0 ? (uint32_t)count : 0};
}

static void refill_places(const emg_search *search, const emg_search_party *party) {
    const beats due = beats_of(search, party);
    const float refill = emg_min(REFILL * seconds_since_review(party), 1);
    for (int64_t beat = due.first; beat < due.first + due.count; beat++) {
        for (uint32_t i = (uint32_t)(beat % SHIFTS); i < search->places.count; i += SHIFTS) {
            emg_search_place *place = &search->places.items[i];
            if (place->is_reached) {
                float lack = emg_occupancy_map_inflow(search, place) - place->likelihood;
                place->likelihood += refill * emg_max(lack, 0);
            }
        }
    }
}

// In a fight foes drop out of view all the time, so a search waits until a member wants it. It then
// catches up, since its front goes by the time of its clue.
void emg_searches_advance(emg_searches *searches, const emg_search_party *party) {
    for (uint32_t i = searches->count; i-- > 0;) {
        if (party->is_fighting && !searches->items[i].is_wanted) {
            continue;
        }
        if (emg_search_spread(&searches->items[i], party)) {
            refill_places(&searches->items[i], party);
        } else {
            emg_searches_end(searches, &searches->items[i]);
        }
    }
}

// Returns the chance that a searcher would have noticed a hider at `ground` since the last review.
static float detection_chance(const emg_search_party *party, const emg_searcher *searcher,
                              emg_vec3 ground, uint32_t *rays) {
    emg_vec3 offset = emg_flat(emg_sub(ground, searcher->eye));
    float distance = emg_length(offset);
    emg_caster caster = {party->terrain, party->lane, searcher->agent};
    if (distance >= searcher->range ||
        emg_dot(offset, searcher->facing) < searcher->least_cosine * distance) {
        return 0;
    }
    ++*rays;
    if (!emg_is_clear(&caster, EMERGE_CHANNEL_SIGHT, searcher->eye,
                      emg_raised(ground, searcher->crouched), EMERGE_NONE)) {
        return 0;
    }
    float gain = seconds_since_review(party) * (4 - 3 * distance / searcher->range);
    return gain >= searcher->notice_time ? 1 : gain / searcher->notice_time;
}

static void clear_place(const emg_search_party *party, emg_search_place *place, uint32_t *rays) {
    for (uint32_t i = 0; i < party->searcher_count; i++) {
        float chance = detection_chance(party, &party->searchers[i], place->position, rays);
        if (chance > 0) {
            float left = place->likelihood * (1 - chance);
            place->likelihood = left < EMG_MIN_LIKELIHOOD ? 0 : left;
        }
    }
}

// Each round starts at another place, so that none is always last when the rays run out. Returns
// how many were cast.
static uint32_t clear_shift(const emg_search *search, const emg_search_party *party, int64_t beat,
                            int64_t budget) {
    const uint32_t shift = (uint32_t)(beat % SHIFTS);
    const uint32_t count = (search->places.count + SHIFTS - 1 - shift) / SHIFTS;
    uint32_t rays = 0;
    for (uint32_t turn = 0; turn < count && rays < budget; turn++) {
        const uint32_t rank = (uint32_t)((beat / SHIFTS + turn) % count);
        emg_search_place *place = &search->places.items[shift + rank * SHIFTS];
        if (place->is_reached && place->likelihood >= EMG_MIN_LIKELIHOOD / 2) {
            clear_place(party, place, &rays);
        }
    }
    return rays;
}

static uint32_t draw_for(int64_t beat) {
    return (uint32_t)(emg_scramble((uint64_t)beat) >> 33);
}

// The searches share a beat's rays, and what one leaves goes to the next. Returns how many were
// cast.
static int64_t clear_beat(const emg_searches *searches, const emg_search_party *party, int64_t beat,
                          int64_t budget) {
    const int64_t pace = (int64_t)party->searcher_count * RAYS_IN_A_SHIFT;
    const int64_t most = pace < budget ? pace : budget;
    const uint32_t first = draw_for(~beat);
    int64_t rays = 0;
    for (uint32_t turn = 0; turn < searches->count; turn++) {
        rays += clear_shift(&searches->items[(first + turn) % searches->count], party, beat,
                            most - rays);
    }
    return rays;
}

// The shift that goes first is drawn afresh, since the same ones may share a tick in every round.
// All keep the beat of the first search.
void emg_searches_clear(const emg_searches *searches, const emg_search_party *party,
                        int64_t budget) {
    const beats due = beats_of(searches->items, party);
    const uint32_t start = draw_for(due.first);
    for (uint32_t turn = 0; turn < due.count; turn++) {
        budget -= clear_beat(searches, party, due.first + (start + turn) % due.count, budget);
    }
}

// Handing out.

// The places round a place count too, since they are seen from it.
static float likelihood_around(const emg_search *search, const emg_search_place *place) {
    float sum = 4 * place->likelihood;
    for (int step = 0; step < EMG_SEARCH_STEPS; step++) {
        sum += place->beside[step] ? search->places.items[place->beside[step] - 1].likelihood : 0;
    }
    return sum;
}

// Ground that is clearly nearer another search's start is left to its members, whose eyes clear it
// for all.
static bool is_nearer_another(const emg_searches *searches, const emg_search *own, emg_vec3 place) {
    for (const emg_search *other = searches->items; other < searches->items + searches->count;
         other++) {
        if (other != own &&
            emg_distance(other->start, place) + SEPARATION < emg_distance(own->start, place)) {
            return true;
        }
    }
    return false;
}

bool emg_search_pick(const emg_searches *searches, const emg_search *search,
                     const emg_place_set *ruled_out, emg_vec3 from, const emg_vec3 *taken,
                     uint32_t taken_count, uint32_t *place) {
    float best = 0;
    for (uint32_t i = 0; i < search->places.count; i++) {
        const emg_search_place *next = &search->places.items[i];
        float score = next->likelihood < EMG_MIN_LIKELIHOOD / 2 || emg_has_place(ruled_out, i)
                          ? 0
                          : likelihood_around(search, next) /
                                (SEPARATION + emg_distance(from, next->position));
        if (score > best && is_nearer_another(searches, search, next->position)) {
            score *= ELSEWHERE;
        }
        for (uint32_t other = 0; other < taken_count && score > best; other++) {
            float room = emg_min(emg_distance(taken[other], next->position) / SEPARATION, 1);
            score *= room * room;
        }
        *place = score > best ? i : *place;
        best = emg_max(best, score);
    }
    return best > 0;
}
