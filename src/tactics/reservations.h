// The table of reservations says who holds each spot. It is derived from the agents' claims in
// every tick, so a reservation cannot outlive its agent.
#ifndef EMG_TACTICS_RESERVATIONS_H
#define EMG_TACTICS_RESERVATIONS_H

#include "know/attitudes.h"
#include "sense/occupants.h"
#include "tactics/claims.h"
#include "tactics/tactics.h"
#include "terrain/spot_index.h"

typedef struct emg_claimant {
    emerge_id agent;
    uint32_t team;
} emg_claimant;

typedef struct emg_reservation {
    emg_claimant claimant;
    emerge_id spot;
    // A link is an entry plus 1, or 0.
    uint32_t next;           // on the same spot
    uint32_t next_in_bucket; // of the hash table
    // The first entry of a team on a spot speaks for the team.
    uint32_t next_team;
    uint32_t team_count;
} emg_reservation;

typedef struct emg_holders {
    uint32_t first;
    uint32_t first_team;
} emg_holders;

typedef struct emg_ground_claim {
    emg_claimant claimant;
    emg_vec3 position;
} emg_ground_claim;

typedef struct emg_reservations {
    const emg_spots *spots;
    const emg_attitudes *teams;
    emg_spot_index index;           // as the spots were when the tick began
    EMG_ARRAY(emg_holders) holders; // by spot
    EMG_ARRAY(uint32_t) buckets;    // They find an entry by its agent and spot.
    EMG_ARRAY(emg_reservation) entries;
    EMG_ARRAY(emg_ground_claim) ground; // where position queries have answered with no spot
} emg_reservations;

void emg_reservations_free(emg_reservations *reservations, emg_memory *memory);

// Empties the table, and enters the bodies that the host has put in cover. `tactics` is by slot.
// This and the next two return false if memory ran out.
bool emg_reservations_open(emg_reservations *reservations, emg_memory *memory,
                           const struct emg_scene *scene, emg_tactics *const *tactics);
// Enters the claims on spots that one agent holds.
bool emg_reservations_enter(emg_reservations *reservations, emg_memory *memory,
                            emg_claimant claimant, const emg_requests *requests);
// Enters a claimant, whether or not the spot has room.
bool emg_reservations_add(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                          emerge_id spot);

// These two add to `ground`: one place, or all that an agent holds. They return false if memory ran
// out.
bool emg_reserve_ground(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                        emg_vec3 position);
bool emg_enter_ground(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                      const emg_requests *requests);

// Returns whether a spot is in use, and the claimant's allies have left room on it.
bool emg_reservations_has_room(const emg_reservations *reservations, emg_claimant claimant,
                               emerge_id spot);

#endif
