// One agent opens a door, and those who know of that wait. Allies are told. Anyone else must
// perceive the opener, or a door would give away who is behind it.
#ifndef EMG_ACT_DOOR_OPENERS_H
#define EMG_ACT_DOOR_OPENERS_H

#include "act/mover.h"

typedef struct emg_door_opener {
    emerge_id door;
    const emg_self *self;
} emg_door_opener;

// This is scratch space, which is filled anew in each tick.
typedef struct emg_door_openers {
    EMG_ARRAY(emg_door_opener) list;
    const emg_attitudes *teams;
} emg_door_openers;

void emg_add_door_opener(emg_door_openers *openers, const emg_mover *mover, emerge_id door);
// Returns whether the agent knows that somebody else is opening a door.
bool emg_is_being_opened(const emg_door_openers *openers, const emg_knowledge *knowledge,
                         emerge_id door);

#endif
