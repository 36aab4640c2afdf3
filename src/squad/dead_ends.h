// Dead ends keep a member from being sent to ground that it has found no way to. One failed move
// rules out all that lies behind the same doors, links and impassable ground, as it believes them
// to be. The places stay likely, for a mate who can get there.
#ifndef EMG_SQUAD_DEAD_ENDS_H
#define EMG_SQUAD_DEAD_ENDS_H

#include "squad/squad.h"

// Notes that a member has failed to get to a place. Returns false, and notes nothing, unless
// something that it cannot pass explains that.
bool emg_note_dead_end(const emg_member *member, emg_search *search, uint32_t place);

// Adds the places that a member's dead ends rule out to an empty set.
void emg_rule_out_places(const emg_member *member, emg_search *search, emg_place_set *ruled_out);

#endif
