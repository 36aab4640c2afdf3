// Learning turns what the rays of a look have found into beliefs, awareness and events.
#ifndef EMG_SENSE_SIGHT_LEARNING_H
#define EMG_SENSE_SIGHT_LEARNING_H

#include "sense/eyes.h"
#include "sense/sight/schedule.h"

// A sighting is one body's part in a look.
typedef struct emg_sighting {
    emerge_id body;
    emg_sight_test test;
    float elapsed;  // seconds since the agent last looked for it
    uint8_t regard; // an emg_regard
    bool has_left;  // It was in sight and is lost without a ray. Only the event is left to raise.
    bool is_early;  // It is looked at before its time, which counts only if it shows.
} emg_sighting;

// Records that a body no longer shows, and returns whether it was in sight.
static inline bool emg_hide_from_sight(emg_belief *record) {
    bool was_in_sight = record->in_view & EMERGE_SENSE_SIGHT;
    record->in_view &= (uint8_t)~EMERGE_SENSE_SIGHT;
    record->shows = false;
    return was_in_sight;
}

void emg_learn_by_sight(const emg_eyes *eyes, emg_sight_schedule *schedule,
                        const emg_sighting *sightings, uint32_t count);

#endif
