// A revision holds the trees of one load apart from the library until all have compiled, so that a
// failure leaves the library as it was.
#ifndef EMG_DECIDE_COMPILE_REVISION_H
#define EMG_DECIDE_COMPILE_REVISION_H

#include "decide/data/library.h"

typedef struct emg_revision {
    emg_library *library;
    EMG_ARRAY(emg_definition) definitions; // each is a user of its document
    emg_name main;
    uint64_t steps;        // of compiling, so far
    uint64_t bytes_before; // that the world held
} emg_revision;

// This adds a definition, without its compiled tree. A name of 0 means that memory ran out.
emerge_status emg_revision_add(emg_revision *revision, emg_definition definition);
// This returns the revision's definition of a name, or NULL if it has none.
const emg_definition *emg_revision_find(const emg_revision *revision, emg_name name);
// This swaps the new trees with the library's old ones, which the revision then holds.
void emg_revision_commit(emg_revision *revision);
void emg_revision_free(emg_revision *revision);

// This refuses an element that names a tree which neither the revision nor the library has.
emerge_status emg_refuse_unknown_tree(const emg_revision *revision, const emg_element *element,
                                      const char *name);

#endif
