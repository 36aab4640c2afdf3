// A builder is a document that the host is still writing, known to it by a handle. A zeroed set of
// builders is valid and empty.
#ifndef EMG_DECIDE_COMPILE_BUILDERS_H
#define EMG_DECIDE_COMPILE_BUILDERS_H

#include "base/id.h"
#include "decide/data/document.h"

typedef struct emg_builders {
    emg_pool pool;
    EMG_ARRAY(emg_document *) documents; // by the index of the id
} emg_builders;

void emg_builders_free(emg_builders *builders, emg_memory *memory);
emerge_status emg_builders_add(emg_builders *builders, emg_memory *memory, emg_error *error,
                               emerge_id *id);
void emg_builders_remove(emg_builders *builders, emg_memory *memory, emerge_id id);

static inline emg_document *emg_builders_find(const emg_builders *builders, emerge_id id) {
    return emg_pool_has(&builders->pool, id) ? builders->documents.items[emg_id_index(id)] : NULL;
}

#endif
