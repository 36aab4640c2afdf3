// Finds the bodies near a place. Derived from the poses, and not saved.
#ifndef EMG_BODIES_INDEX_H
#define EMG_BODIES_INDEX_H

#include "base/buckets.h"
#include "bodies/bodies.h"

// All that a cone needs of a body, in the eight words of one vector.
typedef struct emg_outline {
    float x;
    float y;
    float radius;
    float bottom;
    float top;        // the height of its eyes: a body must show that much to be seen
    float visibility; // 0 if it is hidden from cones
    int32_t tags[2];
} emg_outline;

enum {
    EMG_OUTLINE_X,
    EMG_OUTLINE_Y,
    EMG_OUTLINE_RADIUS,
    EMG_OUTLINE_BOTTOM,
    EMG_OUTLINE_TOP,
    EMG_OUTLINE_VISIBILITY,
    EMG_OUTLINE_TAGS
};

// The arrays are in the order of the buckets, with room for a vector load at their last item.
typedef struct emg_index {
    emg_buckets buckets;
    EMG_ARRAY(emg_outline) outlines;
    EMG_ARRAY(uint32_t) bodies; // the index of each one's id
    EMG_ARRAY(uint32_t) places; // the other way round
    float reach;                // the widest radius, but for giants, which every query lists
} emg_index;

void emg_index_free(emg_index *index, emg_memory *memory);
// False if memory ran out.
bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies);

#endif
