// These functions keep one agent's claims, on spots and on permits alike: `type` says which. Nodes
// ask while they decide, and are answered in the settle phase.
#ifndef EMG_TACTICS_CLAIMS_H
#define EMG_TACTICS_CLAIMS_H

#include "tactics/requests.h"

#include <emerge/spot.h>

void emg_claim_transfer(void *request, emg_stream *stream);

// Returns the owner's one claim, which is made anew unless it is for this spot. It returns NULL if
// the agent has EMERGE_MAX_CLAIMS already, or memory ran out.
emg_claim *emg_claims_ask(emg_requests *requests, emg_memory *memory, const emg_request_type *type,
                          emg_owner owner, emerge_id spot, emg_time now);
// Returns the first claim that holds a spot, or NULL.
const emg_claim *emg_claims_held(const emg_requests *requests, const emg_request_type *type,
                                 emerge_id spot);

static inline bool emg_claim_is_held(const emg_claim *claim) {
    return claim->request.state == EMG_ANSWERED && !claim->is_given_up;
}

#endif
