// Many small blocks that are freed together. All zero is an empty arena.
#ifndef EMG_BASE_ARENA_H
#define EMG_BASE_ARENA_H

#include "base/memory.h"

typedef struct emg_arena {
    struct emg_chunk *newest;
    size_t used;
    size_t size;
} emg_arena;

void emg_arena_free(emg_arena *arena, emg_memory *memory);
// Zeroed, or NULL.
void *emg_arena_alloc(emg_arena *arena, emg_memory *memory, size_t size);
// A terminated copy of `length` bytes, or NULL.
char *emg_arena_text(emg_arena *arena, emg_memory *memory, const char *text, size_t length);

#endif
