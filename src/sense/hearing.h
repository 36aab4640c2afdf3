// Hearing.
#ifndef EMG_SENSE_HEARING_H
#define EMG_SENSE_HEARING_H

#include "sense/scene.h"

// Saved: the sensors by agent slot, and the sounds of the coming tick. All zero is valid and empty.
typedef struct emg_hearing {
int unused;
} emg_hearing;



void emg_hearing_free(emg_hearing *hearing, emg_memory *memory);
// Transfers the sensor of one living agent, if it has one.
void emg_ears_transfer(emg_hearing *hearing, uint32_t slot, emg_stream *stream);
// Transfers what belongs to no agent, before the agents.
void emg_hearing_transfer(emg_hearing *hearing, emg_stream *stream);
void emg_hearing_shift(emg_hearing *hearing, emg_vec3 origin);
// The agent is going, with a sensor or without.
void emg_ears_remove(emg_hearing *hearing, uint32_t slot, emg_memory *memory);
// Serial, before the tick changes anything. False if memory ran out, which refuses the tick.
bool emg_hearing_prepare(emg_hearing *hearing, const emg_scene *scene);
// Parallel, for every agent on every tick, after its cone.
void emg_hearing_sense(const emg_hearing *hearing, const emg_scene *scene, const emg_observer *observer);
// Serial, after all have sensed.
void emg_hearing_finish(emg_hearing *hearing);

#endif
