// A queue serves the requests of a line of agents in turn, under a budget. It is the one place
// that decides who is served when, so that no agent starves.
#ifndef EMG_BASE_QUEUE_H
#define EMG_BASE_QUEUE_H

#include "base/requests.h"

// No tick can spend this much.
#define EMG_UNLIMITED (INT64_MAX / 4)

static inline bool emg_is_unlimited(int64_t budget) {
    return budget > EMG_UNLIMITED / 2;
}

enum {
    EMG_TIERS = 4
};

typedef struct emg_queue {
    emg_queue_id id;
    emg_requests *requests; // by slot
    const uint32_t *line;   // the agents' slots
    uint32_t count;
    uint32_t first; // the place in the line at which service starts, going round
    // Returns what the `serve` functions are given of the agent at a place in the line.
    void *(*open)(void *context, uint32_t place);
    void *context;
    int64_t budget; // Serving takes from it.

    // Serving sets these.
    uint32_t tier;             // that is being served
    uint32_t first_to_move_up; // the place of the first to leave that tier, plus 1
    bool is_cut_short;
    uint32_t cut_short_at; // the place of the first agent whom the budget left waiting
    emg_time oldest;       // when the oldest request still pending was asked, or EMG_FOREVER
} emg_queue;

// Serves the requests that are pending.
void emg_queue_serve(emg_queue *queue);
// Does the same as a multilevel feedback queue: a tier at a time, cheap before dear. A `serve`
// function moves a request that proves dear to the next tier. Each tier in which any wait is left a
// share of the budget. `turns` has the slot that goes first in each tier, and is kept up to date.
void emg_queue_serve_tiers(emg_queue *queue, uint32_t *turns);
// Serves again those that have been answered, so that their holders go before any newcomer.
void emg_queue_review(emg_queue *queue);

// Returns the place of the first in line whose slot is at least `slot`, going round.
uint32_t emg_queue_place_from(const emg_queue *queue, uint32_t slot);

#endif
