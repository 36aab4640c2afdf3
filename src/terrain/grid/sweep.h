// The sweep is the broad phase of rays on the grid. It finds the walls that they may cross, with
// one load for each line of cells that a ray passes.
//
// It only culls, and takes a ray to be thicker than any rounding could make it. A ray's lines are
// the level's rows, or its columns if it is steep. Rays go in batches, a few lines at a time, so
// that hardly a branch depends on one of them.
#ifndef EMG_TERRAIN_GRID_SWEEP_H
#define EMG_TERRAIN_GRID_SWEEP_H

#include "terrain/grid/grid.h"

#include <emerge/raycast.h>

enum {
    EMG_SWEEP_RAYS = 64,
    EMG_SWEEP_LINES = 8
};

// A leg is a few successive lines of one ray, with the run of bits that the ray may touch on each.
typedef struct emg_leg {
    int32_t first[EMG_SWEEP_LINES]; // from the start of the bitmap
    int32_t extra[EMG_SWEEP_LINES]; // how many more
    uint32_t candidates;            // a bit for each run that may have a wall
    uint32_t ray;
} emg_leg;

typedef struct emg_sweep {
    const emg_bitmap *maps[2];

    // These are indexed by ray.
    int32_t column[EMG_SWEEP_RAYS]; // of its start, at most one outside the level
    int32_t row[EMG_SWEEP_RAYS];
    int32_t is_steep[EMG_SWEEP_RAYS];
    int32_t line[EMG_SWEEP_RAYS];     // the first
    int32_t step[EMG_SWEEP_RAYS];     // to the next: 1 or -1
    float line_start[EMG_SWEEP_RAYS]; // these two are the same in bits
    float stride[EMG_SWEEP_RAYS];
    float last_line[EMG_SWEEP_RAYS]; // counted from the first
    // These are indexed by ray, and measured in bits along a line.
    float slope[EMG_SWEEP_RAYS];  // how far it goes from line to line
    float middle[EMG_SWEEP_RAYS]; // where it would cross the middle of the first, if it had no ends
    float reach[EMG_SWEEP_RAYS];  // how far to each side of that it would touch the line
    float least[EMG_SWEEP_RAYS];  // its ends
    float most[EMG_SWEEP_RAYS];

    float lines_done;
    uint32_t active_count;
    uint32_t active[EMG_SWEEP_RAYS]; // the rays that have lines left
    emg_leg legs[EMG_SWEEP_RAYS];    // the next leg of each active ray
} emg_sweep;

// To sweep, call `open`, then `probe` and emg_sweep_advance() while any rays are active.
typedef struct emg_sweeper {
    void (*open)(emg_sweep *sweep, const emg_grid *grid, const emerge_ray *rays, uint32_t count);
    void (*probe)(emg_sweep *sweep); // fills in the legs
} emg_sweeper;

const emg_sweeper *emg_sweeper_scalar(void);
const emg_sweeper *emg_sweeper_128(void);
const emg_sweeper *emg_sweeper_avx2(void);

static inline void emg_sweep_stop(emg_sweep *sweep, uint32_t ray) {
    sweep->last_line[ray] = 0;
}

static inline void emg_sweep_advance(emg_sweep *sweep) {
    uint32_t kept = 0;
    sweep->lines_done += EMG_SWEEP_LINES;
    for (uint32_t i = 0; i < sweep->active_count; i++) {
        sweep->active[kept] = sweep->legs[i].ray;
        kept += sweep->last_line[sweep->legs[i].ray] >= sweep->lines_done;
    }
    sweep->active_count = kept;
}

static inline const emg_bitmap *emg_sweep_map(const emg_sweep *sweep, uint32_t ray) {
    return sweep->maps[sweep->is_steep[ray]];
}

#endif
