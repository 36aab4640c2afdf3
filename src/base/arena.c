#include "base/arena.h"

#include <string.h>

enum {
    CHUNK_SIZE = 4096
};

struct emg_chunk {
    struct emg_chunk *older;
    uint64_t room[];
};

void emg_arena_free(emg_arena *arena, emg_memory *memory) {
    while (arena->newest) {
        struct emg_chunk *chunk = arena->newest;
        arena->newest = chunk->older;
        emg_free(memory, chunk);
    }
}

void *emg_arena_alloc(emg_arena *arena, emg_memory *memory, size_t size) {
    size = (size + 7) / 8 * 8;
    if (!arena->newest || size > arena->size - arena->used) {
        size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
        struct emg_chunk *chunk = emg_alloc(memory, 1, sizeof *chunk + room);
        if (!chunk) {
            return NULL;
        }
        chunk->older = arena->newest;
        *arena = (emg_arena){chunk, 0, room};
    }
    arena->used += size;
    return (char *)arena->newest->room + arena->used - size;
}

char *emg_arena_text(emg_arena *arena, emg_memory *memory, const char *text, size_t length) {
    char *copy = emg_arena_alloc(arena, memory, length + 1);
    if (copy) {
        memcpy(copy, text, length);
    }
    return copy;
}
