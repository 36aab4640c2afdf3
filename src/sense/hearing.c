#include "sense/hearing.h"

void emg_hearing_free(emg_hearing *hearing, emg_memory *memory) {
(void)hearing;
(void)memory;

}

void emg_ears_transfer(emg_hearing *hearing, uint32_t slot, emg_stream *stream) {
(void)hearing;
(void)slot;
(void)stream;

}

void emg_hearing_transfer(emg_hearing *hearing, emg_stream *stream) {
(void)hearing;
(void)stream;

}

void emg_hearing_shift(emg_hearing *hearing, emg_vec3 origin) {
(void)hearing;
(void)origin;

}

void emg_ears_remove(emg_hearing *hearing, uint32_t slot, emg_memory *memory) {
(void)hearing;
(void)slot;
(void)memory;

}

bool emg_hearing_prepare(emg_hearing *hearing, const emg_scene *scene) {
(void)hearing;
(void)scene;
return true;
}

void emg_hearing_sense(const emg_hearing *hearing, const emg_scene *scene, const emg_observer *observer) {
(void)hearing;
(void)scene;
(void)observer;

}

void emg_hearing_finish(emg_hearing *hearing) {
(void)hearing;

}
