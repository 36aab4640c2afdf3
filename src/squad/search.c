#include "squad/search.h"

#define REVIEW_TIME (EMG_SECOND / 4) // in which each place is looked at once
#define REFILL 0.04F                 // of what a place lacks beside its neighbours, in a second
#define SEPARATION 8.0F              // metres between searchers' places, if there is a choice

// The places are dealt into so many shifts, which take turns to be reviewed.
enum {
    SHIFTS = 50,
    RAYS_IN_A_SHIFT = 2 // for each searcher
};

// Clearing.

static float seconds_since_review(const emg_search_party *party) {
    return emg_seconds(party->dt > REVIEW_TIME ? party->dt : REVIEW_TIME);
}

// Returns the chance that a searcher would have noticed a hider at `ground` since the last review.
static float detection_chance(const emg_search_party *party, const emg_searcher *searcher,
                              emg_vec3 ground, int64_t *budget) {
    emg_vec3 offset = emg_flat(emg_sub(ground, searcher->eye));
    float distance = emg_length(offset);
    emg_caster caster = {party->terrain, party->lane, searcher->agent};
    if (distance >= searcher->range ||
        emg_dot(offset, searcher->facing) < searcher->least_cosine * distance) {
        return 0;
    }
    --*budget;
    if (!emg_is_clear(&caster, EMERGE_CHANNEL_SIGHT, searcher->eye,
                      emg_raised(ground, searcher->crouched), EMERGE_NONE)) {
        return 0;
    }
    float gain = seconds_since_review(party) * (4 - 3 * distance / searcher->range);
    return gain >= searcher->notice_time ? 1 : gain / searcher->notice_time;
}

static void review(const emg_search *search, const emg_search_party *party, emg_search_place *place,
                   int64_t *budget) {
    const bool may_look = *budget > 0;
    place->likelihood += emg_min(REFILL * seconds_since_review(party), 1) *
                         emg_max(emg_occupancy_map_inflow(search, place) - place->likelihood, 0);
    for (uint32_t i = 0;
         may_look && i < party->searcher_count && place->likelihood >= EMG_MIN_LIKELIHOOD / 2;
         i++) {
        float chance = detection_chance(party, &party->searchers[i], place->position, budget);
        place->likelihood *= 1 - chance;
        place->likelihood =
            chance > 0 && place->likelihood < EMG_MIN_LIKELIHOOD ? 0 : place->likelihood;
    }
}

// Each round starts at another place, so that none is always last when the budget runs out.
static void review_shift(const emg_search *search, const emg_search_party *party, int64_t beat) {
    const uint32_t shift = (uint32_t)(beat % SHIFTS);
    const uint32_t count = (search->places.count + SHIFTS - 1 - shift) / SHIFTS;
    int64_t budget = (int64_t)party->searcher_count * RAYS_IN_A_SHIFT;
    for (uint32_t turn = 0; turn < count; turn++) {
        const uint32_t rank = (uint32_t)((beat / SHIFTS + turn) % count);
        emg_search_place *place = &search->places.items[shift + rank * SHIFTS];
        if (place->is_reached) {
            review(search, party, place, &budget);
        }
    }
}

void emg_search_advance(emg_search *search, const emg_search_party *party) {
    emg_search_spread(search, party);
    const emg_time age = party->now - search->since;
    const int64_t last = emg_beats(age, REVIEW_TIME / SHIFTS);
    const int64_t due = emg_beats_within(party->dt, age, REVIEW_TIME / SHIFTS);
    const int64_t first = last + 1 - (due < SHIFTS ? due : SHIFTS);
    for (int64_t beat = first > 0 ? first : 0; beat <= last; beat++) {
        review_shift(search, party, beat);
    }
}

// Handing out.

// The places round a place count too, since they are seen from it.
static float likelihood_around(const emg_search *search, const emg_search_place *place) {
    float sum = 4 * place->likelihood;
    for (int link = 0; link < EMG_SEARCH_LINKS; link++) {
        sum += place->links[link] ? search->places.items[place->links[link] - 1].likelihood : 0;
    }
    return sum;
}

bool emg_search_pick(const emg_search *search, emg_vec3 from, const emg_vec3 *taken,
                     uint32_t taken_count, uint32_t *place) {
    float best = 0;
    for (uint32_t i = 0; i < search->places.count; i++) {
        const emg_search_place *next = &search->places.items[i];
        float score = next->likelihood < EMG_MIN_LIKELIHOOD / 2
                          ? 0
                          : likelihood_around(search, next) /
                                (SEPARATION + emg_distance(from, next->position));
        for (uint32_t other = 0; other < taken_count && score > best; other++) {
            float room = emg_min(emg_distance(taken[other], next->position) / SEPARATION, 1);
            score *= room * room;
        }
        *place = score > best ? i : *place;
        best = emg_max(best, score);
    }
    return best > 0;
}
