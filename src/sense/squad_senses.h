// A hivemind learns of the truth only through these functions. Two of them, for `grace` and
// `cover_sight`, tell it of a target that nobody sees, and are unfair by design.
//
// The scene stays opaque here, so that squad/ never sees the bodies.
#ifndef EMG_SENSE_SQUAD_SENSES_H
#define EMG_SENSE_SQUAD_SENSES_H

#include "base/lane.h"
#include "know/beliefs.h"

struct emg_scene;

// Brings `facts` up to date with where their body is, if a member has a line to the cover that it
// uses. It returns whether the member has.
bool emg_sense_by_cover(const struct emg_scene *scene, emg_lane *lane, emerge_id member,
                        emg_belief *facts);
// Does the same if contact with the body was lost no more than `grace` seconds ago.
bool emg_sense_by_grace(const struct emg_scene *scene, emg_time contact_at, float grace,
                        emg_belief *facts);

// A search needs to know what each searcher's eyes cover.
typedef struct emg_searcher {
    emerge_id agent;
    emg_vec3 eye;
    emg_vec3 facing; // level
    float least_cosine;
    float range;
    float notice_time;
    float crouched; // the height at which it expects a hider to show
} emg_searcher;

// A member searches by its sight, or else by its cone.
emg_searcher emg_searcher_of(const struct emg_scene *scene, emerge_id member);

#endif
