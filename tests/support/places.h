// Position queries, and levels to ask them in.
#ifndef TESTS_SUPPORT_PLACES_H
#define TESTS_SUPPORT_PLACES_H

#include "support/soldiers.h"

enum {
    MOST_CANDIDATES = 4096
};

typedef struct place_report {
    emerge_place_candidate candidates[MOST_CANDIDATES];
    uint32_t count;
} place_report;

// 40 by 40 m, with walls 3 m high at random, and the middle free.
void load_ruins(emerge_world *world, uint64_t *seed);
// The agent is told of a foe there, which it may not see.
emerge_id add_known_foe(emerge_world *world, emerge_id agent, float x, float y);
// Whether a ray of sight gets from one point to the other.
bool is_in_sight(emerge_world *world, emerge_vec3 from, emerge_vec3 to);

// Runs a FindPlace element for the host.
emerge_status try_query(emerge_world *world, emerge_id agent, const char *element,
                        emerge_place_candidate *winner);
emerge_place_candidate run_query(emerge_world *world, emerge_id agent, const char *element);

// The report lasts until the next call.
const place_report *report_of(emerge_world *world, emerge_id agent);
// Fails the test unless the query has a test of that name.
emerge_place_term term_of(emerge_world *world, emerge_id agent, uint32_t candidate,
                          const char *name);
// Far away, if the entry is not set.
emerge_vec3 position_entry(emerge_world *world, emerge_id agent, const char *name);

#endif
