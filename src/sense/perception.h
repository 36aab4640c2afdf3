// Perception runs an agent's senses for one tick, and lets what it knows fade.
#ifndef EMG_SENSE_PERCEPTION_H
#define EMG_SENSE_PERCEPTION_H

#include "sense/sense_type.h"

// Runs in parallel, for up to EMG_SENSING_GROUP agents of one lane at a time. It may leave requests
// in the queue of the senses.
void emg_perceive(const emg_observer *group, uint32_t count);
// Makes a dry run of the senses that feel neighbours, as if they had room for `spare` more.
void emg_foresee_senses(const emg_observer *observer, uint32_t spare);

// Finds for how long the senses would change nothing, up to `quiet->until`. Returns false if the
// next tick needs them.
bool emg_foretell_quiet(const emg_observer *observer, emg_quiet *quiet);

// An agent always knows its own body.
static inline void emg_feel_self(emg_self *self, const emg_body *body) {
    self->tags = body->tags;
    self->position = body->position;
    self->forward = body->forward;
    self->velocity = body->velocity;
    self->radius = body->radius;
    self->height = body->height;
    self->team = body->team;
    self->stance = body->stance;
}

// An agent with no sensor and nothing to forget only feels its own body.
static inline bool emg_only_feels_self(const emg_scene *scene, uint32_t slot) {
    const emg_knowledge *knowledge = &scene->knowledge[slot];
    return !knowledge->headings.values &&
           (knowledge->beliefs.count | knowledge->beliefs.tally.count | knowledge->noises.count |
            knowledge->neighbours.count | knowledge->beliefs.marks.count) == 0 &&
           !(scene->senses && scene->sensors[slot].enabled);
}

#endif
