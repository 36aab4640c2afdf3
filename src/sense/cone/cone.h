// A cone senses along a fan of level rays. This holds one agent's settings for it, and the rays of
// its last look.
#ifndef EMG_SENSE_CONE_CONE_H
#define EMG_SENSE_CONE_CONE_H

#include "know/heading/heading.h"

#include <emerge/cone.h>

// The rays are kept for the host and for drawing. Nothing decides by them, so they are not saved.
typedef struct emg_cone_rays {
    float *depths; // by whole sectors from that of `first`; then as many 16-bit scores
    emg_vec3 eye;
    uint32_t first; // bin
    uint32_t count; // 0 until it has looked
} emg_cone_rays;

typedef struct emg_cone {
    emerge_cone_desc desc;
    uint32_t rays;
    emg_cone_rays kept;
} emg_cone;

// Returns false, and changes nothing, if memory ran out.
bool emg_cone_configure(emg_cone *cone, emg_memory *memory, uint32_t bins,
                        const emerge_cone_desc *desc);

// Returns one of the kept rays.
emerge_cone_ray emg_cone_ray(const emg_cone *cone, uint32_t bins, uint32_t index);

// Returns the most bins in the sectors that a cone touches, and a sector more for a wide vector to
// overrun.
static inline uint32_t emg_cone_span(const emg_cone *cone) {
    return (cone->rays + 3 * EMG_SECTOR - 2) / EMG_SECTOR * EMG_SECTOR;
}

static inline size_t emg_cone_kept_size(const emg_cone *cone) {
    return emg_cone_span(cone) * (sizeof(float) + sizeof(int16_t));
}

// Each kept score is twice the fixed-point score, plus 1 if the ray met a body.
static inline int16_t *emg_cone_scores(const emg_cone *cone) {
    return (int16_t *)(cone->kept.depths + emg_cone_span(cone));
}

#endif
