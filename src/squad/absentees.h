// A squad does not learn at once that a mate has fallen. It misses the mate when a report from it
// is overdue, and until then counts it and leaves it what it held.
#ifndef EMG_SQUAD_ABSENTEES_H
#define EMG_SQUAD_ABSENTEES_H

#include "squad/squad.h"

// After this, noting the absence of every member cannot fail.
bool emg_absentees_reserve(emg_hivemind *hive, emg_memory *memory);
// Notes that a member is about to fall silent. It must still hold its claims.
void emg_note_absence(const emg_squad *squad, const emg_member *member);
// Drops the absentee of that handle, if there is one.
void emg_forget_absentee(emg_hivemind *hive, emerge_id agent);
// Drops the absentees whose reports are overdue.
void emg_miss_absentees(const emg_squad *squad);

// Returns how many absentees hold a permit.
uint32_t emg_absent_holders(const emg_hivemind *hive, emg_permit permit);
// Returns whether the squad has stopped counting on a mate that it has yet to miss.
bool emg_has_lapsed(const emg_squad *squad, const emg_absentee *mate);

#endif
