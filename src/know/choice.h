// A choice picks the nearest of some beliefs, but keeps to its last pick until another is clearly
// nearer. The pick is remembered by a bit of the belief.
#ifndef EMG_KNOW_CHOICE_H
#define EMG_KNOW_CHOICE_H

#include "base/random.h"
#include "know/beliefs.h"

typedef struct emg_choice {
    uint16_t bit;
    emg_belief *best; // or NULL
    double rank;
    float distance;
    uint32_t picked_count;
    emg_belief *picked[EMERGE_MAX_BELIEFS]; // the candidates that have the bit
} emg_choice;

// These questions have no filter to name them.
enum {
    EMG_NEAREST_THREAT = 1,
    EMG_NEAREST_TRACKED
};

// Each question has its own last pick. Two that share a bit disturb each other only if they have
// candidates in common, and then no worse than if neither remembered.
static inline void emg_choice_open(emg_choice *choice, uint64_t question) {
    choice->bit = (uint16_t)(1U << emg_hash_add(0, question) % 16);
    choice->best = NULL;
    choice->rank = 0;
    choice->distance = 0;
    choice->picked_count = 0;
}

// A lower rank wins, and a tie goes to the nearer body.
static inline void emg_choice_offer(emg_choice *choice, emg_belief *belief, double rank,
                                    float distance) {
    if (belief->picks & choice->bit) {
        choice->picked[choice->picked_count++] = belief;
        distance = 0.9F * distance - 0.1F;
    }
    if (!choice->best || rank < choice->rank ||
        (rank == choice->rank && distance < choice->distance)) {
        choice->best = belief;
        choice->rank = rank;
        choice->distance = distance;
    }
}

// Returns the pick, or NULL. Only a brain that is deciding `remembers` it, since reading a port
// from outside must change nothing.
static inline const emg_belief *emg_choice_close(const emg_choice *choice, bool remembers) {
    if (remembers && choice->best) {
        for (uint32_t i = 0; i < choice->picked_count; i++) {
            choice->picked[i]->picks &= (uint16_t)~choice->bit;
        }
        choice->best->picks |= choice->bit;
    }
    return choice->best;
}

#endif
