// A tactician holds all that the service of an agent's tactical requests may reach of that agent.
#ifndef EMG_TACTICS_TACTICIAN_H
#define EMG_TACTICS_TACTICIAN_H

#include "tactics/claims.h"
#include "tactics/tactics.h"
#include "terrain/cover.h"
#include "terrain/navigation.h"

struct emg_tactician;

// A judge measures a candidate by what only a higher floor can read, such as an expression.
typedef struct emg_judge {
    float (*measure)(const void *context, const struct emg_tactician *agent,
                     const emg_place_test *test, const emerge_place_candidate *candidate);
    const void *context;
} emg_judge;

typedef struct emg_tactician {
    emg_knowledge *knowledge;
    emg_tactics *tactics; // It is NULL until a node about cover or fire has run.
    emg_requests *requests;
    const emg_self *const *mates; // The members of its hivemind have told where they are.
    uint32_t mate_count;
    const emg_attitudes *teams;
    const emg_spots *spots;
    struct emg_reservations *reservations;
    struct emg_chooser *chooser;
    emg_judge judge;
    const struct emg_cover_draft *draft; // or NULL
    emg_caster caster;
    emg_memory *memory;
    emg_time now;
    bool is_watched;
} emg_tactician;

static inline emg_walker emg_tactician_walker(const emg_tactician *agent) {
    const emg_self *self = &agent->knowledge->self;
    return emg_with_navigator(emg_walker_of(agent->caster.terrain, &agent->caster.lane->events,
                                            self->id, self->radius, self->height),
                              &agent->knowledge->navigator);
}

#endif
