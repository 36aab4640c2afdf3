// A compass is a table of the directions of the heading bins. There is one for each number of bins
// in use, and none is saved.
#ifndef EMG_KNOW_HEADING_COMPASS_H
#define EMG_KNOW_HEADING_COMPASS_H

#include "base/maths.h"
#include "base/memory.h"

#include <emerge/agent.h>

// A sector is the bins that one vector holds.
enum {
    EMG_SECTOR = 8,
    EMG_MAX_BINS = EMERGE_MAX_HEADING_BINS,
    EMG_MAX_SECTORS = EMG_MAX_BINS / EMG_SECTOR,
    EMG_COMPASS_ROW = 2 * EMG_MAX_BINS
};

// A bin's direction is that of its middle, so none runs along an axis. The rows go twice
// round, so that a cone can read on past the last bin.
typedef struct emg_compass {
    float x[EMG_COMPASS_ROW];
    float y[EMG_COMPASS_ROW];
    float per_metre[2 * EMG_COMPASS_ROW]; // a row of 1 / |x|, then one of 1 / |y|
    float sector_x[EMG_MAX_SECTORS];
    float sector_y[EMG_MAX_SECTORS];
    emg_vec3 sector_edges[EMG_MAX_SECTORS + 1];
    uint32_t bins;
    uint32_t sectors;
} emg_compass;

typedef struct emg_compasses {
    emg_compass *by_sectors[EMG_MAX_SECTORS + 1];
    uint32_t vector_path; // of the code that reads them
} emg_compasses;

static inline bool emg_heading_bins_valid(uint32_t bins) {
    return bins >= 64 && bins <= EMG_MAX_BINS && bins % EMG_SECTOR == 0;
}

void emg_compasses_free(emg_compasses *compasses, emg_memory *memory);
// Makes the compass for a number of bins, unless it exists. Returns false if memory ran out.
bool emg_compasses_add(emg_compasses *compasses, emg_memory *memory, uint32_t bins);

static inline const emg_compass *emg_compass_of(const emg_compasses *compasses, uint32_t bins) {
    return compasses->by_sectors[bins / EMG_SECTOR];
}

emg_vec3 emg_bin_direction(uint32_t bins, uint32_t bin);
// Returns the first of `count` bins that are centred on a direction.
uint32_t emg_first_bin_around(uint32_t bins, emg_vec3 direction, uint32_t count);

#endif
