// A line of fire is clear if a shot from where an agent stands would meet no wall and no friend.
#ifndef EMG_TACTICS_LINE_OF_FIRE_H
#define EMG_TACTICS_LINE_OF_FIRE_H

#include "tactics/tactician.h"

// Returns where the head of someone at `place` would be, taking him to be as tall as the agent.
emg_vec3 emg_head_over(const emg_self *self, emg_vec3 place);
emg_vec3 emg_muzzle_at(const emg_tactician *agent, emg_vec3 place, uint32_t stance);

// Starts or renews the request for a body, or for a place if `target` is none. It returns NULL if
// memory ran out.
const emg_line_of_fire *emg_watch_line_of_fire(emg_requests *requests, emg_memory *memory,
                                               emerge_id target, emg_vec3 aim, emg_time until);

// Ends the requests that have lapsed or lost their target, and asks again those that are due.
void emg_renew_lines_of_fire(emg_requests *requests, const emg_knowledge *knowledge, emg_time now);

#endif
