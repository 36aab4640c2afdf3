// Faces are the sides of the built-in level's walls, merged and sorted by place for ray cones to
// rasterise. They are derived, and not saved.
#ifndef EMG_TERRAIN_GRID_FACES_H
#define EMG_TERRAIN_GRID_FACES_H

#include "base/buckets.h"
#include "terrain/grid/grid.h"

// Seen from its open side, a face runs counter-clockwise from a to b. It stops the rays of an eye
// from `low`, the height of the cell before it, up to `high`, that of its own.
typedef struct emg_faces {
    emg_buckets buckets;
    // These three share one block, and each has room for a vector load at its last face.
    float *ends; // four to a face: ax, ay, bx, by
    float *low;
    float *high;
    float reach; // no face extends further from its middle
    float lowest_wall;
    uint64_t grid_hash;
} emg_faces;

void emg_faces_free(emg_faces *faces, emg_memory *memory);
// Rebuilds the faces if the level has changed. Returns false if memory ran out.
bool emg_faces_update(emg_faces *faces, emg_memory *memory, const emg_grid *grid);

#endif
