// What an agent has heard lately. All zero is valid and empty.
#ifndef EMG_KNOW_NOISES_H
#define EMG_KNOW_NOISES_H

#include "base/records.h"
#include "base/stream.h"

typedef struct emg_noises {
int unused;
} emg_noises;



void emg_noises_free(emg_noises *noises, emg_memory *memory);
void emg_noises_transfer(emg_noises *noises, emg_stream *stream);
void emg_noises_shift(emg_noises *noises, emg_vec3 origin);
void emg_noises_draw(const emg_noises *noises, emg_time now, const emg_pen *pen);

#endif
