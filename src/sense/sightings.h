// What a cone's look teaches: beliefs about the bodies that it met, and whom to appraise.
#ifndef EMG_SENSE_SIGHTINGS_H
#define EMG_SENSE_SIGHTINGS_H

#include "sense/scene.h"

#include <emerge/cone.h>

typedef struct emg_sighting {
    uint64_t rank; // lower for a stronger affinity either way, then for a nearer body
    uint32_t body; // the index of its id
    float height;  // the z of the point that was seen
} emg_sighting;

static inline emg_sighting emg_sighting_of(uint32_t body, int32_t affinity, float distance,
                                           float height) {
    uint32_t distance_bits;
    memcpy(&distance_bits, &distance, sizeof distance_bits);
    int32_t dullness = EMG_AFFINITY_LIMIT - (affinity < 0 ? -affinity : affinity);
    return (emg_sighting){(uint64_t)dullness << 32 | distance_bits, body, height};
}

// The sightings come in any order, and are left in another.
void emg_learn_sightings(const emerge_cone_desc *cone, emg_sighting *sightings, uint32_t count,
                         const emg_scene *scene, const emg_observer *observer);

#endif
