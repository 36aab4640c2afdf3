// All of an agent's senses, in the order that they run.
#ifndef EMG_SENSE_SENSES_H
#define EMG_SENSE_SENSES_H

#include "sense/cone.h"
#include "sense/hearing.h"

// Saved. All zero is valid and empty.
typedef struct emg_senses {
    emg_cones cones;
    emg_hearing hearing;
} emg_senses;

// Derived data, scratch space and callbacks: not saved, and kept across a restore.
typedef struct emg_sense_workspace {
    emg_index index;
    emg_cone_workspace cone;
} emg_sense_workspace;

void emg_senses_free(emg_senses *senses, emg_memory *memory);
void emg_sense_workspace_free(emg_sense_workspace *workspace, emg_memory *memory);
// What belongs to no agent; then each living agent's sensors, after its knowledge.
void emg_senses_transfer(emg_senses *senses, emg_stream *stream);
void emg_sensors_transfer(emg_senses *senses, uint32_t slot, const emg_knowledge *knowledge,
                          emg_stream *stream);
void emg_sensors_remove(emg_senses *senses, uint32_t slot, emg_memory *memory);
void emg_senses_shift(emg_senses *senses, emg_vec3 origin);

// Serial, before the tick changes anything. False if memory ran out, which refuses the tick.
bool emg_senses_prepare(emg_senses *senses, emg_sense_workspace *workspace, const emg_scene *scene);
// Parallel, for every agent on every tick. One that is not thinking only feels itself and listens.
void emg_sense(emg_senses *senses, emg_sense_workspace *workspace, const emg_scene *scene,
               const emg_observer *observer, bool thinking);
// Serial, after all have sensed.
void emg_senses_finish(emg_senses *senses, emg_sense_workspace *workspace, const emg_scene *scene,
                       emg_events *events);

// An agent always knows its own body.
void emg_feel_self(emg_self *self, const emg_body *body);

#endif
