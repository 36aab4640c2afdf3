// What one agent has reserved. Nodes ask while they decide, and are answered in the settle phase.
#ifndef EMG_TACTICS_CLAIMS_H
#define EMG_TACTICS_CLAIMS_H

#include "base/stream.h"

#include <emerge/spot.h>

typedef enum emg_claim_state {
    EMG_CLAIM_ASKED,
    EMG_CLAIM_HELD,
    EMG_CLAIM_REFUSED,
    EMG_CLAIM_GIVEN_UP // its scope goes on without it
} emg_claim_state;

typedef struct emg_claim {
    emerge_id spot;
    uint32_t owner; // the node whose scope it is
    uint8_t state;
} emg_claim;

// All zero is valid and empty.
typedef EMG_ARRAY(emg_claim) emg_claims;

void emg_claims_transfer(emg_claims *claims, emg_stream *stream);
// The owner's one claim, made anew unless it is for this spot. NULL if there is no room.
emg_claim *emg_claims_ask(emg_claims *claims, emg_memory *memory, uint32_t owner, emerge_id spot);
emg_claim *emg_claims_find(const emg_claims *claims, uint32_t owner);
// The first claim that holds a spot, or NULL.
const emg_claim *emg_claims_held(const emg_claims *claims, emerge_id spot);
void emg_claims_release(emg_claims *claims, uint32_t owner);
void emg_claims_give_up(emg_claims *claims, emerge_id spot);

#endif
