// The built-in level: cells with a wall height. All zero is no level.
#ifndef EMG_TERRAIN_GRID_H
#define EMG_TERRAIN_GRID_H

#include "base/stream.h"

typedef struct emg_grid {
int unused;
} emg_grid;



void emg_grid_free(emg_grid *grid, emg_memory *memory);
void emg_grid_transfer(emg_grid *grid, emg_stream *stream);
void emg_grid_shift(emg_grid *grid, emg_vec3 origin);

#endif
