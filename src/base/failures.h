// An agent remembers what its nodes have just asked in vain. A node that asks the same again fails
// at once, so it does not interrupt the branch that ran in its place.
//
// While the node goes on asking, its request is made again now and then in the background. The node
// goes on failing until one of those is granted, and then finds it ready.
#ifndef EMG_BASE_FAILURES_H
#define EMG_BASE_FAILURES_H

#include "base/requests.h"

enum {
    EMG_MAX_FAILURES = 8 // for one agent
};

// A question holds what the answer depends on, as far as the asker knows.
typedef struct emg_question {
    const emg_request_type *type;
    emg_owner owner;
    uint64_t terms; // a hash of all but the two places
    emg_vec3 from;
    emg_vec3 about;
    bool must_be_tried; // No request can answer it, so it is never asked in the background.
} emg_question;

typedef enum emg_advice {
    EMG_GO_AHEAD,
    EMG_FAIL_AT_ONCE,
    EMG_ASK_IN_BACKGROUND // and fail; the caller makes the request, and sets its `is_kept`
} emg_advice;

// Failures stand in the agent's list of requests, which saves and shifts them.
extern const emg_request_type emg_failure_request;

// A failure for which there is no room is not remembered.
void emg_failures_add(emg_requests *requests, emg_memory *memory, const emg_question *question,
                      emg_time now);
bool emg_failures_has(const emg_requests *requests, const emg_request_type *type, emg_owner owner);
bool emg_failures_has_any(const emg_requests *requests, const emg_request_type *type);
// Returns whether there is such a failure, and it is not yet time to ask again.
bool emg_failures_is_fresh(const emg_requests *requests, const emg_request_type *type,
                           emg_owner owner, emg_time now);
// Returns whether an owner from `lowest` to `highest` has met a failure in this tick of the brain.
bool emg_failures_were_met(const emg_requests *requests, emg_owner lowest, emg_owner highest);

// `would_interrupt` says that the node cannot wait for an answer without halting another.
emg_advice emg_failures_consult(emg_requests *requests, const emg_question *question,
                                bool would_interrupt, emg_time now);

// Ends a tick of the brain. What no node has asked in it is given up, and its failure lapses.
void emg_failures_age(emg_requests *requests, emg_time now);
// Gives up all that was asked in the background, for a brain that cannot take the answers.
void emg_failures_pause(emg_requests *requests);
// Notes that any answer may have changed.
void emg_failures_outdate(emg_requests *requests);

#endif
