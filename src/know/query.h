// A query asks which of the bodies that an agent believes in fit a description.
#ifndef EMG_KNOW_QUERY_H
#define EMG_KNOW_QUERY_H

#include "know/knowledge.h"
#include "terrain/spots.h"

// A zeroed query asks for everyone in view.
typedef struct emg_query {
    uint64_t tags; // any of these, or anyone for 0
    uint64_t without;
    uint32_t attitude;  // or EMERGE_ATTITUDE_DEFAULT for any
    float max_distance; // 0 for no limit
    emg_time max_age;   // of those that are out of view; 0 for none of them
    emerge_id except;
    float min_awareness; // above 0, it admits glimpses too
} emg_query;

// A harmless body is no target for a node that asks for a foe or for anyone, unless it names the
// tag.
static inline void emg_leave_out_harmless(const emg_knowledge *knowledge, emg_query *query) {
    const uint64_t harmless = knowledge->harmless_tags;
    const bool seeks_target =
        query->attitude == EMERGE_ATTITUDE_FOE || (!query->attitude && !query->tags);
    query->without |= seeks_target && !(query->tags & harmless) ? harmless : 0;
}

typedef enum emg_preference {
    EMG_PREFER_NEAREST,
    EMG_PREFER_FIRST,
    EMG_PREFER_NEWEST,
    EMG_PREFER_APPRAISAL
} emg_preference;

// Returns the best belief that fits, or NULL. It is a choice (know/choice.h), which `remembers` or
// not.
const emg_belief *emg_pick(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
                           const emg_query *query, emg_preference preference, bool remembers);

// Counts the bodies that fit, with those of the tally. Returns false if there may be more than the
// agent could count.
bool emg_count(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
               const emg_query *query, uint32_t *count);

// Returns whether one belief fits.
bool emg_query_admits(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
                      const emg_query *query, emg_belief *belief);

// Finds where a position or a handle is, as far as the agent knows. Returns false if it does not
// know.
bool emg_place_of(const emg_knowledge *knowledge, const emg_spots *spots, emg_value value,
                  emg_vec3 *place);

#endif
