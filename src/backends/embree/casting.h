// The Embree backend answers the library's rays from a committed scene.
#ifndef EMG_BACKENDS_EMBREE_CASTING_H
#define EMG_BACKENDS_EMBREE_CASTING_H
#include "backends/embree/rtcore.h"
#include "backends/placement.h"

#include <emerge/backends/embree.h>

struct emerge_embree {
    RTCScene scene;
    emg_placement placement;
    uint8_t *passes; // or NULL
    uint32_t mask;
    float sound_share;
};

// This is the `cast` callback of the backend's table.
emerge_status emg_embree_cast(void *context, const emerge_ray *rays, uint32_t ray_size,
                              emerge_hit *hits, uint32_t hit_size, uint32_t count);

#endif
