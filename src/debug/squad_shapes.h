// These shapes show who is after which target, and which squads tell each other.
#ifndef EMG_DEBUG_SQUAD_SHAPES_H
#define EMG_DEBUG_SQUAD_SHAPES_H

#include "world/world.h"

void emg_draw_squads(const emerge_world *world, emg_records *shapes);

#endif
