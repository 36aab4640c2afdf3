// One agent's sight: looks at what is near, builds awareness, and says who is seen and lost.
#ifndef EMG_SENSE_SIGHT_H
#define EMG_SENSE_SIGHT_H

#include "sense/eyes.h"
#include "sense/workspace.h"

// All zero is an agent with no sight.
typedef struct emg_sight {
    emerge_sight_desc desc;
    uint32_t serial; // of its handle
    uint32_t done;   // bodies that a look got through before the budget ran out
    emg_time looked_at;
    emg_time due_at;
    bool is_due;
} emg_sight;

// The first rule that a description breaks, or NULL.
const char *emg_validate_sight_desc(const emerge_sight_desc *desc);
void emg_sight_transfer(emg_sight *sight, emg_stream *stream);

// Loses all that is in sight, and counts no time before now toward noticing.
void emg_sight_blink(emg_sight *sight, emg_beliefs *beliefs, const emg_learner *learner);

static inline void emg_sight_fall_due(emg_sight *sight, emg_time now) {
    if (sight->desc.enabled && !sight->is_due) {
        sight->is_due = true;
        sight->due_at = now;
    }
}

// For a sight that is due. It stays due if it needs more than `rays`, and goes on from there.
void emg_sight_look(emg_sight *sight, const emg_observer *observer,
                    const emg_sense_workspace *workspace, const emg_scene *scene, uint32_t rays);

// `sight` is NULL for one that is not looking.
emerge_sight_report emg_sight_explain(const emg_sight *sight, const emg_observer *observer,
                                      const emg_scene *scene, emerge_id body);

#endif
