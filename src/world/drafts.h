// The drafts are those of the queue that is about to be served. They are not saved.
#ifndef EMG_WORLD_DRAFTS_H
#define EMG_WORLD_DRAFTS_H

#include "act/path_slices.h"
#include "tactics/cover_query.h"
#include "tactics/places/evaluation.h"

typedef struct emg_drafts {
    EMG_ARRAY(uint32_t) slots; // of the agents, in the order of their turns
    uint32_t next;             // the first whose turn has not come
    // These two are in the same order.
    EMG_ARRAY(emg_cover_draft) covers;
    EMG_ARRAY(emg_path_draft) paths;
} emg_drafts;

// Each lane has scratch space of its own. Paths borrow the chooser's pathfinder.
typedef struct emg_lane_scratch {
    emg_ray_cache rays;
    emg_chooser chooser;
} emg_lane_scratch;

// Returns whether the next draft is an agent's, and if so gives its index and moves on.
static inline bool emg_drafts_take(emg_drafts *drafts, uint32_t slot, uint32_t *index) {
    const bool is_own =
        drafts->next < drafts->slots.count && drafts->slots.items[drafts->next] == slot;
    *index = drafts->next;
    drafts->next += is_own;
    return is_own;
}

#endif
