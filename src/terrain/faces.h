// The sides of the built-in level's walls, merged and sorted by place. Derived, and not saved.
#ifndef EMG_TERRAIN_FACES_H
#define EMG_TERRAIN_FACES_H

#include "base/buckets.h"
#include "terrain/grid.h"

// Seen from its open side, a face runs counter-clockwise from a to b. It stops the rays of an eye
// from `low`, the height of the cell before it, up to `high`, that of its own.
typedef struct emg_faces {
    emg_buckets buckets;
    float *storage; // the arrays below, each with room for a vector load at its last item
    float *ax;
    float *ay;
    float *bx;
    float *by;
    float *low;
    float *high;
    float *ends;     // the same again, face by face in eight floats each
    uint8_t *walled; // a bit for each cell: unlike the heights, these stay in the cache
    float reach;     // no face extends further from its middle
    float lowest_wall;
    uint64_t grid_hash;
} emg_faces;

void emg_faces_free(emg_faces *faces, emg_memory *memory);
// Rebuilds the faces if the level has changed. False if memory ran out.
bool emg_faces_update(emg_faces *faces, emg_memory *memory, const emg_grid *grid);

// The height of the cell under a point.
static inline float emg_faces_height_at(const emg_faces *faces, const emg_grid *grid,
                                        emg_vec3 point) {
    uint32_t column = (uint32_t)emg_grid_cell(grid, point.x - grid->origin.x);
    uint32_t row = (uint32_t)emg_grid_cell(grid, point.y - grid->origin.y);
    if (column >= grid->columns || row >= grid->rows) {
        return EMERGE_FULL_WALL;
    }
    uint32_t cell = row * grid->columns + column;
    return faces->walled[cell / 8] >> cell % 8 & 1 ? grid->heights[cell] : 0;
}

#endif
