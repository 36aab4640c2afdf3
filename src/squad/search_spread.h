// Spreading lays a search's places over the ground, as far as the target can have got.
#ifndef EMG_SQUAD_SEARCH_SPREAD_H
#define EMG_SQUAD_SEARCH_SPREAD_H

#include "sense/squad_senses.h"
#include "squad/occupancy_map.h"
#include "terrain/navigation.h"

// A party is who searches, and with what, for the length of one tick.
typedef struct emg_search_party {
    const emg_terrain *terrain;
    emg_lane *lane;
    emg_memory *memory;
    const emg_searcher *searchers; // at least one
    uint32_t searcher_count;
    uint32_t search_count; // They share the work of spreading.
    uint32_t most_places;
    float speed;
    bool is_fighting; // Its hivemind tracks a target.
    emg_time now;
    emg_time dt;
} emg_search_party;

// Returns false if there is no ground where the search starts.
bool emg_search_spread(emg_search *search, const emg_search_party *party);

#endif
