// Finds the bodies near a place. Derived from the poses, and not saved.
#ifndef EMG_BODIES_INDEX_H
#define EMG_BODIES_INDEX_H

#include "bodies/bodies.h"

typedef struct emg_index {
int unused;
} emg_index;



void emg_index_free(emg_index *index, emg_memory *memory);
// False if memory ran out.
bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies);

#endif
