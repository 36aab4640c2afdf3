#include "sense/cone/cone.h"

#include "base/rules.h"

const char *emg_validate_cone_desc(const emerge_cone_desc *desc) {
    const emg_rule rules[] = {
        {desc->range >= 0 && desc->range <= 10000, "range must be from 0 to 10,000"},
        {desc->field_of_view > 0 && desc->field_of_view <= 6.2832F,
         "field_of_view must be above 0 and at most 2 pi: it is in radians"},
        {emg_is_size(desc->vertical_range) && emg_is_size(desc->wall_distance),
         "vertical_range and wall_distance must be from 0 to EMERGE_MAX_COORDINATE"},
        {desc->backend_stride >= 1 && desc->backend_stride <= EMG_SECTOR,
         "backend_stride must be from 1 to 8"},
    };
    return EMG_FIRST_BROKEN(rules);
}

bool emg_cone_configure(emg_cone *cone, emg_memory *memory, uint32_t bins,
                        const emerge_cone_desc *desc) {
    float rays = floorf(desc->field_of_view * (float)(bins / EMG_TAU) + 0.5F);
    emg_cone changed = {
        .desc = *desc, .serial = cone->serial, .rays = (uint32_t)emg_clamp(rays, 1, (float)bins)};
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

void emg_cone_free(emg_cone *cone, emg_memory *memory) {
    emg_free(memory, cone->kept.depths);
    *cone = (emg_cone){0};
}

void emg_cone_transfer(emg_cone *cone, uint32_t bins, emg_stream *stream) {
    emg_stream_u32(stream, &cone->serial);
    if (!cone->serial) {
        return;
    }
    emerge_cone_desc desc = cone->desc;
    emg_stream_u32(stream, &desc.enabled);
    emg_stream_u64(stream, &desc.tags);
    emg_stream_u64(stream, &desc.appraised_tags);
    emg_stream_float(stream, &desc.range);
    emg_stream_float(stream, &desc.field_of_view);
    emg_stream_float(stream, &desc.vertical_range);
    emg_stream_float(stream, &desc.wall_distance);
    emg_stream_u32(stream, &desc.keep_rays);
    emg_stream_u32(stream, &desc.backend_stride);
    if (emg_stream_loading(stream) &&
        emg_stream_check(stream, !emg_validate_cone_desc(&desc), "cone")) {
        emg_stream_allocated(stream, emg_cone_configure(cone, stream->memory, bins, &desc));
    }
}

void emg_cone_shift(emg_cone *cone, emg_vec3 origin) {
    cone->kept.eye = emg_shifted(cone->kept.eye, origin);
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

void emg_cone_draw(const emg_cone *cone, uint32_t bins, const emg_pen *pen) {
    for (uint32_t i = 0; i < cone->kept.count; i++) {
        emerge_cone_ray ray = emg_cone_ray(cone, bins, i);
        emg_draw_line(pen, ray.origin, emg_along(ray.origin, ray.direction, ray.depth),
                      ray.met ? 0xff4d4d70 : 0x51cf6638);
    }
}
