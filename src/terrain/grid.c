#include "terrain/grid.h"

void emg_grid_free(emg_grid *grid, emg_memory *memory) {
(void)grid;
(void)memory;

}

void emg_grid_transfer(emg_grid *grid, emg_stream *stream) {
(void)grid;
(void)stream;

}

void emg_grid_shift(emg_grid *grid, emg_vec3 origin) {
(void)grid;
(void)origin;

}
