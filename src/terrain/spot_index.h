// The spot index finds spots without going through them all. It is derived, and not saved. A zeroed
// index is valid and empty.
#ifndef EMG_TERRAIN_SPOT_INDEX_H
#define EMG_TERRAIN_SPOT_INDEX_H

#include "base/point_index.h"
#include "terrain/spots.h"

// It holds only spots that are in use.
typedef struct emg_spot_index {
    emg_point_index covers;
    emg_point_index pickable; // all but cover with no tags
} emg_spot_index;

void emg_spot_index_free(emg_spot_index *index, emg_memory *memory);
// Rebuilds the index if the spots have changed. Returns false if memory ran out.
bool emg_spot_index_update(emg_spot_index *index, emg_memory *memory, emg_spots *spots);

#endif
