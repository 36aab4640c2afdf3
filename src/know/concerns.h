// An agent's concerns say what its brain asks about and acts on. Attention goes by them.
#ifndef EMG_KNOW_CONCERNS_H
#define EMG_KNOW_CONCERNS_H

#include "know/attitudes.h"

#include <emerge/ticket.h>

// Interests are what a tree can ask about bodies. They are known once it is compiled.
typedef struct emg_interests {
    uint64_t sought;    // tags
    uint64_t excluded;  // tags
    uint64_t counted;   // tags
    uint64_t heard;     // tags of noises
    uint64_t recalled;  // tags of bodies whose changes it asks about, or all bits for anyone
    uint8_t attitudes;  // a bit for each emerge_attitude that is sought with no tags
    bool seeks_another; // than a body that it holds
    bool counts_anyone;
    bool counts_memories; // of bodies that are out of view
    bool listens;         // It asks about noises.
    bool seeks_spots;
    bool heeds_glimpses;
    bool misses; // It asks which bodies are missing.
} emg_interests;

static inline void emg_interests_seek(emg_interests *interests, uint64_t tags, uint64_t without,
                                      uint32_t attitude) {
    interests->sought |= tags;
    interests->excluded |= without;
    interests->attitudes |= (uint8_t)(tags ? 0 : 1U << attitude);
}

// Tags that only running can tell are given as all bits, and may turn out to be 0.
static inline void emg_interests_count(emg_interests *interests, uint64_t tags) {
    interests->counted |= tags;
    interests->counts_anyone |= tags == 0 || tags == UINT64_MAX;
}

typedef struct emg_concerns {
    emg_interests interests;
    emerge_id targets[EMERGE_MAX_TICKETS]; // of its open tickets
    uint32_t target_count;
    const emerge_id *mates; // the members of its hivemind
    uint32_t mate_count;
    bool is_aiming; // It watches a line of fire.
} emg_concerns;

// The higher floors keep the parts of a concern. They are fetched only when they are needed, so no
// copy can go stale.
typedef struct emg_minds {
    const emg_attitudes *teams;
    const emerge_world *world;
    void (*list_concerns)(const emerge_world *world, emerge_id agent, emg_concerns *concerns);
} emg_minds;

#endif
