// The rasteriser finds what each ray of a cone meets, without casting any. It draws what is near
// into the cone's bins, with a depth buffer.
//
// Approximations only cull. What decides is a few plain operations in a fixed order, then a minimum
// or an integer sum, which no order changes. So every vector path equals brute force bit for bit.
#ifndef EMG_SENSE_CONE_RASTER_H
#define EMG_SENSE_CONE_RASTER_H

#include "base/cpu.h"
#include "bodies/index.h"
#include "know/affinity.h"
#include "terrain/grid/faces.h"

#include <emerge/cone.h>

// All of a cone's bodies are one batch. With a cache line more, arrays do not share cache sets.
enum {
    EMG_BATCH = EMERGE_MAX_CONE_BODIES + 16
};

// Bins outside the cone have this depth, which is too far behind the eye to meet anything.
#define EMG_OUTSIDE (-1e9F)

// A span is the range of the raster's bins that an item of a batch may touch.
typedef struct emg_spans {
    int32_t first[EMG_BATCH];
    int32_t end[EMG_BATCH];
    uint32_t count;       // of items
    uint32_t padding[15]; // to a whole cache line
} emg_spans;

// The coordinates of faces, like those of bodies, are relative to the eye.
typedef struct emg_face_batch {
    float ax[EMG_BATCH];
    float ay[EMG_BATCH];
    float bx[EMG_BATCH];
    float by[EMG_BATCH];
    float offset[EMG_BATCH];  // of its line
    int32_t table[EMG_BATCH]; // where its axis starts in the compass's `per_metre`
    emg_spans spans;
} emg_face_batch;

typedef struct emg_body_batch {
    float x[EMG_BATCH];
    float y[EMG_BATCH];
    float distance[EMG_BATCH];
    float radius[EMG_BATCH]; // 0 for a body that is not to be seen
    float radius_squared[EMG_BATCH];
    float height[EMG_BATCH]; // the z of its point that is nearest to eye level
    int32_t affinity[EMG_BATCH];
    int32_t score[EMG_BATCH];
    int32_t met[EMG_BATCH]; // not 0 if it holds the eye; once drawn, if any ray met it
    emg_spans spans;
    const uint32_t *places; // in the index
    const emg_outline *outlines;
} emg_body_batch;

static inline const emg_outline *emg_batch_outline(const emg_body_batch *batch, uint32_t item) {
    return &batch->outlines[batch->places[item]];
}

// A view is a cone that has been aimed.
typedef struct emg_view {
    const emg_compass *compass;
    emg_vec3 eye;
    float range;
    uint32_t first; // the compass's bin of the first ray
    uint32_t rays;
    uint32_t sectors; // that it touches
} emg_view;

// The arrays come first, to stay aligned.
typedef struct emg_raster {
    // These are indexed by bin, from the start of the sector of the first ray. They have room for a
    // vector of sectors more.
    float depth[EMG_MAX_BINS + EMG_MOST_LANES * EMG_SECTOR];
    int32_t
        score[EMG_MAX_BINS + EMG_MOST_LANES * EMG_SECTOR]; // twice the sum, plus 1 if any was met
    emg_face_batch faces;
    emg_body_batch bodies;
    emg_view view;
} emg_raster;

// This table lists the vector lanes that are set in each mask of eight bits.
typedef struct emg_set_lanes {
    int16_t lanes[256][8];
    uint8_t count[256];
} emg_set_lanes;

// A rating holds what an agent scores bodies by.
typedef struct emg_rating {
    const emg_affinities *affinities;
    int32_t told[2]; // the halves of the tags that the cone can tell
    float vertical_range;
    uint32_t self; // the agent's own place in the index
} emg_rating;

// The output says where a finished look is stored.
typedef struct emg_look_output {
    emg_heading_memory *headings;
    float scale;
    float *depths; // these two may be NULL
    int16_t *scores;
} emg_look_output;

// A culling asks which items of some runs may touch a cone.
typedef struct emg_culling {
    const emg_view *view;
    const emg_set_lanes *table;
    const emg_run *runs;
    uint32_t count;
    uint32_t *items; // to be filled, and padded with item 0 to whole vectors
} emg_culling;

typedef struct emg_rasteriser {
    uint32_t (*list_runs)(const emg_buckets *buckets, const emg_patch *patch, emg_run *runs);
    // These two return the number of items. Bodies must also be nearer than a squared distance.
    uint32_t (*list_faces)(const emg_culling *culling, const emg_faces *faces, float altitude);
    uint32_t (*list_bodies)(const emg_culling *culling, const emg_index *index, float nearer_than);
    void (*begin)(emg_raster *raster);
    void (*plan_faces)(emg_raster *raster, const emg_faces *faces, const uint32_t *found);
    void (*draw_faces)(emg_raster *raster);
    // Returns true if the affinities are unfinished, because a row that applies counts appraisals.
    bool (*rate_bodies)(emg_raster *raster, const emg_rating *rating);
    void (*plan_bodies)(emg_raster *raster);
    void (*draw_bodies)(emg_raster *raster);
    void (*finish)(const emg_raster *raster, const emg_look_output *output);
} emg_rasteriser;

emg_rasteriser emg_rasteriser_scalar(void);
emg_rasteriser emg_rasteriser_128(void);
emg_rasteriser emg_rasteriser_avx2(void);
emg_rasteriser emg_rasteriser_avx512(void);

static inline uint32_t emg_wrap(uint32_t index, uint32_t count) {
    return index >= count ? index - count : index;
}

#endif
