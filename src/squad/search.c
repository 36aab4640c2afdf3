#include "squad/search.h"

#include "squad/occupancy_map.h"

#include <emerge/hivemind.h>

#define REVIEW_TIME 0.25F // seconds in which each place is looked at once
#define REFILL 0.01F      // of what a place lacks beside its neighbours, at each review
#define ELBOW_ROOM 8.0F   // metres between searchers' places, if there is a choice

void emg_search_free(emg_search *search, emg_memory *memory) {
    emg_free(memory, search->places.items);
    emg_free(memory, search->buckets);
}

static void transfer_place(emg_search_place *place, uint32_t count, emg_stream *stream) {
    emg_stream_vec3(stream, &place->position);
    emg_stream_float(stream, &place->distance);
    emg_stream_float(stream, &place->likelihood);
    emg_stream_i16(stream, &place->column);
    emg_stream_i16(stream, &place->row);
    emg_stream_bool(stream, &place->is_reached);
    bool valid = emg_in_bounds(place->position) && place->likelihood >= 0 && place->likelihood <= 1;
    for (int link = 0; link < EMG_SEARCH_LINKS; link++) {
        emg_stream_u16(stream, &place->links[link]);
        valid &= place->links[link] <= count;
    }
    emg_stream_check(stream, valid, "place of a search");
}

void emg_search_transfer(emg_search *search, emg_stream *stream) {
    emg_stream_u32(stream, &search->number);
    emg_stream_bool(stream, &search->is_on);
    if (!search->is_on) {
        return;
    }
    emg_stream_u32(stream, &search->cursor);
    emg_stream_time(stream, &search->since);
    emg_stream_vec3(stream, &search->start);
    emg_stream_vec3(stream, &search->heading);
    emg_stream_vec3(stream, &search->anchor);
    emg_stream_float(stream, &search->spacing);
    emg_stream_check(stream,
                     emg_in_bounds(search->start) && emg_in_bounds(search->anchor) &&
                         emg_length(search->heading) < 1.01F && search->spacing >= 0.25F &&
                         search->spacing <= 100,
                     "search");
    EMG_STREAM_ARRAY(stream, &search->places, EMERGE_MAX_SEARCH_PLACES);
    for (uint32_t i = 0; i < search->places.count; i++) {
        transfer_place(&search->places.items[i], search->places.count, stream);
        if (emg_stream_loading(stream) &&
            emg_stream_allocated(stream, emg_occupancy_map_open(search, stream->memory))) {
            emg_occupancy_map_file(search, i);
        }
    }
}

void emg_search_shift(emg_search *search, emg_vec3 origin) {
    search->start = emg_shifted(search->start, origin);
    search->anchor = emg_shifted(search->anchor, origin);
    for (uint32_t i = 0; i < search->places.count; i++) {
        search->places.items[i].position = emg_shifted(search->places.items[i].position, origin);
    }
}

void emg_search_draw(const emg_search *search, const emg_pen *pen) {
    for (uint32_t i = 0; i < search->places.count; i++) {
        const emg_search_place *place = &search->places.items[i];
        if (place->likelihood > 0) {
            emg_draw_circle(pen, place->position, search->spacing / 4,
                            emg_faded(0xff922bff, sqrtf(place->likelihood)));
        }
    }
}

void emg_search_end(emg_search *search) {
    if (search->places.count > 0) {
        memset(search->buckets, 0, EMG_SEARCH_BUCKETS * sizeof *search->buckets);
    }
    search->places.count = 0;
    search->cursor = 0;
    search->is_on = false;
}

void emg_search_begin(emg_search *search, emg_vec3 start, emg_vec3 velocity, emg_time since,
                      float spacing) {
    emg_search_end(search);
    search->number++;
    search->since = since;
    search->start = start;
    search->anchor = start;
    search->heading = emg_limit(emg_flat(velocity), 1);
    search->spacing = spacing;
    search->is_on = true;
}

// Clearing.

// The chance that a hider there would have been noticed since the last review.
static float scrutiny(const emg_search_party *party, const emg_searcher *searcher,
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
    for (uint32_t i = 0; i < party->searcher_count && place->likelihood >= EMG_FAINTEST / 2; i++) {
        float chance = scrutiny(party, &party->searchers[i], place->position);
        place->likelihood *= 1 - chance;
        place->likelihood = chance > 0 && place->likelihood < EMG_FAINTEST ? 0 : place->likelihood;
    }
}

void emg_search_advance(emg_search *search, const emg_search_party *party) {

    emg_occupancy_map_spread(search, party);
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

// What lies round a place is seen from it too.
static float promise_of(const emg_search *search, const emg_search_place *place) {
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
        float score =
            next->likelihood < EMG_FAINTEST / 2
                ? 0
                : promise_of(search, next) / (ELBOW_ROOM + emg_distance(from, next->position));
        for (uint32_t other = 0; other < taken_count && score > best; other++) {
            float room = emg_min(emg_distance(taken[other], next->position) / ELBOW_ROOM, 1);
            score *= room * room;
        }
        *place = score > best ? i : *place;
        best = emg_max(best, score);
    }
    return best > 0;
}
