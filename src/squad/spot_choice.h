// A spot query picks one of the spots that an agent's allies have left free.
#ifndef EMG_SQUAD_SPOT_CHOICE_H
#define EMG_SQUAD_SPOT_CHOICE_H

#include "base/random.h"
#include "squad/hivemind.h"
#include "tactics/reservations.h"

typedef enum emg_spot_preference {
    EMG_SPOT_NEAREST,
    EMG_SPOT_RANDOM,
    EMG_SPOT_NEXT,   // after `previous`, going round; the nearest if there is none
    EMG_SPOT_STALEST // that the hivemind has gone longest without, then the nearest
} emg_spot_preference;

typedef struct emg_spot_query {
    emg_claimant claimant;
    const emg_hivemind *hive; // may be NULL
    uint64_t tags;
    uint64_t without;
    emerge_id except;
    emerge_id previous;
    emg_vec3 near;
    float max_distance; // 0 for no limit
    emg_spot_preference preference;
} emg_spot_query;

// Returns EMERGE_NONE if no spot fits.
emerge_id emg_pick_spot(const emg_reservations *reservations, const emg_spot_query *query,
                        emg_random *random);
// Returns false if the query will find nothing until the spots change, wherever the agent is.
bool emg_any_spot_has_tags(const emg_reservations *reservations, const emg_spot_query *query);

#endif
