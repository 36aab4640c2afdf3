#include "know/heading.h"

void emg_heading_memory_free(emg_heading_memory *headings, emg_memory *memory) {
(void)headings;
(void)memory;

}

void emg_heading_memory_transfer(emg_heading_memory *headings, emg_stream *stream) {
(void)headings;
(void)stream;

}

void emg_heading_memory_draw(const emg_heading_memory *headings, emg_vec3 centre, const emg_pen *pen) {
(void)headings;
(void)centre;
(void)pen;

}
