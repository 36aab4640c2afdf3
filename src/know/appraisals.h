// Appraisals remember how the host has rated individual bodies for one agent. A zeroed list is
// valid and empty.
#ifndef EMG_KNOW_APPRAISALS_H
#define EMG_KNOW_APPRAISALS_H

#include "base/events.h"
#include "base/stream.h"

#include <emerge/heading.h>

typedef struct emg_appraisal {
    emerge_id body;
    emg_time seen_at;
    float value;
    bool rated; // else the host has yet to be asked, in this tick
} emg_appraisal;

typedef EMG_ARRAY(emg_appraisal) emg_appraisals;

void emg_appraisals_transfer(emg_appraisals *appraisals, emg_stream *stream);

emg_appraisal *emg_appraisals_find(const emg_appraisals *appraisals, emerge_id body);
// Returns 0 for a body that has not been rated.
float emg_appraisal_of(const emg_appraisals *appraisals, emerge_id body);

// Lists a new body to be rated, unless the list is full of bodies that are seen now. Returns false
// if memory ran out.
bool emg_appraisals_add(emg_appraisals *appraisals, emg_memory *memory, emerge_id body,
                        emg_time now);

// Asks the host to rate the bodies that have no rating yet.
void emg_appraisals_ask(emg_appraisals *appraisals, emerge_id agent,
                        const emerge_appraiser *appraiser, emerge_world *world, emg_events *events);

#endif
