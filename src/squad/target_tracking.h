// Target tracking turns a squad's reports into its list of targets and its alert level.
#ifndef EMG_SQUAD_TARGET_TRACKING_H
#define EMG_SQUAD_TARGET_TRACKING_H

#include "squad/squad.h"

void emg_track_report(const emg_squad *squad, const emg_report *report);
// Renews a target's contact if a member has it in view, and returns whether one has.
bool emg_is_seen(const emg_squad *squad, emg_target *target);
// Loses the targets that have been unseen too long, and lets the alert run down.
void emg_update_tracking(const emg_squad *squad, emg_time dt);
// `position` may be NULL.
void emg_set_alert(const emg_squad *squad, uint32_t alert, const emg_vec3 *position);
void emg_forget_target(const emg_squad *squad, emerge_id body);

#endif
