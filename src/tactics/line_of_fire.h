// Lines of fire: from where an agent stands, and from where it could peek.
#ifndef EMG_TACTICS_LINE_OF_FIRE_H
#define EMG_TACTICS_LINE_OF_FIRE_H

#include "tactics/tactician.h"

// Where the head of one who stood at `place` would be, taking it to be as tall as the agent.
emg_vec3 emg_head_over(const emg_self *self, emg_vec3 place);

// Finds where to stand to fire at a place, starting from an offset along the cover.
bool emg_find_peek(const emg_tactician *agent, const emg_spot *cover, float offset, emg_vec3 target,
                   emg_vec3 *place);

// Starts or renews the standing query for a body, or for a place if `target` is none.
const emg_line_of_fire *emg_watch_line_of_fire(emg_tactics *tactics, emerge_id target, emg_vec3 aim,
                                               emg_time until);

// Answers those queries. `mates` have told where they are.
void emg_check_lines_of_fire(const emg_tactician *agent, const emg_self *const *mates,
                             uint32_t mate_count);

#endif
