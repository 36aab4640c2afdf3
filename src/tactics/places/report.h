// A report is a watched agent's copy of a finished instance, which says why each candidate lost. It
// is not saved.
#ifndef EMG_TACTICS_PLACES_REPORT_H
#define EMG_TACTICS_PLACES_REPORT_H

#include "base/pen.h"
#include "tactics/tactics.h"

#include <emerge/cover.h>

// Returns an empty report that is now the agent's last, or NULL if memory ran out. A choice of
// cover has one of its own.
emg_query_instance *emg_report_open(emg_tactics *tactics, emg_memory *memory, bool is_of_cover);
// Keeps a copy of an instance as the agent's last, unless memory has run out.
void emg_report_keep(emg_tactics *tactics, emg_memory *memory, const emg_query_instance *instance,
                     bool is_of_cover);

// These two return NULL if there is none. `tactics` may be NULL.
const emg_query_instance *emg_last_report(const emg_tactics *tactics);
const emg_query_instance *emg_cover_report(const emg_tactics *tactics);

emerge_place_term emg_report_term(const emg_query_instance *report, uint32_t candidate,
                                  uint32_t test);
emerge_cover_candidate emg_report_cover(const emg_query_instance *report, uint32_t candidate);

void emg_report_draw(const emg_query_instance *report, emg_pen *pen);

#endif
