// A request for cover is a position query that the agent's cover policy spells out. It is answered
// in one go, so it can be drafted on another thread.
#ifndef EMG_TACTICS_COVER_QUERY_H
#define EMG_TACTICS_COVER_QUERY_H

#include "tactics/tactician.h"

// A draft is a choice that was made before its turn, and has claimed nothing.
typedef struct emg_cover_draft {
    const emg_cover_query *query; // NULL if no choice was made
    emg_ray_cache *ray_cache;     // that has the rays of the agent's choices, or NULL
    emerge_id cover;              // or none
    int64_t cost;
    uint32_t tests;
    uint32_t rays;
    // So many reservations of spots and of ground had been made by then.
    uint32_t reservations;
    uint32_t ground;
} emg_cover_draft;

// Asks for the rays that the agent's waiting choices may need, or with `counts_only` asks for none.
// Returns for how many candidates.
uint32_t emg_foresee_covers(const emg_tactician *agent, bool counts_only);
// Drafts the first of those choices, on a lane that has no rays or faults yet. Returns its cost.
int64_t emg_draft_cover_choice(const emg_tactician *agent, emg_cover_draft *draft);

#endif
