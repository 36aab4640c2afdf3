// A member tells its mates of a marking as of anything else: after `share_delay`, and as far as
// `share_range`. They learn the tags, and nothing of where the body is.
#ifndef EMG_SQUAD_SHARED_MARKS_H
#define EMG_SQUAD_SHARED_MARKS_H

#include "squad/squad.h"

// Returns false if there is no room.
bool emg_send_marking(emg_hivemind *hive, emg_memory *memory, const emg_self *sender,
                      const emg_marking *marking, emg_time now);
// Returns whether any has arrived.
bool emg_deliver_markings(const emg_squad *squad);

#endif
