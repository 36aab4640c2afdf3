// What neighbours leave of the velocities that an agent could take.
//
// Those who pass in the open each do half, by reciprocal velocity obstacles (ORCA: van den Berg and
// others). That alone jams in a doorway, so one who is held up insists, and those with less right
// of way back off. They insist in turn, in its name, on those behind them. A throng at a narrow
// door still locks, so those who stay held up squeeze past each other.
#ifndef EMG_ACT_AVOIDANCE_H
#define EMG_ACT_AVOIDANCE_H

#include "act/following.h"
#include "act/half_planes.h"

// A passing is foreseen this many seconds ahead.
#define EMG_FORESIGHT 1.2F
// A gap to a body or a wall may be used up in this many seconds, or a tick if that is longer.
#define EMG_CLOSING_TIME 0.1F

// The right of way goes to whoever has been held up for longest, so that each gets its turn.
uint64_t emg_right_of_way(emg_time waiting_since, emerge_id agent);

// The insisting neighbour with the greatest right above `right` that `wanted` would hinder, or
// NULL.
const emg_neighbour *emg_find_pusher(const emg_knowledge *knowledge, uint64_t priority,
                                     emg_vec3 wanted);
// What one who makes way for a pusher can claim from others.
uint64_t emg_borrowed_right(const emg_neighbour *pusher);

// Standing still always meets this one. Two who both keep to it do not touch, taking their radii
// times `girth`.
emg_half_plane emg_keep_apart(const emg_self *self, const emg_neighbour *other, float radius_scale,
                              float seconds);

// Backs out of the space that one who insists needs round it.
emg_half_plane emg_leave_room(const emg_self *self, const emg_neighbour *other, float radius_scale);
// Does `share` of what it takes to miss another, who goes at `velocity`, for `seconds`.
emg_half_plane emg_steer_clear(const emg_self *self, const emg_neighbour *other, emg_vec3 velocity,
                               float share, float seconds);

// The stride's velocity, or one round the other side if it would wedge the agent between a wall and
// a neighbour who will not make way.
emg_vec3 emg_skirt(const emg_mover *mover, const emg_neighbour *other, emg_stride stride);

#endif
