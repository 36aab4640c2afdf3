// These functions keep an array of records in the order of the handles with which they start.
#ifndef EMG_BASE_BY_HANDLE_H
#define EMG_BASE_BY_HANDLE_H

#include "base/stream.h"

#include <string.h>

static inline emerge_id emg_handle_at(const void *items, size_t item_size, uint32_t index) {
    emerge_id handle;
    memcpy(&handle, (const char *)items + index * item_size, sizeof handle);
    return handle;
}

// Returns where the first record of a handle is, or where it would go.
#define EMG_PLACE_BY_HANDLE(array, handle)                                                         \
    emg_place_by_handle((array)->items, sizeof *(array)->items, (array)->count, handle)
static inline uint32_t emg_place_by_handle(const void *items, size_t item_size, uint32_t count,
                                           emerge_id handle) {
    uint32_t first = 0;
    for (uint32_t end = count; first < end;) {
        uint32_t middle = (first + end) / 2;
        if (emg_handle_at(items, item_size, middle) < handle) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return first;
}

// Opens a gap for a record of a handle, in an array that has room, and gives its address.
#define EMG_INSERT_BY_HANDLE(array, handle)                                                        \
    emg_insert_by_handle((array)->items, sizeof *(array)->items, &(array)->count, handle)
void *emg_insert_by_handle(void *items, size_t item_size, uint32_t *count, emerge_id handle);

// Call this once the records have been transferred. A load checks their order, or restores it if
// the handles have been translated.
#define EMG_STREAM_ORDER(stream, array, may_repeat)                                                \
    emg_stream_order(stream, (array)->items, sizeof *(array)->items, (array)->count, may_repeat)
void emg_stream_order(emg_stream *stream, void *items, size_t item_size, uint32_t count,
                      bool may_repeat);

#endif
