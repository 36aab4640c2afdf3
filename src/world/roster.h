// The roster says which agent has which slot of the per-agent arrays, and on which ticks it thinks.
#ifndef EMG_WORLD_ROSTER_H
#define EMG_WORLD_ROSTER_H

#include "base/id.h"

enum {
    EMG_MAX_THINK_PERIOD = 1024
};

typedef struct emg_agent {
    emerge_id id;       // none while vacant
    emerge_id hivemind; // derived from that one's list of members
    emg_time decided_at;
    emg_time elapsed; // between its last two decisions
    // An agent with an interval decides at `due_at`, or once its news differs from this digest.
    emg_time due_at;
    uint32_t interval; // an emg_time, or 0
    uint32_t news;
    uint16_t period;
    uint16_t wait; // ticks to let pass before it next thinks
    bool suspended;
    bool thinking; // in this tick
    bool watched;  // These two are not saved.
    bool is_dormant;
} emg_agent;

typedef struct emg_roster {
    EMG_ARRAY(emg_agent) agents;
    EMG_ARRAY(uint32_t) vacant;
    EMG_ARRAY(uint16_t) next_turn; // by period: deals that period's agents round its ticks
    // The rest is derived. Ticks visit the active agents, and suspended ones until they are at
    // rest.
    emg_bitset visited;
    emg_bitset living;
    emg_bitset unread;          // Their intents may differ from those that the host last took.
    EMG_ARRAY(uint32_t) visits; // the same slots in order, if `is_listed`
    bool is_listed;
} emg_roster;

void emg_roster_free(emg_roster *roster, emg_memory *memory);
void emg_agent_transfer(emg_agent *agent, emg_stream *stream);
void emg_roster_transfer(emg_roster *roster, emg_stream *stream);

// Returns the slot that the agent added after `ahead` others will get.
uint32_t emg_roster_upcoming(const emg_roster *roster, uint32_t ahead);
// After this, adding agents up to `slots` with periods up to `period`, and removing them, cannot
// fail.
bool emg_roster_reserve(emg_roster *roster, emg_memory *memory, uint32_t slots, uint32_t period);
uint32_t emg_roster_add(emg_roster *roster, emerge_id agent, emg_time now);
void emg_roster_remove(emg_roster *roster, uint32_t slot);
// `ticks` is the number of ticks so far.
void emg_roster_schedule(emg_roster *roster, uint32_t slot, uint32_t period, uint64_t ticks);

// Only the agents that ticks visit stay unread, since no tick changes the intents of the others.
void emg_roster_mark_read(emg_roster *roster);

void emg_agent_set_interval(emg_agent *agent, float seconds);

// Has the next tick visit the slot, and find out whether it needs more visits.
static inline void emg_roster_visit(emg_roster *roster, uint32_t slot) {
    emg_bitset_add(&roster->visited, slot);
    emg_bitset_add(&roster->living, slot);
    emg_bitset_add(&roster->unread, slot);
    roster->is_listed = false;
}

// Returns the first slot from `slot` on that ticks visit, or else the number of slots.
static inline uint32_t emg_roster_next_visit(const emg_roster *roster, uint32_t slot) {
    return emg_bitset_next(&roster->visited, slot, roster->agents.count);
}

static inline uint32_t emg_roster_living(const emg_roster *roster) {
    return roster->agents.count - roster->vacant.count;
}

static inline bool emg_agent_is_active(const emg_agent *agent) {
    return agent->id && !agent->suspended;
}

// Settles whether the agent thinks in this tick.
static inline void emg_agent_advance(emg_agent *agent) {
    agent->thinking = agent->wait == 0;
    agent->wait = (uint16_t)((agent->thinking ? agent->period : agent->wait) - 1);
}

#endif
