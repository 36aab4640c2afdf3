// The claims by spot. Derived from the agents' own, so a claim cannot outlive its agent.
#ifndef EMG_TACTICS_RESERVATIONS_H
#define EMG_TACTICS_RESERVATIONS_H

#include "know/attitudes.h"
#include "tactics/claims.h"
#include "terrain/spot_index.h"

typedef struct emg_claimant {
    emerge_id agent;
    uint32_t team;
} emg_claimant;

typedef struct emg_reservation {
    emg_claimant claimant;
    emerge_id spot;
    uint32_t next; // on the same spot, plus 1
} emg_reservation;

typedef struct emg_reservations {
    const emg_spots *spots;
    const emg_attitudes *teams;
    emg_spot_index index;       // as the spots were when the tick began
    EMG_ARRAY(uint32_t) firsts; // by spot: an entry plus 1
    EMG_ARRAY(emg_reservation) entries;
} emg_reservations;

void emg_reservations_free(emg_reservations *reservations, emg_memory *memory);
// Empties it. False if memory ran out.
bool emg_reservations_open(emg_reservations *reservations, emg_memory *memory);
// Enters one agent's claims that are held. False if memory ran out.
bool emg_reservations_enter(emg_reservations *reservations, emg_memory *memory,
                            emg_claimant claimant, const emg_claims *claims);
// Enters a holder, whether or not there is room. False if memory ran out.
bool emg_reservations_add(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                          emerge_id spot);

// Grants or refuses those of an agent's claims on spots that are in a state.
void emg_reservations_judge(emg_reservations *reservations, emg_memory *memory,
                            emg_claimant claimant, emg_claims *claims, emg_claim_state state);

// Whether a spot is in use, and the claimant's allies have left room on it.
bool emg_reservations_has_room(const emg_reservations *reservations, emg_claimant claimant,
                               emerge_id spot);

#endif
