// Attitudes say who is a friend and who a foe. The world has a directed table by team, and each
// agent has its exceptions to that.
#ifndef EMG_KNOW_ATTITUDES_H
#define EMG_KNOW_ATTITUDES_H

#include "know/beliefs.h"

// The rules form a short list, since most pairs keep the default. A rule for the whole world names
// both teams; an agent's rule names a team or a body.
typedef struct emg_attitude_rule {
    uint64_t subject;
    uint8_t attitude;
} emg_attitude_rule;

typedef EMG_ARRAY(emg_attitude_rule) emg_attitudes;

enum {
    EMG_MAX_ATTITUDE_RULES = EMERGE_MAX_TEAMS * EMERGE_MAX_TEAMS
};

// Teams are small numbers and handles are large ones, so subjects never collide.
static inline uint64_t emg_team_pair(uint32_t team, uint32_t toward) {
    return team << 8 | toward;
}

// Sets a rule, or drops it for EMERGE_ATTITUDE_DEFAULT. Returns false if there is no room.
bool emg_attitudes_set(emg_attitudes *rules, emg_memory *memory, uint64_t subject,
                       uint32_t attitude);
void emg_attitudes_transfer(emg_attitudes *rules, emg_stream *stream);

// Returns the attitude of the rule about a subject, or EMERGE_ATTITUDE_DEFAULT if there is none.
static inline uint32_t emg_attitudes_get(const emg_attitudes *rules, uint64_t subject) {
    for (uint32_t i = 0; i < rules->count; i++) {
        if (rules->items[i].subject == subject) {
            return rules->items[i].attitude;
        }
    }
    return EMERGE_ATTITUDE_DEFAULT;
}

// Returns the attitude by the world's table alone. It is never EMERGE_ATTITUDE_DEFAULT.
static inline uint32_t emg_team_attitude(const emg_attitudes *teams, uint32_t team,
                                         uint32_t toward) {
    uint32_t attitude = emg_attitudes_get(teams, emg_team_pair(team, toward));
    if (attitude != EMERGE_ATTITUDE_DEFAULT) {
        return attitude;
    }
    if (toward == EMERGE_UNKNOWN_TEAM) {
        return EMERGE_ATTITUDE_NEUTRAL;
    }
    return toward == team ? EMERGE_ATTITUDE_FRIEND : EMERGE_ATTITUDE_FOE;
}

#endif
