// An emg_records fills a caller's array. It counts all the records, and writes those that fit.
#ifndef EMG_BASE_RECORDS_H
#define EMG_BASE_RECORDS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct emg_records {
    void *items;
    uint32_t element_size;
    uint32_t capacity;
    uint32_t count;
} emg_records;

// `size` is a constant, so the usual copy of a whole record needs no call.
static inline void emg_copy_record(void *to, const void *from, size_t size, size_t callers_size) {
    if (callers_size < size) {
        memcpy(to, from, callers_size);
    } else {
        memcpy(to, from, size);
    }
}

// A caller built against an older header gets the start of each record.
static inline void emg_records_add(emg_records *records, const void *record, size_t size) {
    if (records->count < records->capacity) {
        char *slot = (char *)records->items + (size_t)records->count * records->element_size;
        emg_copy_record(slot, record, size, records->element_size);
    }
    records->count++;
}

#endif
