// These functions answer a position query with as few dear tests as it can.
//
// Cheap tests rate every candidate, and give it the best score that it could still have. The one
// with the highest then gets its next dear test, again and again, until the highest has had them
// all. No other could beat that one, so the answer is that of testing every candidate.
#ifndef EMG_TACTICS_PLACES_EVALUATION_H
#define EMG_TACTICS_PLACES_EVALUATION_H

#include "tactics/places/run.h"

enum {
    EMG_MOST_FORESEEN = 20 // candidates of an instance, whose rays are cast ahead at first
};

// An instance that has tested many candidates in vain looks further ahead.
static inline uint32_t emg_most_foreseen(const emg_query_instance *instance) {
    return EMG_MOST_FORESEEN + emg_at_most(instance->tested, 3 * EMG_MOST_FORESEEN);
}

void emg_chooser_free(emg_chooser *chooser, emg_memory *memory);

void emg_open_run(emg_place_run *run, const emg_tactician *agent, const emg_place_query *query);

// Works until the instance has reached a stage, or the run has done so much work. After a fault,
// such as a lack of memory, it finishes with no winner.
void emg_evaluate_until(emg_place_run *run, emg_query_instance *instance, emg_query_stage stage,
                        uint64_t work);

// Returns the winner of a finished instance, or NULL.
const emerge_place_candidate *emg_winner_of(const emg_query_instance *instance);

// Asks for the rays that the next tests of an instance may need, and changes nothing. Returns for
// how many candidates.
uint32_t emg_foresee_instance(emg_place_run *run, emg_query_instance *instance);
// Returns that number alone.
uint32_t emg_count_foreseen(const emg_query_instance *instance);

// Answers a query among spots whose tests are all arithmetic. It needs no memory, but adds each
// candidate to `report` unless that is NULL. The verdict is none if nothing passes. Of two with one
// score, the first spot wins.
emerge_place_candidate emg_choose_at_once(emg_place_run *run, emg_query_instance *report);

#endif
