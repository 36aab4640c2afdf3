#include "know/affinity.h"

void emg_affinities_free(emg_affinities *affinities, emg_memory *memory) {
(void)affinities;
(void)memory;

}

void emg_affinities_transfer(emg_affinities *affinities, emg_stream *stream) {
(void)affinities;
(void)stream;

}
