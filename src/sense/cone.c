#include "sense/cone.h"

void emg_cones_free(emg_cones *cones, emg_memory *memory) {
(void)cones;
(void)memory;

}

void emg_cone_workspace_free(emg_cone_workspace *workspace, emg_memory *memory) {
(void)workspace;
(void)memory;

}

void emg_cone_transfer(emg_cones *cones, uint32_t slot, const emg_knowledge *knowledge, emg_stream *stream) {
(void)cones;
(void)slot;
(void)knowledge;
(void)stream;

}

void emg_cones_transfer(emg_cones *cones, emg_stream *stream) {
(void)cones;
(void)stream;

}

void emg_cones_shift(emg_cones *cones, emg_vec3 origin) {
(void)cones;
(void)origin;

}

void emg_cone_remove(emg_cones *cones, uint32_t slot, emg_memory *memory) {
(void)cones;
(void)slot;
(void)memory;

}

bool emg_cones_need_index(const emg_cones *cones) {
(void)cones;
return true;
}

bool emg_cones_prepare(const emg_cones *cones, emg_cone_workspace *workspace, const emg_scene *scene) {
(void)cones;
(void)workspace;
(void)scene;
return true;
}

void emg_cone_sense(emg_cones *cones, emg_cone_workspace *workspace, const emg_scene *scene, const emg_observer *observer) {
(void)cones;
(void)workspace;
(void)scene;
(void)observer;

}

void emg_cones_finish(emg_cones *cones, emg_cone_workspace *workspace, const emg_scene *scene, emg_events *events) {
(void)cones;
(void)workspace;
(void)scene;
(void)events;

}

void emg_cone_draw(const emg_cones *cones, uint32_t slot, const emg_pen *pen) {
(void)cones;
(void)slot;
(void)pen;

}
