// These are the rules by which an agent stops being in cover.
#ifndef EMG_TACTICS_COVER_USE_H
#define EMG_TACTICS_COVER_USE_H

#include "tactics/tactician.h"

// Takes an agent out of its cover once it no longer holds that, or has gone further than a peek. It
// returns whether the agent's body must now be told the cover in its tactics.
bool emg_review_cover(emg_tactics *tactics, const emg_requests *requests, const emg_self *self,
                      const emg_spots *spots);

// The agent leaves its cover, and gives up its claims on it although their nodes run on.
void emg_leave_cover(emg_tactics *tactics, emg_requests *requests);

#endif
