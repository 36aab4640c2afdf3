// A run is one spell of work on a position query. It holds what the generators and the tests share,
// and counts their work. Nothing in it is saved.
#ifndef EMG_TACTICS_PLACES_RUN_H
#define EMG_TACTICS_PLACES_RUN_H

#include "base/ranks.h"
#include "tactics/reservations.h"
#include "tactics/tactician.h"
#include "tactics/threats.h"

// Work is counted in nodes of a search for a path.
enum {
    EMG_WORK_OF_A_TEST = 1024, // the unit of the budget
    EMG_WORK_OF_A_PATH = 256,  // besides its nodes
    EMG_WORK_OF_A_RAY = 128,
    EMG_WORK_OF_A_PROBE = 32, // for ground
    EMG_WORK_OF_AN_EXPRESSION = 32,
    EMG_MOST_ALLIES = 64
};

// The chooser holds the scratch space of one lane's runs.
typedef struct emg_chooser {
    emg_query_instance instance; // for a query that is answered in one go
    emg_ranks contenders;
    emg_pathfinder finder;
    uint32_t tests; // in this tick
} emg_chooser;

// These are the places of allies that are nearest to a centre, nearest first.
typedef struct emg_allies {
    const emg_place_test *test; // for which they were listed, or NULL
    uint32_t count;
    emg_vec3 places[EMG_MOST_ALLIES + 1];
} emg_allies;

// This is the path to the candidate that needed one last.
typedef struct emg_way {
    const emerge_place_candidate *to; // or NULL
    float cost;                       // or infinity
    uint32_t count;
    emg_vec3 corners[EMERGE_MAX_PATH];
} emg_way;

typedef struct emg_place_run {
    const emg_tactician *agent;
    const emg_self *self;
    const emg_place_query *query;
    uint64_t work;
    uint32_t tests;      // candidates that got their first ray or path
    uint32_t most_tests; // after which it pauses
    bool is_out_of_memory;
    bool has_fault;
    bool can_wait; // for a backend's path, until a later tick
    bool is_waiting;
    bool has_path; // At least one search has had its answer.
    bool is_dry;   // It only foresees rays.
    emg_threats threats;
    emg_cover_arc arcs[2]; // for new cover, and for the one that the agent is in
    emg_allies allies[2];  // for crowding, and for distance
    emg_way way;
} emg_place_run;

static inline emg_claimant emg_claimant_in(const emg_place_run *run) {
    return (emg_claimant){run->self->id, run->self->team};
}

#endif
