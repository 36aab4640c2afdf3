// The sides of the built-in level's walls, merged and sorted by place. Derived, and not saved.
#ifndef EMG_TERRAIN_FACES_H
#define EMG_TERRAIN_FACES_H

#include "base/buckets.h"
#include "terrain/grid.h"

// Seen from its open side, a face runs counter-clockwise from a to b. It stops the rays of an eye
// from `low`, the height of the cell before it, up to `high`, that of its own.
typedef struct emg_faces {
    emg_buckets buckets;
    // These three share one block, and each has room for a vector load at its last face.
    float *ends; // four to a face: ax, ay, bx, by
    float *low;
    float *high;
    uint8_t *walled; // a bit for each cell: unlike the heights, these stay in the cache
    float reach;     // no face extends further from its middle
    float lowest_wall;
    uint64_t grid_hash;
} emg_faces;

void emg_faces_free(emg_faces *faces, emg_memory *memory);
// Rebuilds the faces if the level has changed. False if memory ran out.
bool emg_faces_update(emg_faces *faces, emg_memory *memory, const emg_grid *grid);

#define EMG_NO_CELL UINT32_MAX

// The cell under a point, for emg_faces_height(), which it starts fetching for.
static inline uint32_t emg_faces_find_cell(const emg_faces *faces, const emg_grid *grid,
                                           emg_vec3 point) {
    float column = (point.x - grid->origin.x) / grid->cell_size;
    float row = (point.y - grid->origin.y) / grid->cell_size;
    if (column < 0 || row < 0 || column >= (float)grid->columns || row >= (float)grid->rows) {
        return EMG_NO_CELL;
    }
    uint32_t cell = (uint32_t)row * grid->columns + (uint32_t)column;
    emg_prefetch(faces->walled + cell / 8, 1);
    return cell;
}

static inline float emg_faces_height(const emg_faces *faces, const emg_grid *grid, uint32_t cell) {
    if (cell == EMG_NO_CELL) {
        return EMERGE_FULL_WALL;
    }
    return faces->walled[cell / 8] >> cell % 8 & 1 ? grid->heights[cell] : 0;
}

#endif
