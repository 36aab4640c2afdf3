// The eyes do the geometry of sight: they find what is in range and in view, and which point of a
// body shows.
#ifndef EMG_SENSE_EYES_H
#define EMG_SENSE_EYES_H

#include "base/ranks.h"
#include "sense/scene.h"

#include <emerge/sight.h>

enum {
    EMG_SIGHT_BATCH = 32
};

// This holds where one agent's eyes are and what they cover, for the length of one look.
typedef struct emg_eyes {
    const emerge_sight_desc *desc;
    const emg_observer *observer;
    const emg_scene *scene;
    emg_vec3 position;
    emg_vec3 facing;    // level
    float least_cosine; // of the angle from there, along the ground
    float lowest_sine;  // of the angle above level
    float highest_sine;
} emg_eyes;

// A sight test holds what a look has found out so far about one body.
typedef struct emg_sight_test {
    uint32_t body;  // the index of its id
    emg_vec3 place; // the nearest part of its core, of those in view if any is
    float distance; // to there
    float clarity;  // from 0 to 1: how well it shows
    emg_vec3 point;
    bool is_whole;    // its chest shows, and not just a head or a side
    uint32_t verdict; // EMERGE_SIGHT_UNNOTICED for as long as nothing rules it out
} emg_sight_test;

emg_eyes emg_eyes_open(const emerge_sight_desc *desc, const emg_observer *observer);
// Drops, from a list of bodies, those to the side or behind. That saves most of their tests.
void emg_eyes_cull(const emg_eyes *eyes, emg_ranks *bodies);
// Begins the test of a body, with the checks that need no ray.
emg_sight_test emg_eyes_test(const emg_eyes *eyes, uint32_t body);
// Casts up to `desc->points` rays for each of at most EMG_SIGHT_BATCH tests that passed those
// checks.
void emg_eyes_trace(const emg_eyes *eyes, emg_sight_test *tests, uint32_t count);
void emg_eyes_draw(const emg_eyes *eyes, const emg_pen *pen);

#endif
