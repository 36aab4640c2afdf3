// The declared nodes and the compiled trees. Set-up, not state.
#ifndef EMG_DECIDE_LIBRARY_H
#define EMG_DECIDE_LIBRARY_H

#include "base/id.h"
#include "know/vocabulary.h"

typedef struct emg_library {
emg_memory *memory;
emg_names *names;
emg_error *error;
const emg_vocabulary *vocabulary;
} emg_library;

// The world zeroes the library and sets those four fields first. It is freed even if this fails.
emerge_status emg_library_init(emg_library *library);
void emg_library_free(emg_library *library);
// Refuses a handle that names no tree.
emerge_status emg_library_check_tree(const emg_library *library, emerge_id tree);

#endif
