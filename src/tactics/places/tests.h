// This is the table of the kinds of test. Each has a measure: a function that gives one number for
// a candidate, or infinity if the candidate cannot be measured, which rejects it. NaN is a fault,
// which ends the instance.
#ifndef EMG_TACTICS_PLACES_TESTS_H
#define EMG_TACTICS_PLACES_TESTS_H

#include "tactics/places/probes.h"

// Tests run in this order.
typedef enum emg_expense {
    EMG_ARITHMETIC,
    EMG_UNBOUNDED, // Nothing bounds its score, so every candidate gets this test too.
    EMG_DEFERRED,  // From here on, only those get it who could still win.
    EMG_RAYS,      // From here on, a candidate counts toward `max_tests`.
    EMG_PATH
} emg_expense;

typedef struct emg_test_type {
    const char *name;
    emg_measure *measure;
    emg_expense expense;
    bool casts_rays;
} emg_test_type;

extern const emg_test_type emg_test_types[EMG_TEST_KINDS];

static inline emg_expense emg_expense_of(const emg_place_test *test) {
    return test->kind == EMG_TEST_EXPRESSION && test->weight != 0
               ? EMG_UNBOUNDED
               : emg_test_types[test->kind].expense;
}

// Among spots, a cover point fits only a query that asks for tags.
static inline bool emg_spot_fits(const emg_spot *spot, const emg_query *filter) {
    return (spot->height == 0 || filter->tags) &&
           emg_tags_fit(spot->tags, filter->tags, filter->without);
}

// Puts a test after all that are no dearer. There must be room.
void emg_add_test(emg_place_query *query, emg_place_test test);

// Returns a test that a candidate passes if its measure is 1.
static inline emg_place_test emg_demand(emg_test_kind kind) {
    emg_place_test test = emg_test_of(kind);
    test.min = 1;
    return test;
}

// Returns a test that adds its measure from a place, times a weight, to the score.
static inline emg_place_test emg_weigh(emg_test_kind kind, emg_vec3 place, float weight) {
    emg_place_test test = emg_test_of(kind);
    test.place = place;
    test.weight = weight;
    return test;
}

#endif
