// A lane collects the sounds that would reach its listeners in the open, until their rays are cast.
#ifndef EMG_SENSE_ARRIVALS_H
#define EMG_SENSE_ARRIVALS_H

#include "sense/sound_paths.h"

typedef struct emg_arrival {
    emerge_id listener;
    uint32_t sound; // its number
    emg_recall recall;
    emg_passage passage;
} emg_arrival;

typedef struct emg_arrivals {
    EMG_ARRAY(emg_arrival) batch; // by listener, then in the order of emission
    EMG_ARRAY(emerge_ray) rays;   // of those whose straight line is not recalled
    EMG_ARRAY(emerge_hit) hits;
    emg_muffled_sounds muffled; // that this lane adds to the queue
} emg_arrivals;

static inline void emg_arrivals_free(emg_arrivals *arrivals, emg_memory *memory) {
    emg_free(memory, arrivals->batch.items);
    emg_free(memory, arrivals->rays.items);
    emg_free(memory, arrivals->hits.items);
    emg_free(memory, arrivals->muffled.items);
}

#endif
