#include "squad/searches.h"

#include "base/assert.h"

void emg_searches_free(emg_searches *searches, emg_memory *memory) {
    for (uint32_t i = 0; i < EMERGE_MAX_SEARCHES; i++) {
        emg_search_free(&searches->items[i], memory);
    }
}

// Format 1 has one search at most, and does not say whom it is for.
void emg_searches_transfer(emg_searches *searches, emg_stream *stream) {
    emg_stream_u32(stream, &searches->begun);
    if (stream->version == 1) {
        bool is_on = false;
        emg_stream_bool(stream, &is_on);
        searches->count = is_on;
    } else {
        emg_stream_count(stream, &searches->count, EMERGE_MAX_SEARCHES);
    }
    for (uint32_t i = 0; i < searches->count; i++) {
        emg_search *search = &searches->items[i];
        EMG_STREAM_SINCE(stream, 2, u32, &search->number, searches->begun);
        EMG_STREAM_SINCE(stream, 2, u64, &search->body, EMERGE_NONE);
        EMG_STREAM_SINCE(stream, 2, bool, &search->is_wanted, true);
        emg_stream_check(stream, emg_search_for(searches, search->body) == search, "search");
        emg_search_transfer(search, stream);
    }
}

void emg_searches_shift(emg_searches *searches, emg_vec3 origin) {
    for (uint32_t i = 0; i < searches->count; i++) {
        emg_search_shift(&searches->items[i], origin);
    }
}

emg_search *emg_search_for(const emg_searches *searches, emerge_id body) {
    for (uint32_t i = 0; i < searches->count; i++) {
        if (searches->items[i].body == body) {
            return (emg_search *)&searches->items[i];
        }
    }
    return NULL;
}

emg_search *emg_search_numbered(const emg_searches *searches, uint32_t number) {
    for (uint32_t i = 0; i < searches->count; i++) {
        if (searches->items[i].number == number) {
            return (emg_search *)&searches->items[i];
        }
    }
    return NULL;
}

emg_search *emg_searches_renew(emg_searches *searches, emerge_id body) {
    emg_search *search = emg_search_for(searches, body);
    EMG_ASSERT(search || searches->count < EMERGE_MAX_SEARCHES);
    search = search ? search : &searches->items[searches->count++];
    search->body = body;
    search->number = ++searches->begun;
    search->is_wanted = false;
    return search;
}

void emg_searches_end(emg_searches *searches, emg_search *search) {
    if (!search) {
        return;
    }
    emg_search_empty(search);
    const emg_search spare = *search;
    emg_remove(searches->items, &searches->count, (uint32_t)(search - searches->items),
               sizeof *search);
    searches->items[searches->count] = spare;
}
