#include "squad/occupancy_map.h"

#define FALLOFF 0.04F   // of the likelihood, for each metre
#define MOMENTUM 0.025F // less of that along the target's heading, and more against it

void emg_search_free(emg_search *search, emg_memory *memory) {
    emg_free(memory, search->places.items);
    emg_free(memory, search->dead_ends.items);
    emg_free(memory, search->buckets);
}

uint16_t *emg_search_bucket(const emg_search *search, int32_t column, int32_t row) {
    return &search->buckets[((uint32_t)row & 31) << 5 | ((uint32_t)column & 31)];
}

bool emg_occupancy_map_open(emg_search *search, emg_memory *memory) {
    if (!search->buckets) {
        search->buckets = emg_alloc(memory, EMG_SEARCH_BUCKETS, sizeof *search->buckets);
    }
    return search->buckets != NULL;
}

void emg_occupancy_map_insert(const emg_search *search, uint32_t index) {
    emg_search_place *place = &search->places.items[index];
    uint16_t *first = emg_search_bucket(search, place->column, place->row);
    place->next = *first;
    *first = (uint16_t)(index + 1);
}

static void transfer_place(emg_search_place *place, uint32_t count, emg_stream *stream) {
    emg_stream_vec3(stream, &place->position);
    emg_stream_float(stream, &place->distance);
    emg_stream_float(stream, &place->likelihood);
    emg_stream_i16(stream, &place->column);
    emg_stream_i16(stream, &place->row);
    emg_stream_bool(stream, &place->is_reached);
    bool valid = emg_in_bounds(place->position) && place->likelihood >= 0 && place->likelihood <= 1;
    for (int side = 0; side < EMG_SEARCH_STEPS; side++) {
        emg_stream_u16(stream, &place->beside[side]);
        valid &= place->beside[side] <= count;
    }
    EMG_STREAM_SINCE(stream, 2, u64, &place->link, EMERGE_NONE);
    EMG_STREAM_SINCE(stream, 2, u16, &place->across, 0);
    emg_stream_check(stream, valid && place->across <= count, "place of a search");
}

static void transfer_dead_ends(emg_search *search, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, &search->dead_ends, EMG_MAX_DEAD_ENDS);
    for (uint32_t i = 0; i < search->dead_ends.count; i++) {
        emg_dead_end *end = &search->dead_ends.items[i];
        emg_stream_u64(stream, &end->agent);
        emg_stream_time(stream, &end->found_at);
        emg_stream_u32(stream, &end->place);
        emg_stream_check(stream, end->place < search->places.count, "dead end of a search");
    }
}

void emg_search_transfer(emg_search *search, emg_stream *stream) {
    if (stream->version == 1) {
        emg_stream_u32(stream, &(uint32_t){0}); // It says which place was reviewed last.
    }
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
            emg_occupancy_map_insert(search, i);
        }
    }
    if (stream->version >= 2) {
        transfer_dead_ends(search, stream);
    }
}

void emg_search_shift(emg_search *search, emg_vec3 origin) {
    search->start = emg_shifted(search->start, origin);
    search->anchor = emg_shifted(search->anchor, origin);
    for (uint32_t i = 0; i < search->places.count; i++) {
        search->places.items[i].position = emg_shifted(search->places.items[i].position, origin);
    }
}

void emg_search_draw(const emg_search *search, uint32_t color, const emg_pen *pen) {
    for (uint32_t i = 0; i < search->places.count; i++) {
        const emg_search_place *place = &search->places.items[i];
        if (place->likelihood > 0) {
            emg_draw_circle(pen, place->position, search->spacing / 4,
                            emg_faded(color, sqrtf(place->likelihood)));
        }
    }
}

void emg_search_empty(emg_search *search) {
    if (search->places.count > 0) {
        memset(search->buckets, 0, EMG_SEARCH_BUCKETS * sizeof *search->buckets);
    }
    search->places.count = 0;
    search->dead_ends.count = 0;
}

// The newest places are the likeliest to be left.
bool emg_search_is_exhausted(const emg_search *search) {
    for (uint32_t i = search->places.count; i-- > 0;) {
        const emg_search_place *place = &search->places.items[i];
        if (!place->is_reached || place->likelihood >= EMG_MIN_LIKELIHOOD / 2) {
            return false;
        }
    }
    return search->places.count > 0;
}

void emg_search_begin(emg_search *search, emg_vec3 start, emg_vec3 velocity, emg_time since,
                      float spacing) {
    emg_search_empty(search);
    search->since = since;
    search->start = start;
    search->anchor = start;
    search->heading = emg_limit(emg_flat(velocity), 1);
    search->spacing = spacing;
}

float emg_occupancy_map_inflow(const emg_search *search, const emg_search_place *place) {
    float best = 0;
    for (int side = 0; side <= EMG_SEARCH_STEPS; side++) {
        const uint32_t number = emg_way_into(place, side);
        if (number) {
            const emg_search_place *other = &search->places.items[number - 1];
            emg_vec3 step = emg_sub(place->position, other->position);
            float loss = FALLOFF * emg_length(step) - MOMENTUM * emg_dot(step, search->heading);
            best = emg_max(best, other->likelihood / (1 + loss));
        }
    }
    return best;
}
