#include "base/by_handle.h"

#include "base/assert.h"

enum {
    LARGEST_RECORD = 128
};

static void *open_gap(void *items, size_t item_size, uint32_t count, uint32_t at) {
    char *place = (char *)items + at * item_size;
    memmove(place + item_size, place, (count - at) * item_size);
    return place;
}

void *emg_insert_by_handle(void *items, size_t item_size, uint32_t *count, emerge_id handle) {
    const uint32_t at = emg_place_by_handle(items, item_size, *count, handle);
    return open_gap(items, item_size, (*count)++, at);
}

// Records of one handle keep their order.
static void sort(void *items, size_t item_size, uint32_t count) {
    char record[LARGEST_RECORD];
    EMG_ASSERT(item_size <= sizeof record);
    for (uint32_t i = 1; i < count; i++) {
        const emerge_id handle = emg_handle_at(items, item_size, i);
        const uint32_t at = emg_place_by_handle(items, item_size, i, handle + 1);
        memcpy(record, (char *)items + i * item_size, item_size);
        memcpy(open_gap(items, item_size, i, at), record, item_size);
    }
}

void emg_stream_order(emg_stream *stream, void *items, size_t item_size, uint32_t count,
                      bool may_repeat) {
    if (stream->translation) {
        sort(items, item_size, count);
    }
    for (uint32_t i = 1; emg_stream_loading(stream) && i < count; i++) {
        const emerge_id before = emg_handle_at(items, item_size, i - 1);
        const emerge_id handle = emg_handle_at(items, item_size, i);
        emg_stream_check(stream, before < handle || (may_repeat && before == handle), "order");
    }
}
