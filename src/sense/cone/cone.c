#include "sense/cone/cone.h"

bool emg_cone_configure(emg_cone *cone, emg_memory *memory, uint32_t bins,
                        const emerge_cone_desc *desc) {
    float rays = floorf(desc->field_of_view * (float)(bins / EMG_TAU) + 0.5F);
    emg_cone changed = {.desc = *desc, .rays = (uint32_t)emg_clamp(rays, 1, (float)bins)};
    if (desc->keep_rays && cone->kept.depths && emg_cone_span(cone) == emg_cone_span(&changed)) {
        changed.kept.depths = cone->kept.depths;
    } else if (desc->keep_rays) {
        changed.kept.depths = emg_alloc(memory, 1, emg_cone_kept_size(&changed));
        if (!changed.kept.depths) {
            return false;
        }
    }
    if (changed.kept.depths != cone->kept.depths) {
        emg_free(memory, cone->kept.depths);
    }
    *cone = changed;
    return true;
}

emerge_cone_ray emg_cone_ray(const emg_cone *cone, uint32_t bins, uint32_t index) {
    uint32_t bin = (cone->kept.first + index) % bins;
    uint32_t at = (cone->kept.first % EMG_SECTOR + index) % bins;
    int32_t score = emg_cone_scores(cone)[at];
    int32_t met = score & 1;
    return (emerge_cone_ray){.origin = cone->kept.eye,
                             .direction = emg_bin_direction(bins, bin),
                             .bin = bin,
                             .depth = cone->kept.depths[at],
                             .score = (float)(score - met) / (2 * EMG_AFFINITY_ONE),
                             .met = (uint32_t)met};
}
