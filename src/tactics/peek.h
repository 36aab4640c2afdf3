// A peek finds where an agent in cover must stand to fire at a place.
#ifndef EMG_TACTICS_PEEK_H
#define EMG_TACTICS_PEEK_H

#include "tactics/tactician.h"

// Looks for such a place, starting from an offset along the cover, and returns whether there is
// one.
bool emg_find_peek(const emg_tactician *agent, const emg_spot *cover, float offset, emg_vec3 target,
                   emg_vec3 *place);

#endif
