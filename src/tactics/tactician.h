// What the questions of a fight are given of one agent.
#ifndef EMG_TACTICS_TACTICIAN_H
#define EMG_TACTICS_TACTICIAN_H

#include "tactics/claims.h"
#include "tactics/tactics.h"
#include "terrain/cover.h"
#include "terrain/navigation.h"

typedef struct emg_tactician {
    emg_knowledge *knowledge;
    emg_tactics *tactics;
    emg_claims *claims;
    const emg_attitudes *teams;
    emg_caster caster;
    emg_memory *memory;
    emg_time now;
} emg_tactician;

static inline emg_walker emg_tactician_walker(const emg_tactician *agent) {
    const emg_self *self = &agent->knowledge->self;
    return emg_walker_of(agent->caster.terrain, &agent->caster.lane->events, self->id, self->radius,
                         self->height);
}

static inline bool emg_is_friend_of(const emg_tactician *agent, const emg_belief *belief) {
    return emg_attitude_toward(agent->knowledge, agent->teams, belief->body, belief->team) ==
           EMERGE_ATTITUDE_FRIEND;
}

#endif
