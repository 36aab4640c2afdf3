#include "squad/search.h"

#define REVIEW_TIME 0.25F // seconds in which each place is looked at once
#define REFILL 0.01F      // of what a place lacks beside its neighbours, at each review
#define SEPARATION 8.0F   // metres between searchers' places, if there is a choice

// Clearing.

// Returns the chance that a searcher would have noticed a hider at `ground` since the last review.
static float detection_chance(const emg_search_party *party, const emg_searcher *searcher,
                              emg_vec3 ground) {
    emg_vec3 offset = emg_flat(emg_sub(ground, searcher->eye));
    float distance = emg_length(offset);
    emg_caster caster = {party->terrain, party->lane, searcher->agent};
    if (distance >= searcher->range ||
        emg_dot(offset, searcher->facing) < searcher->least_cosine * distance ||
        !emg_is_clear(&caster, EMERGE_CHANNEL_SIGHT, searcher->eye,
                      emg_raised(ground, searcher->crouched), EMERGE_NONE)) {
        return 0;
    }
    float gain = REVIEW_TIME * (4 - 3 * distance / searcher->range);
    return gain >= searcher->notice_time ? 1 : gain / searcher->notice_time;
}

static void review(const emg_search *search, const emg_search_party *party,
                   emg_search_place *place) {
    place->likelihood +=
        REFILL * emg_max(emg_occupancy_map_inflow(search, place) - place->likelihood, 0);
    for (uint32_t i = 0; i < party->searcher_count && place->likelihood >= EMG_MIN_LIKELIHOOD / 2;
         i++) {
        float chance = detection_chance(party, &party->searchers[i], place->position);
        place->likelihood *= 1 - chance;
        place->likelihood =
            chance > 0 && place->likelihood < EMG_MIN_LIKELIHOOD ? 0 : place->likelihood;
    }
}

void emg_search_advance(emg_search *search, const emg_search_party *party) {

    emg_search_spread(search, party);
    uint32_t count = search->places.count;
    uint32_t due = (uint32_t)ceilf((float)count * emg_min(emg_seconds(party->dt) / REVIEW_TIME, 1));
    for (; due > 0; due--) {
        search->cursor = (search->cursor + 1) % count;
        if (search->places.items[search->cursor].is_reached) {
            review(search, party, &search->places.items[search->cursor]);
        }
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
