// What the senses are given to work on.
#ifndef EMG_SENSE_SCENE_H
#define EMG_SENSE_SCENE_H

#include "base/lane.h"
#include "bodies/index.h"
#include "know/knowledge.h"
#include "terrain/terrain.h"

// The same for every agent in a tick.
typedef struct emg_scene {
    const emg_bodies *bodies;
    const emg_index *index; // built only if a sensor has asked for it
    const emg_terrain *terrain;
    const emg_attitudes *teams;
    emg_knowledge *knowledge; // by agent slot; in a parallel phase, touch only the observer's
    emg_memory *memory;
    emg_time now;
    uint32_t vector_path;
    uint32_t lane_count;
} emg_scene;

// The agent that is sensing.
typedef struct emg_observer {
    uint32_t slot;
    const emg_body *body;
    emg_knowledge *knowledge;
    emg_time elapsed; // since it last thought
    emg_learner learner;
    emg_lane *lane;
} emg_observer;

#endif
