// A detour takes an agent round bodies that stand and will not make way. Velocity obstacles alone
// would lead it into the gap between two of them, or between one and a wall.
//
// A row is a chain of bodies with no room between them. The agent follows its outline and counts
// how far it has turned, as in the Pledge algorithm.
#ifndef EMG_ACT_DETOURS_H
#define EMG_ACT_DETOURS_H

#include "act/following.h"

// Returns the motion's velocity, or one that skirts the bodies in its way. The route keeps to one
// side of them until the agent is past, or a wall shuts that side.
emg_vec3 emg_skirt_bystanders(const emg_mover *mover, emg_preferred_motion motion);

// Returns whether a neighbour is left to the skirt. Its velocity obstacle would choose a side of
// its own, and where the two differ the agent would stand still. One that it overlaps is not, so
// that the agent backs out.
bool emg_is_skirted(const emg_mover *mover, const emg_neighbour *other);

// Plans a path that shuns the nearest bystanders, if the agent feels any.
void emg_plan_round_bystanders(const emg_mover *mover);

#endif
