// A batch gathers the looks of many agents, so that their rays are cast together: first those to
// the chests, then the rest. The agents then learn in the order in which they looked, so it never
// shows where one batch ended and the next began.
#ifndef EMG_SENSE_SIGHT_BATCH_H
#define EMG_SENSE_SIGHT_BATCH_H

#include "sense/sight/learning.h"

enum {
    EMG_LOOK_TESTS = 64, // the most that one look adds to a batch, besides bodies that have left
    EMG_KEPT_RAYS = 32
};

// These are the answers of the built-in level to an agent's last rays. Each is a hash of the level
// and of the ray's ends, whose lowest bit says whether the ray was blocked. They are not saved.
typedef struct emg_kept_rays {
    uint64_t keys[EMG_KEPT_RAYS];
} emg_kept_rays;

typedef struct emg_batched_look {
    emg_observer observer;
    emg_eyes eyes;
    emg_sight_schedule *schedule;
    emg_kept_rays *kept;
    const char *fault;
    uint32_t end; // of its sightings, which follow those of the look before
} emg_batched_look;

// This says whose a ray is.
typedef struct emg_ray_owner {
    uint64_t key;
    uint16_t look;
    uint16_t sighting;
    uint32_t point;
} emg_ray_owner;

typedef struct emg_sight_batch {
    EMG_ARRAY(emg_batched_look) looks;
    EMG_ARRAY(emg_sighting) sightings;
    EMG_ARRAY(emerge_ray) rays;
    EMG_ARRAY(emerge_hit) hits;
    EMG_ARRAY(emg_ray_owner) owners;
    uint32_t room; // for sightings, and for rays
    uint64_t level_hash;
    bool keeps_rays;
    int64_t unspent; // the rays that have been taken from the budget, and not yet used
} emg_sight_batch;

void emg_batch_free(emg_sight_batch *batch, emg_memory *memory);
// Runs before a tick. Returns false if memory ran out.
bool emg_batch_prepare(emg_sight_batch *batch, const emg_scene *scene);

// Casts the rays, lets the agents learn, and gives back to the budget what was not needed.
void emg_batch_flush(emg_sight_batch *batch, int64_t *budget);

// Begins a look, with room for its sightings. The eyes must be focused.
void emg_batch_open(emg_sight_batch *batch, const emg_eyes *eyes, emg_sight_schedule *schedule,
                    emg_kept_rays *kept, int64_t *budget);
// Adds to the open look, and takes from the budget the most rays that the sighting can need.
void emg_batch_add(emg_sight_batch *batch, const emg_sighting *sighting, int64_t *budget);

#endif
