#include "decide/compile/compiler.h"

#include "base/random.h"

#define MOST_STEPS 400000000
#define MOST_BYTES (96U << 20)

emerge_status emg_compiler_spend(const emg_compiler *compiler, uint64_t steps) {
    emg_revision *revision = compiler->revision;
    revision->steps += steps;
    if (revision->steps > MOST_STEPS ||
        compiler->library->memory->bytes > revision->bytes_before + MOST_BYTES) {
        return EMG_REFUSE_AT_LIMIT(
            compiler,
            "with their subtrees, these trees pass the limit of work and memory for one load");
    }
    return EMERGE_OK;
}

emerge_status emg_compiler_alloc(const emg_compiler *compiler, size_t size, void *block) {
    EMG_TRY(emg_compiler_spend(compiler, 50 + size));
    void *room = emg_arena_alloc(&compiler->tree->arena, compiler->library->memory, size);
    memcpy(block, &room, sizeof room);
    return room ? EMERGE_OK : EMG_NO_MEMORY(compiler->library->error);
}

void emg_compiler_note(const emg_compiler *compiler, uint64_t fact) {
    compiler->tree->fingerprint = emg_hash_add(compiler->tree->fingerprint, fact);
}
