// An intent tells the host what an agent wants its body to do.
#ifndef EMG_ACT_INTENT_H
#define EMG_ACT_INTENT_H

#include "act/actor.h"
#include "tactics/requests.h"
#include "tactics/tactics.h"

#include <emerge/intent.h>

// Writes all of an intent but `user_data`, in place: copying a record that was just filled field by
// field would stall. `tactics` may be NULL.
void emg_write_intent(const emg_actor *actor, const emg_tactics *tactics,
                      const emg_requests *requests, emerge_id agent, emerge_intent *intent);

void emg_intent_draw(const emerge_intent *intent, const emg_actor *actor, const emg_self *self,
                     const emg_pen *pen);

#endif
