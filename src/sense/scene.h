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
    const emg_attitudes *teams;
    const emg_compasses *compasses;
    emg_memory *memory;
    emg_time now;
    uint32_t vector_path;
    uint32_t lane_count;
    uint32_t senses; // the emerge_sense bits that any agent may have
    bool has_appraiser;
} emg_scene;

// The agent that is sensing.
typedef struct emg_observer {
    const emg_body *body;
    emg_knowledge *knowledge;
    emg_learner learner;
    emg_lane *lane;
} emg_observer;

// What the observer would make of a body, by the team that it appears to be.
static inline uint32_t emg_apparent_attitude(const emg_observer *observer, const emg_scene *scene,
                                             uint32_t body) {
    return emg_attitude_toward(observer->knowledge, scene->teams,
                               scene->bodies->pool.ids.items[body],
                               emg_body_apparent_team(&scene->bodies->items[body]));
}

#endif
