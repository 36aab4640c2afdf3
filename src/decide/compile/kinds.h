// This is the table of the kinds of brain. A new kind fills in an emg_brain_kind, and gets a row
// here.
#ifndef EMG_DECIDE_COMPILE_KINDS_H
#define EMG_DECIDE_COMPILE_KINDS_H

#include "decide/data/brain_kind.h"

// This finds the kind of brain that an element defines, or refuses the element.
emerge_status emg_find_brain_kind(emg_error *error, const emg_element *element,
                                  const emg_brain_kind **kind);

#endif
