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

typedef enum emg_preference {
    EMG_PREFER_NEAREST,
    EMG_PREFER_FIRST,
    EMG_PREFER_NEWEST,
    EMG_PREFER_APPRAISAL
} emg_preference;

typedef struct emg_answer {
    const emg_belief *best; // or NULL
    uint32_t count;
} emg_answer;

emg_answer emg_ask(const emg_knowledge *knowledge, const emg_attitudes *teams, emg_time now,
                   const emg_query *query, emg_preference preference);

// Answers the commonest query quickly: the nearest body in view, by tags and by a distance that may
// be infinite.
emg_answer emg_ask_in_view(const emg_knowledge *knowledge, uint64_t tags, float max_distance,
                           uint64_t without);

// Finds where a position or a handle is, as far as the agent knows. Returns false if it does not
// know.
bool emg_place_of(const emg_knowledge *knowledge, const emg_spots *spots, emg_value value,
                  emg_vec3 *place);

#endif
