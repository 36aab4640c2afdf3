// A world allocates through these functions, which count its bytes and grow its arrays. They are
// safe to call from any phase's threads.
#ifndef EMG_BASE_MEMORY_H
#define EMG_BASE_MEMORY_H

#include "base/thread.h"

#include <emerge/world.h>

#include <stddef.h>

typedef struct emg_memory {
    emerge_allocator allocator;
    emg_lock lock;
    uint64_t bytes;
    uint64_t allocations;
    // While it is not 0, an allocation that would take `bytes` past it fails at once.
    uint64_t ceiling;
    bool has_met_ceiling;
} emg_memory;

emerge_allocator emg_default_allocator(void);
void emg_memory_init(emg_memory *memory, const emerge_allocator *allocator);
void emg_memory_free(emg_memory *memory);

// Returns zeroed room for `count` items, or NULL. It is aligned to 16 bytes where malloc() is.
void *emg_alloc(emg_memory *memory, size_t count, size_t item_size);
void emg_free(emg_memory *memory, void *block);
// Returns zeroed room that starts on a cache line, so that no vector in it straddles two, or NULL.
void *emg_alloc_aligned(emg_memory *memory, size_t size);
void emg_free_aligned(emg_memory *memory, void *block);

// Makes room for `needed` items behind the pointer at `items`. New room is zeroed, and a failure
// leaves the array as it was.
bool emg_grow(emg_memory *memory, void *items, uint32_t *capacity, size_t needed, size_t item_size);

#define EMG_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
        uint32_t capacity;                                                                         \
    }

// Gives the end of an array. An empty one may have no block, and C lets not even 0 be added to
// NULL.
#define EMG_END(array) ((array)->count ? (array)->items + (array)->count : (array)->items)

#define EMG_RESERVE(memory, array, needed)                                                         \
    ((size_t)(needed) <= (array)->capacity ||                                                      \
     emg_grow(memory, &(array)->items, &(array)->capacity, needed, sizeof *(array)->items))

// Appends an item for the caller to fill, and gives its address, or NULL if memory ran out.
#define EMG_PUSH(memory, array)                                                                    \
    (EMG_RESERVE(memory, array, (size_t)(array)->count + 1) ? &(array)->items[(array)->count++]    \
                                                            : NULL)

// Removes an item and keeps the order of the others.
#define EMG_REMOVE(array, index)                                                                   \
    emg_remove((array)->items, &(array)->count, index, sizeof *(array)->items)
void emg_remove(void *items, uint32_t *count, uint32_t index, size_t item_size);

// Hints to the processor that a block will soon be used.
static inline void emg_prefetch(const void *block, size_t size) {
#ifdef __GNUC__
    // GCC drops a call to a function that only prefetches, taking it to have no effect.
    __asm__ volatile("");
    // A block of one byte may be NULL, to which C lets not even 0 be added.
    if (size > 0) {
        __builtin_prefetch(block);
    }
    for (size_t offset = 64; offset < size; offset += 64) {
        __builtin_prefetch((const char *)block + offset);
    }
    // A block seldom starts on a cache line, and may then end on one more.
    if (size > 1) {
        __builtin_prefetch((const char *)block + size - 1);
    }
#else
    (void)block;
    (void)size;
#endif
}

#define EMG_COUNT_OF(items) ((uint32_t)(sizeof(items) / sizeof *(items)))

#endif
