// All of an agent's senses, in the order that they run.
#ifndef EMG_SENSE_SENSES_H
#define EMG_SENSE_SENSES_H

#include "sense/cone/look.h"
#include "sense/hearing.h"
#include "sense/proximity/proximity.h"
#include "sense/sight.h"

// All zero is an agent with none.
typedef struct emg_sensors {
    emg_cone cone;
    emg_hearing hearing;
    emg_proximity proximity;
    emg_sight sight;
    uint32_t serial; // outlives the agent, so that its slot never repeats a handle
} emg_sensors;

// Keeps only the serial.
void emg_sensors_reset(emg_sensors *sensors, emg_memory *memory);
// All but the serial. The agent's knowledge has been transferred.
void emg_sensors_transfer(emg_sensors *sensors, const emg_knowledge *knowledge,
                          emg_compasses *compasses, emg_stream *stream);

// The emerge_sense bits of those that it has.
uint32_t emg_sensors_senses(const emg_sensors *sensors);

enum {
    EMG_SENSING_GROUP = 32
};

typedef struct emg_senser {
    emg_observer observer;
    emg_sensors *sensors;
    bool thinking; // else it only feels and listens
} emg_senser;

// Parallel, for every agent on every tick, up to EMG_SENSING_GROUP of one lane at a time.
// It leaves sight due, for emg_sight_look().
void emg_sense(const emg_senser *agents, uint32_t count, const emg_sense_workspace *workspace,
               const emg_scene *scene);

// An agent always knows its own body.
static inline void emg_feel_self(emg_self *self, const emg_body *body) {
    self->position = body->position;
    self->forward = body->forward;
    self->velocity = body->velocity;
    self->radius = body->radius;
    self->height = body->height;
    self->team = body->team;
    self->stance = body->stance;
}

#endif
