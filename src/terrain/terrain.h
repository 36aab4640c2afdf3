// Answers rays, from the host's backend or else the grid. Set-up, not state.
#ifndef EMG_TERRAIN_TERRAIN_H
#define EMG_TERRAIN_TERRAIN_H

#include "base/lane.h"
#include "terrain/grid.h"

typedef struct emg_terrain {
const emg_grid *grid; // never NULL
} emg_terrain;

bool emg_terrain_is_thread_safe(const emg_terrain *terrain);

#endif
