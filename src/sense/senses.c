#include "sense/senses.h"

void emg_sensors_reset(emg_sensors *sensors, emg_memory *memory) {
    emg_cone_free(&sensors->cone, memory);
    sensors->hearing = (emg_hearing){0};
}

void emg_sensors_transfer(emg_sensors *sensors, const emg_knowledge *knowledge,
                          emg_compasses *compasses, emg_stream *stream) {
    const emg_heading_memory *headings = &knowledge->headings;
    emg_cone_transfer(&sensors->cone, headings->bins, stream);
    emg_hearing_transfer(&sensors->hearing, stream);
    if (emg_stream_check(stream, headings->values || !sensors->cone.serial, "cone") &&
        headings->values) {
        emg_stream_allocated(stream, emg_compasses_add(compasses, stream->memory, headings->bins));
    }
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

void emg_sense(emg_sensors *sensors, const emg_sense_workspace *workspace, const emg_scene *scene,
               const emg_observer *observer, bool thinking) {
    emg_knowledge *knowledge = observer->knowledge;
    emg_feel_self(&knowledge->self, observer->body);
    if (thinking) {
        emg_beliefs_lose_view(&knowledge->beliefs, EMERGE_SENSE_CONE);
    }
    if (thinking && sensors->cone.desc.enabled) {
        emg_look(&sensors->cone, workspace, scene, observer);
    } else if (thinking && knowledge->headings.values) {
        emg_heading_memory_age(&knowledge->headings, scene->now);
    }
    if (scene->sounds->count > 0) {
        emg_listen(&sensors->hearing, scene, observer);
    }
    if (thinking) {
        emg_beliefs_fade(&knowledge->beliefs, &observer->learner);
        emg_noises_fade(&knowledge->noises, scene->now, knowledge->beliefs.span);
    }
}
