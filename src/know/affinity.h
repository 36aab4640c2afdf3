// What an agent likes and fears. All zero is a valid, empty table.
#ifndef EMG_KNOW_AFFINITY_H
#define EMG_KNOW_AFFINITY_H

#include "base/stream.h"

typedef struct emg_affinities {
int unused;
} emg_affinities;



void emg_affinities_free(emg_affinities *affinities, emg_memory *memory);
void emg_affinities_transfer(emg_affinities *affinities, emg_stream *stream);

#endif
