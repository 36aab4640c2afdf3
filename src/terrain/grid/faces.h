// Faces are the sides of the built-in level's walls, merged and sorted by place for ray cones to
// rasterise. They are derived, and not saved.
#ifndef EMG_TERRAIN_GRID_FACES_H
#define EMG_TERRAIN_GRID_FACES_H

#include "base/buckets.h"
#include "terrain/grid/grid.h"

// Seen from its open side, a face runs counter-clockwise from a to b. It stops the rays of an eye
// from `low`, the height of the cell before it, up to `high`, that of its own.
//
// Vacancies lie among the faces, so that adding one moves only a few others. No eye is near them.
typedef struct emg_faces {
    emg_buckets buckets;
    // These three share one block, and each has room for a vector load at its last face.
    float *ends; // four to a face: ax, ay, bx, by
    float *low;
    float *high;
    uint32_t *edges; // the number of the edge at which each face begins
    uint32_t capacity;
    float reach; // no face extends further from its middle
    float lowest_wall;
    uint32_t lowest_count; // of the faces that are so low
    uint64_t grid_hash;
} emg_faces;

void emg_faces_free(emg_faces *faces, emg_memory *memory);
// Mends the faces where the level has been edited, or else rebuilds them. Returns false if memory
// ran out.
bool emg_faces_update(emg_faces *faces, emg_memory *memory, const emg_grid *grid);

#endif
