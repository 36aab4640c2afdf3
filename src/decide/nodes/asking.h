// A node makes its requests through these functions, which spare it from asking again what has just
// failed. base/failures.h has the rules.
#ifndef EMG_DECIDE_NODES_ASKING_H
#define EMG_DECIDE_NODES_ASKING_H

#include "base/failures.h"
#include "decide/data/call.h"

// The question is the node's own, and about the place where its agent stands.
emg_question emg_call_question(const emg_call *call, const emg_request_type *type, uint64_t terms);
emg_advice emg_call_consult(const emg_call *call, const emg_question *question);
// Returns the result of a request, and remembers its question if it has failed.
emg_result emg_call_answer(const emg_call *call, const emg_question *question,
                           const emg_request *request);

// Makes the node's request of a kind, unless the advice is to fail at once. It returns NULL if it
// made none, and fails the call if that was for lack of room.
void *emg_call_request(emg_call *call, const emg_request_type *type, emg_advice advice);

// A node that waited for one answer may then fail on another, or on its child's. It cannot learn
// more without waiting again, so for a while it is held back from interrupting other nodes.
// This returns `result`, and notes such a failure.
emg_result emg_call_pass_on(const emg_call *call, emg_result result);
bool emg_call_is_held_back(const emg_call *call);

// Returns whether a move fails at once, because no way was found for it a moment ago.
bool emg_move_is_in_vain(emg_call *call, emg_move move);
// Renews the node's move, and returns whether it is under way, has arrived or has failed.
emg_result emg_go(emg_call *call, emg_move move);

#endif
