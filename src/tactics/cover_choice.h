// The chooser answers an agent's query for cover, and claims what it finds.
//
// Cheap tests filter all cover in range, and give each the best score that it could have. Rays and
// a path then go to the highest scores first, until none that is left could beat the best so far.
#ifndef EMG_TACTICS_COVER_CHOICE_H
#define EMG_TACTICS_COVER_CHOICE_H

#include "base/ranks.h"
#include "tactics/reservations.h"
#include "tactics/tactician.h"

// The chooser holds only scratch space, so it is not saved.
typedef struct emg_cover_chooser {
    emg_near_covers nearby;
    EMG_ARRAY(emerge_cover_candidate) candidates; // by spot, and valid for those nearby
    emg_ranks contenders;
    emg_pathfinder finder;
    uint64_t path_nodes; // of the choice that is being made
    uint32_t tests;      // in this tick
} emg_cover_chooser;

void emg_cover_chooser_free(emg_cover_chooser *chooser, emg_memory *memory);

#endif
