// Avoidance keeps agents from walking into each other. Each neighbour rules out a half-plane of the
// velocities that an agent could take.
//
// Agents that pass in the open each do half, by reciprocal velocity obstacles (ORCA: van den Berg
// and others). That alone jams in a doorway, so an agent that is held up insists, and those of
// lower priority yield. They inherit its priority, and insist in turn on those behind them. A crowd
// at a narrow door still locks, so agents that stay held up squeeze past each other.
#ifndef EMG_ACT_AVOIDANCE_H
#define EMG_ACT_AVOIDANCE_H

#include "act/following.h"
#include "act/half_planes.h"

// An agent avoids the collisions that would happen within this many seconds.
#define EMG_TIME_HORIZON 1.2F
// A gap to a body or a wall may be used up in this many seconds, or a tick if that is longer.
#define EMG_CLOSING_TIME 0.1F

// Returns a priority, which is highest for the agent held up longest, so that each gets its turn.
uint64_t emg_right_of_way(emg_time waiting_since, emerge_id agent);

// Returns the insisting neighbour of the highest priority above `priority` that the agent would
// hinder at its preferred velocity, or NULL.
const emg_neighbour *emg_find_yield_target(const emg_knowledge *knowledge, uint64_t priority,
                                           emg_vec3 preferred);
// Returns the priority that an agent has over others while it yields to a neighbour.
uint64_t emg_inherited_priority(const emg_neighbour *yield_to);

// Returns a half-plane that standing still always satisfies. Two agents that both keep to it do not
// touch, taking their radii times `radius_scale`.
emg_half_plane emg_keep_apart(const emg_self *self, const emg_neighbour *other, float radius_scale,
                              float seconds);

// Returns the half-plane that backs the agent out of the space round a neighbour that insists.
emg_half_plane emg_leave_room(const emg_self *self, const emg_neighbour *other, float radius_scale);
// Returns the half-plane in which the agent does `share` of what it takes to miss a neighbour, who
// goes at `velocity`, for `seconds`.
emg_half_plane emg_steer_clear(const emg_self *self, const emg_neighbour *other, emg_vec3 velocity,
                               float share, float seconds);

// Returns the motion's velocity, unless that would wedge the agent between a wall and a neighbour
// who will not make way. It then returns one that passes on the other side.
emg_vec3 emg_pick_passing_side(const emg_mover *mover, const emg_neighbour *other,
                               emg_preferred_motion motion);

#endif
