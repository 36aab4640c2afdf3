#include "know/noises.h"

void emg_noises_free(emg_noises *noises, emg_memory *memory) {
(void)noises;
(void)memory;

}

void emg_noises_transfer(emg_noises *noises, emg_stream *stream) {
(void)noises;
(void)stream;

}

void emg_noises_shift(emg_noises *noises, emg_vec3 origin) {
(void)noises;
(void)origin;

}

void emg_noises_draw(const emg_noises *noises, emg_time now, const emg_pen *pen) {
(void)noises;
(void)now;
(void)pen;

}
