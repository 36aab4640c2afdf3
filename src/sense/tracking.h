// The two ways in which a hivemind may know of a target without seeing it. Both are unfair by
// design.
#ifndef EMG_SENSE_TRACKING_H
#define EMG_SENSE_TRACKING_H

#include "sense/eyes.h"
#include "terrain/cover.h"

// Whether the eyes have a line to the cover that a body is using.
bool emg_sees_cover_of(const emg_eyes *eyes, const emg_spots *spots, const emg_body *body);

// Brings what is known of a body's place and motion up to date.
void emg_reveal(emg_belief *belief, const emg_body *body, uint32_t source, emg_time now);

#endif
