// What the senses are given to work on.
#ifndef EMG_SENSE_SCENE_H
#define EMG_SENSE_SCENE_H

#include "bodies/bodies.h"
#include "know/knowledge.h"
#include "sense/sounds.h"
#include "terrain/terrain.h"

// The same for every agent in a tick.
typedef struct emg_scene {
    const emg_bodies *bodies;
    const emg_terrain *terrain;
    const emg_sounds *sounds;
    const emg_compasses *compasses;
    emg_memory *memory;
    emg_time now;
    uint32_t vector_path;
    uint32_t lane_count;
    bool has_appraiser;
} emg_scene;

// The agent that is sensing.
typedef struct emg_observer {
    const emg_body *body;
    emg_knowledge *knowledge;
    emg_learner learner;
    emg_lane *lane;
} emg_observer;

#endif
