// One load: the trees that a document defines and those that link to them, compiled aside so that
// a failure leaves the library as it was.
#ifndef EMG_DECIDE_COMPILE_REVISION_H
#define EMG_DECIDE_COMPILE_REVISION_H

#include "decide/library.h"

typedef struct emg_revision {
    emg_library *library;
    EMG_ARRAY(emg_definition) definitions; // each is a user of its document
    emg_name main;
    uint64_t steps;        // of compiling, so far
    uint64_t bytes_before; // that the world held
} emg_revision;

// Free the revision even if this fails.
emerge_status emg_revision_prepare(emg_revision *revision, emg_library *library,
                                   emg_document *document, bool main_is_wanted);
// Swaps the new trees with the library's old ones, which the revision then holds.
void emg_revision_commit(emg_revision *revision);
void emg_revision_free(emg_revision *revision);

// NULL unless the revision has a definition of that name.
const emg_definition *emg_revision_find(const emg_revision *revision, emg_name name);

#endif
