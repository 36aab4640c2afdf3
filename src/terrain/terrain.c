#include "terrain/terrain.h"

bool emg_terrain_is_thread_safe(const emg_terrain *terrain) {
(void)terrain;
return true;
}
