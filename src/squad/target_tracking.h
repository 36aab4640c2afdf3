// Target tracking turns a squad's reports into its list of targets and its alert level.
#ifndef EMG_SQUAD_TARGET_TRACKING_H
#define EMG_SQUAD_TARGET_TRACKING_H

#include "squad/squad.h"

// Returns whether a report is of a foe that was seen or has dealt a blow.
bool emg_is_contact(const emg_hivemind *hive, const emg_report *report);
// Returns whether the report is worth telling by radio: it is the newest contact with a target, or
// the first word that one is harmless.
bool emg_track_report(const emg_squad *squad, const emg_report *report);
// Renews a target's contact if a member has it in view, and returns whether one has.
bool emg_is_seen(const emg_squad *squad, emg_target *target);
// Loses the targets that have been unseen too long, and lets the alert run down.
void emg_update_tracking(const emg_squad *squad, emg_time dt);
// `clue` says where to search, and since when. It may be NULL.
void emg_set_alert(const emg_squad *squad, uint32_t alert, const emg_belief *clue);
void emg_forget_target(const emg_squad *squad, emerge_id body);

#endif
