// The ray cones.
#ifndef EMG_SENSE_CONE_H
#define EMG_SENSE_CONE_H

#include "sense/scene.h"

// Saved, by agent slot. All zero is valid and empty.
typedef struct emg_cones {
int unused;
} emg_cones;

// Derived data, scratch space and callbacks: not saved, and kept across a restore.
typedef struct emg_cone_workspace {
int unused;
} emg_cone_workspace;



void emg_cones_free(emg_cones *cones, emg_memory *memory);
void emg_cone_workspace_free(emg_cone_workspace *workspace, emg_memory *memory);
// Transfers the cone of one living agent, if it has one. Its knowledge has been transferred.
void emg_cone_transfer(emg_cones *cones, uint32_t slot, const emg_knowledge *knowledge, emg_stream *stream);
// Transfers what belongs to no agent, before the agents.
void emg_cones_transfer(emg_cones *cones, emg_stream *stream);
void emg_cones_shift(emg_cones *cones, emg_vec3 origin);
// The agent is going, with a cone or without.
void emg_cone_remove(emg_cones *cones, uint32_t slot, emg_memory *memory);
bool emg_cones_need_index(const emg_cones *cones);
// Serial, before the tick changes anything. False if memory ran out, which refuses the tick.
bool emg_cones_prepare(const emg_cones *cones, emg_cone_workspace *workspace, const emg_scene *scene);
// Parallel, for each agent that thinks in this tick.
void emg_cone_sense(emg_cones *cones, emg_cone_workspace *workspace, const emg_scene *scene, const emg_observer *observer);
// Serial, after all have sensed.
void emg_cones_finish(emg_cones *cones, emg_cone_workspace *workspace, const emg_scene *scene, emg_events *events);
void emg_cone_draw(const emg_cones *cones, uint32_t slot, const emg_pen *pen);

#endif
