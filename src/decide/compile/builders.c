#include "decide/compile/builders.h"

void emg_builders_free(emg_builders *builders, emg_memory *memory) {
    for (uint32_t i = 0; i < builders->pool.ids.count; i++) {
        emg_document_release(builders->documents.items[i], memory);
    }
    emg_free(memory, (void *)builders->documents.items);
    emg_pool_free(&builders->pool, memory);
}

emerge_status emg_builders_add(emg_builders *builders, emg_memory *memory, emg_error *error,
                               emerge_id *id) {
    EMG_TRY(emg_pool_reserve(&builders->pool, memory, 1, error));
    bool has_room = EMG_RESERVE(memory, &builders->documents, builders->pool.ids.count + 1);
    emg_document *document = has_room ? emg_document_create(memory) : NULL;
    if (!document) {
        return EMG_NO_MEMORY(error);
    }
    *id = emg_pool_take(&builders->pool, EMG_KIND_BUILDER);
    builders->documents.items[emg_id_index(*id)] = document;
    return EMERGE_OK;
}

void emg_builders_remove(emg_builders *builders, emg_memory *memory, emerge_id id) {
    emg_document_release(builders->documents.items[emg_id_index(id)], memory);
    builders->documents.items[emg_id_index(id)] = NULL;
    emg_pool_release(&builders->pool, id);
}
