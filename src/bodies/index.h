// The index finds the bodies near a place. It is derived from their poses, and is not saved.
#ifndef EMG_BODIES_INDEX_H
#define EMG_BODIES_INDEX_H

#include "base/buckets.h"
#include "base/ranks.h"
#include "bodies/bodies.h"

// An outline holds all that a ray cone needs of a body, in one cache line. The first eight words
// are for rasterising the body, and the rest for a belief about it.
typedef struct emg_outline {
    float x;
    float y;
    float radius;
    float bottom;
    float top;        // the height of its eyes: a body must show that much to be seen
    float visibility; // 0 if it is hidden from cones
    int32_t tags[2];
    emerge_id id;
    emg_vec3 velocity;
    uint32_t team; // as it appears
    uint64_t unused;
} emg_outline;

enum {
    EMG_OUTLINE_X,
    EMG_OUTLINE_Y,
    EMG_OUTLINE_RADIUS,
    EMG_OUTLINE_BOTTOM,
    EMG_OUTLINE_TOP,
    EMG_OUTLINE_VISIBILITY,
    EMG_OUTLINE_TAGS,
    EMG_OUTLINE_WORDS = 16
};

// The arrays are in the order of the buckets, with room for a vector load at their last item.
typedef struct emg_index {
    emg_buckets buckets;
    emg_outline *outlines; // The arrays share the block that this starts.
    float *x;              // these three again, for culling eight at once
    float *y;
    float *radius;
    uint32_t *bodies; // the index of each one's id
    uint32_t *places; // the inverse of `bodies`
    uint32_t capacity;
    float reach; // the widest radius, but for giants, which every query lists
} emg_index;

void emg_index_free(emg_index *index, emg_memory *memory);
// Returns false if memory ran out.
bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies);

// These two build the index in steps. The second may run in parallel, over ranges of the living
// bodies' places in the sorted order.
bool emg_index_sort(emg_index *index, emg_memory *memory, const emg_bodies *bodies);
void emg_index_describe(emg_index *index, const emg_bodies *bodies, uint32_t first, uint32_t end);

static inline uint64_t emg_outline_tags(const emg_outline *outline) {
    return (uint64_t)(uint32_t)outline->tags[1] << 32 | (uint32_t)outline->tags[0];
}

// An emg_nearby holds the results of a search, and its scratch space.
typedef struct emg_nearby {
    emg_ranks found; // the indices of ids, by the gap along the ground; not yet ordered
    EMG_ARRAY(emg_run) runs;
} emg_nearby;

void emg_nearby_free(emg_nearby *nearby, emg_memory *memory);
// Finds the bodies whose outlines come within `radius` of a point. Returns false if memory ran out.
bool emg_index_find(const emg_index *index, emg_memory *memory, emg_vec3 point, float radius,
                    emg_nearby *nearby);

// Finds the bodies in an area, ordered by their distance. Returns false if memory ran out.
bool emg_index_find_in(const emg_index *index, emg_memory *memory, const emg_bodies *bodies,
                       const emerge_area *area, emg_nearby *nearby);

#endif
