#include "base/memory.h"

#include "base/assert.h"

#include <stdlib.h>
#include <string.h>

// Each block starts with its size, which hosts' allocators want back.
enum {
    HEADER_SIZE = 16,
    CACHE_LINE = 64
};

static void *allocate_from_heap(void *context, uint64_t bytes) {
    (void)context;
    return malloc((size_t)bytes);
}

static void release_to_heap(void *context, void *block, uint64_t bytes) {
    (void)context;
    (void)bytes;
    free(block);
}

emerge_allocator emg_default_allocator(void) {
    return (emerge_allocator){sizeof(emerge_allocator), NULL, allocate_from_heap, release_to_heap};
}

void emg_memory_init(emg_memory *memory, const emerge_allocator *allocator) {
    *memory = (emg_memory){.allocator = *allocator};
    emg_lock_init(&memory->lock);
}

void emg_memory_free(emg_memory *memory) {
    emg_lock_free(&memory->lock);
}

void *emg_alloc(emg_memory *memory, size_t count, size_t item_size) {
    if (item_size != 0 && count > (SIZE_MAX - HEADER_SIZE) / item_size) {
        return NULL;
    }
    size_t bytes = count * item_size + HEADER_SIZE;
    if (memory->ceiling && bytes > memory->ceiling - memory->bytes) {
        memory->has_met_ceiling = true;
        return NULL;
    }

    emg_lock_take(&memory->lock);
    char *block = memory->allocator.allocate(memory->allocator.context, bytes);
    memory->allocations++;
    memory->bytes += block ? bytes : 0;
    emg_lock_release(&memory->lock);
    if (!block) {
        return NULL;
    }
    memset(block, 0, bytes);
    memcpy(block, &bytes, sizeof bytes);
    return block + HEADER_SIZE;
}

void emg_free(emg_memory *memory, void *block) {
    if (!block) {
        return;
    }
    char *start = (char *)block - HEADER_SIZE;
    size_t bytes = 0;
    memcpy(&bytes, start, sizeof bytes);
    emg_lock_take(&memory->lock);
    EMG_ASSERT(bytes <= memory->bytes);
    memory->allocator.release(memory->allocator.context, start, bytes);
    memory->bytes -= bytes;
    emg_lock_release(&memory->lock);
}

// The byte before the aligned block says how far into the real one it is.
void *emg_alloc_aligned(emg_memory *memory, size_t size) {
    unsigned char *block = emg_alloc(memory, 1, size + CACHE_LINE);
    if (!block) {
        return NULL;
    }
    size_t offset = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[offset - 1] = (unsigned char)offset;
    return block + offset;
}

void emg_free_aligned(emg_memory *memory, void *block) {
    unsigned char *aligned = block;
    emg_free(memory, aligned ? aligned - aligned[-1] : NULL);
}

bool emg_grow(emg_memory *memory, void *items, uint32_t *capacity, size_t needed,
              size_t item_size) {
    if (needed <= *capacity) {
        return true;
    }
    if (needed > UINT32_MAX / 2) {
        return false;
    }
    size_t roomy = (size_t)*capacity + *capacity / 2;
    size_t new_capacity = needed > roomy ? needed : roomy;
    void *grown = emg_alloc(memory, new_capacity, item_size);
    if (!grown) {
        return false;
    }
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    if (old) {
        memcpy(grown, old, *capacity * item_size);
        emg_free(memory, old);
    }
    memcpy(items, &grown, sizeof grown);
    *capacity = (uint32_t)new_capacity;
    return true;
}

void emg_remove(void *items, uint32_t *count, uint32_t index, size_t item_size) {
    EMG_ASSERT(index < *count);
    char *gap = (char *)items + index * item_size;
    *count -= 1;
    memmove(gap, gap + item_size, (*count - index) * item_size);
}
