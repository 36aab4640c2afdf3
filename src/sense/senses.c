#include "sense/senses.h"

void emg_senses_free(emg_senses *senses, emg_memory *memory) {
    emg_cones_free(&senses->cones, memory);
    emg_hearing_free(&senses->hearing, memory);
}

void emg_sense_workspace_free(emg_sense_workspace *workspace, emg_memory *memory) {
    emg_index_free(&workspace->index, memory);
    emg_cone_workspace_free(&workspace->cone, memory);
}

void emg_senses_transfer(emg_senses *senses, emg_stream *stream) {
    emg_cones_transfer(&senses->cones, stream);
    emg_hearing_transfer(&senses->hearing, stream);
}

void emg_sensors_transfer(emg_senses *senses, uint32_t slot, const emg_knowledge *knowledge,
                          emg_stream *stream) {
    emg_cone_transfer(&senses->cones, slot, knowledge, stream);
    emg_ears_transfer(&senses->hearing, slot, stream);
}

void emg_sensors_remove(emg_senses *senses, uint32_t slot, emg_memory *memory) {
    emg_cone_remove(&senses->cones, slot, memory);
    emg_ears_remove(&senses->hearing, slot, memory);
}

void emg_senses_shift(emg_senses *senses, emg_vec3 origin) {
    emg_cones_shift(&senses->cones, origin);
    emg_hearing_shift(&senses->hearing, origin);
}

bool emg_senses_prepare(emg_senses *senses, emg_sense_workspace *workspace,
                        const emg_scene *scene) {
    if (emg_cones_need_index(&senses->cones) &&
        !emg_index_build(&workspace->index, scene->memory, scene->bodies)) {
        return false;
    }
    return emg_cones_prepare(&senses->cones, &workspace->cone, scene) &&
           emg_hearing_prepare(&senses->hearing, scene);
}

void emg_feel_self(emg_self *self, const emg_body *body) {
    self->position = body->position;
    self->forward = body->forward;
    self->velocity = body->velocity;
    self->radius = body->radius;
    self->height = body->height;
    self->team = body->team;
    self->stance = body->stance;
}

void emg_sense(emg_senses *senses, emg_sense_workspace *workspace, const emg_scene *scene,
               const emg_observer *observer, bool thinking) {
    emg_feel_self(&observer->knowledge->self, observer->body);
    if (thinking) {
        emg_cone_sense(&senses->cones, &workspace->cone, scene, observer);
    }
    emg_hearing_sense(&senses->hearing, scene, observer);
    if (thinking) {
        emg_beliefs_fade(&observer->knowledge->beliefs, &observer->learner);
    }
}

void emg_senses_finish(emg_senses *senses, emg_sense_workspace *workspace, const emg_scene *scene,
                       emg_events *events) {
    emg_cones_finish(&senses->cones, &workspace->cone, scene, events);
    emg_hearing_finish(&senses->hearing);
}
