// An agent's tactics are its policy for cover, the cover that it has chosen and is in, and its
// running position queries. It has none until it first needs them.
#ifndef EMG_TACTICS_TACTICS_H
#define EMG_TACTICS_TACTICS_H

#include "base/id.h"
#include "tactics/places/query.h"

#include <emerge/cover.h>

typedef struct emg_tactics {
    emerge_cover_policy policy;

    emerge_id cover; // that it is in
    uint8_t hiding_stance;
    bool shows_cover; // its body has been told of it
    emerge_id last_choice;
    emerge_id choice_before;
    emg_time changed_at;

    EMG_ARRAY(emg_query_instance) instances; // places/request.h saves these
    emg_query_instance *reports;             // NULL, or two: see places/report.h
    bool reported_cover_last;
} emg_tactics;

emerge_cover_policy emg_default_cover_policy(void);
// Returns the first rule that a policy breaks, or NULL.
const char *emg_validate_cover_policy(const emerge_cover_policy *policy);

// Returns the tactics, which it makes if they are NULL. Returns NULL if memory ran out.
emg_tactics *emg_tactics_open(emg_tactics **tactics, emg_memory *memory);

// These three also accept tactics that are NULL.
void emg_tactics_free(emg_tactics *tactics, emg_memory *memory);
void emg_tactics_shift(emg_tactics *tactics, emg_vec3 origin);
void emg_tactics_transfer(emg_tactics **tactics, emg_stream *stream);

#endif
