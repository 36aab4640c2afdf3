// Finds the bodies near a place. Derived from the poses, and not saved.
#ifndef EMG_BODIES_INDEX_H
#define EMG_BODIES_INDEX_H

#include "base/buckets.h"
#include "bodies/bodies.h"

// What a sense needs to know of a body before it looks at the body itself.
typedef struct emg_outline {
    uint64_t tags;
    float bottom;
    float top; // the height of its eyes: a body must show that much to be seen
    float visibility;
    uint32_t body : 24; // the index of its id
    uint32_t hidden_from : 8;
} emg_outline;

// The arrays are in the order of the buckets, with room for a vector load at their last item.
typedef struct emg_index {
    emg_buckets buckets;
    EMG_ARRAY(float) x;
    EMG_ARRAY(float) y;
    EMG_ARRAY(float) radius;
    EMG_ARRAY(emg_outline) outlines;
    EMG_ARRAY(uint32_t) cells; // by body; only for building
    float reach;               // the widest radius, but for giants, which every query lists
} emg_index;

void emg_index_free(emg_index *index, emg_memory *memory);
// False if memory ran out.
bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies);

#endif
