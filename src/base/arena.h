// An arena hands out many small blocks that are freed together. A zeroed arena is empty.
#ifndef EMG_BASE_ARENA_H
#define EMG_BASE_ARENA_H

#include "base/memory.h"

typedef struct emg_arena {
    struct emg_chunk *newest;
    size_t used;
    size_t size;
} emg_arena;

void emg_arena_free(emg_arena *arena, emg_memory *memory);
// Returns a zeroed block, or NULL if memory ran out.
void *emg_arena_alloc(emg_arena *arena, emg_memory *memory, size_t size);
// Returns a terminated copy of `length` bytes, or NULL if memory ran out.
char *emg_arena_text(emg_arena *arena, emg_memory *memory, const char *text, size_t length);

#endif
