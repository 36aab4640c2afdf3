// Crossing takes a route over links and through doors, by the host's actions. It runs as routes are
// reviewed.
#ifndef EMG_ACT_CROSSING_H
#define EMG_ACT_CROSSING_H

#include "act/door_openers.h"

// Call this before the agent decides. It marks the ticket with which the host is opening a door.
void emg_mark_door_ticket(emg_actor *actor);
// Returns the marked ticket, even if it has since been halted, or NULL.
emg_ticket *emg_door_ticket(const emg_actor *actor);

// Hands the route over at a link or a door, and takes it back when the host has finished.
void emg_review_crossing(const emg_mover *mover, emg_door_openers *openers);
// If a move was halted at a door in this tick, and the new path leads through that door too, the
// new move takes over the ticket. The host then hears of no halt.
void emg_resume_opening(const emg_mover *mover);

#endif
