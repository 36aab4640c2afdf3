// Lays a search's places over the ground, as far as the target can have got.
#ifndef EMG_SQUAD_OCCUPANCY_MAP_H
#define EMG_SQUAD_OCCUPANCY_MAP_H

#include "squad/search.h"

#define EMG_FAINTEST 0.01F // the likelihood of a place that has not been cleared

// Makes the buckets that find a place by its square. False if memory ran out.
bool emg_occupancy_map_open(emg_search *search, emg_memory *memory);
// Puts a place into its bucket.
void emg_occupancy_map_file(const emg_search *search, uint32_t index);

void emg_occupancy_map_spread(emg_search *search, const emg_search_party *party);

// The likelihood that a place gets from the best of those beside it.
float emg_occupancy_map_inflow(const emg_search *search, const emg_search_place *place);

#endif
