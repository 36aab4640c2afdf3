#include "base/ranks.h"

static void sink(emg_ranks *ranks, uint32_t at, emg_rank rank) {
    emg_rank *heap = ranks->items;
    for (uint32_t child = 2 * at + 1; child < ranks->count; child = 2 * at + 1) {
        child += child + 1 < ranks->count && heap[child + 1] < heap[child];
        if (rank <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = rank;
}

void emg_ranks_order(emg_ranks *ranks) {
    for (uint32_t at = ranks->count / 2; at-- > 0;) {
        sink(ranks, at, ranks->items[at]);
    }
}

emg_rank emg_ranks_take(emg_ranks *ranks) {
    emg_rank least = ranks->items[0];
    ranks->count--;
    sink(ranks, 0, ranks->items[ranks->count]);
    return least;
}
