// These are the measures that take rays or a path. sight.c and paths.c have them, and tests.h
// says what a measure is.
#ifndef EMG_TACTICS_PLACES_PROBES_H
#define EMG_TACTICS_PLACES_PROBES_H

#include "tactics/places/run.h"

typedef float emg_measure(emg_place_run *run, const emg_place_test *test,
                          emerge_place_candidate *candidate);

emg_measure emg_measure_seen;
emg_measure emg_measure_hidden;
emg_measure emg_measure_unflanked;
emg_measure emg_measure_line_of_fire;
emg_measure emg_measure_path_cost;
emg_measure emg_measure_path_danger;

// Returns NULL unless the query is among cover, and the candidate's is still in use.
static inline const emg_spot *emg_cover_of(const emg_place_run *run,
                                           const emerge_place_candidate *candidate) {
    return run->query->generator == EMG_AMONG_COVER
               ? emg_cover_in_use(run->agent->spots, candidate->found)
               : NULL;
}

static inline emg_cover_arc emg_arc_of(const emg_place_run *run,
                                       const emerge_place_candidate *candidate) {
    return run->arcs[candidate->found == run->agent->tactics->cover];
}

#endif
