// An agent's fading memory of what lay along each heading. All zero is a valid, blank one.
#ifndef EMG_KNOW_HEADING_H
#define EMG_KNOW_HEADING_H

#include "base/records.h"
#include "base/stream.h"

typedef struct emg_heading_memory {
int unused;
} emg_heading_memory;



void emg_heading_memory_free(emg_heading_memory *headings, emg_memory *memory);
void emg_heading_memory_transfer(emg_heading_memory *headings, emg_stream *stream);
void emg_heading_memory_draw(const emg_heading_memory *headings, emg_vec3 centre, const emg_pen *pen);

#endif
