// Debug shapes show a world's state as lines and circles. Each part of the state draws itself.
#ifndef EMG_DEBUG_SHAPES_H
#define EMG_DEBUG_SHAPES_H

#include "world/world.h"

// Draws one body, or everything if `body` is EMERGE_NONE, on the layers whose bits are set.
void emg_draw_shapes(emerge_world *world, emerge_id body, uint32_t layers, emg_records *shapes);

#endif
