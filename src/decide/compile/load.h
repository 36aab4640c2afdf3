// A load finds the trees in a document, and compiles them along with the loaded trees that link to
// them.
#ifndef EMG_DECIDE_COMPILE_LOAD_H
#define EMG_DECIDE_COMPILE_LOAD_H

#include "decide/compile/revision.h"

// This compiles a document into a revision, which must be freed even if this fails.
emerge_status emg_revision_prepare(emg_revision *revision, emg_library *library,
                                   emg_document *document, bool main_is_wanted);

#endif
