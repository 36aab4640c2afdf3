// The cone casts no rays. It draws what is near into its bins, with a depth buffer.
//
// Approximations only cull. What decides is a few plain operations in a fixed order, then a minimum
// or an integer sum, which no order changes. So every vector path equals brute force bit for bit.
#ifndef EMG_SENSE_RASTER_H
#define EMG_SENSE_RASTER_H

#include "bodies/index.h"
#include "know/heading.h"
#include "terrain/faces.h"

enum {
    EMG_BATCH = 64
};

// Bins outside the cone have this depth, which nothing is nearer than.
#define EMG_OUTSIDE (-1.0F)

// Faces or bodies to be drawn, relative to the eye.
typedef struct emg_batch {
    float x[EMG_BATCH]; // a body's centre, or a face's start
    float y[EMG_BATCH];
    float end_x[EMG_BATCH];
    float end_y[EMG_BATCH];
    float radius[EMG_BATCH];
    int32_t affinity[EMG_BATCH];
    uint32_t met[EMG_BATCH]; // not 0 once drawn, if any ray met the body
    uint32_t count;
} emg_batch;

typedef struct emg_raster {
    const emg_compass *compass;
    emg_vec3 eye;
    float range;
    uint32_t first; // bin
    uint32_t rays;
    uint32_t sectors; // that the cone touches
    // By bin. Between looks, all are EMG_OUTSIDE and 0.
    float depth[EMG_MAX_BINS];
    int32_t score[EMG_MAX_BINS]; // twice the sum, plus 1 if a body was met
    emg_batch batch;
    int32_t strokes[EMG_BATCH * EMG_MAX_SECTORS + 8]; // each an item and a sector to draw it in
} emg_raster;

// Where a finished look goes.
typedef struct emg_exposure {
    emg_heading_memory *headings;
    float scale;
    float *depths; // these two may be NULL
    int16_t *scores;
} emg_exposure;

// The finders list those items of the runs that may touch the cone, and return their number.
// `found` has room for all, and 8 more.
typedef struct emg_rasteriser {
    void (*begin)(emg_raster *raster);
    uint32_t (*find_faces)(const emg_raster *raster, const emg_faces *faces, float altitude,
                           const emg_run *runs, uint32_t run_count, uint32_t *found);
    void (*draw_faces)(emg_raster *raster);
    uint32_t (*find_bodies)(const emg_raster *raster, const emg_index *index, const emg_run *runs,
                            uint32_t run_count, uint32_t *found);
    void (*draw_bodies)(emg_raster *raster);
    void (*finish)(emg_raster *raster, const emg_exposure *exposure);
} emg_rasteriser;

const emg_rasteriser *emg_rasteriser_scalar(void);
// These two are the scalar one where the processor is not an x86.
const emg_rasteriser *emg_rasteriser_sse2(void);
const emg_rasteriser *emg_rasteriser_avx2(void);

static inline uint32_t emg_wrap(uint32_t index, uint32_t count) {
    return index >= count ? index - count : index;
}

#endif
