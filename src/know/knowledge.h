// Knowledge is all that one agent knows. Deciding and steering see it, and never the bodies
// themselves.
#ifndef EMG_KNOW_KNOWLEDGE_H
#define EMG_KNOW_KNOWLEDGE_H

#include "base/random.h"
#include "know/affinity.h"
#include "know/attitudes.h"
#include "know/beliefs.h"
#include "know/board.h"
#include "know/heading/heading.h"
#include "know/neighbours.h"
#include "know/noises.h"
#include "terrain/navigator.h"

// An emg_self is what an agent feels of its own body, on every tick.
typedef struct emg_self {
    emerge_id id;
    uint64_t tags;
    emg_vec3 position;
    emg_vec3 forward; // of length 1
    emg_vec3 velocity;
    float radius;
    float height; // standing
    uint8_t team;
    uint8_t stance;
} emg_self;

void emg_self_transfer(emg_self *self, emg_stream *stream);

// Returns the agent's facing as a level vector of length 1.
static inline emg_vec3 emg_self_facing(const emg_self *self) {
    return emg_unit_or(emg_flat(self->forward), (emg_vec3){1, 0, 0});
}

typedef struct emg_knowledge {
    emg_self self;
    emg_random random;
    emg_board board;
    emg_beliefs beliefs;
    emg_attitude_rules attitudes;
    uint64_t harmless_tags; // derived from its hivemind
    emg_affinities affinities;
    emg_appraisals appraisals;
    emg_heading_memory headings;
    emg_noises noises;
    emg_neighbours neighbours;
    emg_time minds_litter_until; // It feels what it would step over, since its body was caught.
    emg_navigator navigator;
} emg_knowledge;

void emg_knowledge_free(emg_knowledge *knowledge, emg_memory *memory);
void emg_knowledge_transfer(emg_knowledge *knowledge, emg_stream *stream);
void emg_knowledge_shift(emg_knowledge *knowledge, emg_vec3 origin);

// Returns the agent's exception for a body or its team, or else EMERGE_ATTITUDE_DEFAULT.
uint32_t emg_own_attitude(const emg_knowledge *knowledge, emerge_id body, uint32_t team);

// Returns the agent's attitude to a body that it takes to be of `team`. It is never
// EMERGE_ATTITUDE_DEFAULT.
static inline uint32_t emg_attitude_toward(const emg_knowledge *knowledge,
                                           const emg_attitudes *teams, emerge_id body,
                                           uint32_t team) {
    uint32_t own = knowledge->attitudes.count > 0 ? emg_own_attitude(knowledge, body, team) : 0;
    return own ? own : emg_team_attitude(teams, knowledge->self.team, team);
}

static inline bool emg_minds_litter(const emg_knowledge *knowledge, emg_time now) {
    return now < knowledge->minds_litter_until;
}

static inline bool emg_is_harmless(const emg_knowledge *knowledge, const emg_belief *belief) {
    return (belief->tags & knowledge->harmless_tags) != 0;
}

// A body is dangerous if it is a foe, or has hurt the agent and is no friend, unless it is
// harmless.
static inline bool emg_is_dangerous(const emg_knowledge *knowledge, const emg_belief *belief,
                                    uint32_t attitude) {
    return !emg_is_harmless(knowledge, belief) &&
           (attitude == EMERGE_ATTITUDE_FOE ||
            (belief->hostile && attitude != EMERGE_ATTITUDE_FRIEND));
}

// A threat is a dangerous body that the agent has noticed.
static inline bool emg_is_threat(const emg_knowledge *knowledge, const emg_attitudes *teams,
                                 const emg_belief *belief) {
    return belief->noticed &&
           emg_is_dangerous(knowledge, belief,
                            emg_attitude_toward(knowledge, teams, belief->body, belief->team));
}

static inline bool emg_is_friend(const emg_knowledge *knowledge, const emg_attitudes *teams,
                                 const emg_belief *belief) {
    return emg_attitude_toward(knowledge, teams, belief->body, belief->team) ==
           EMERGE_ATTITUDE_FRIEND;
}

#endif
