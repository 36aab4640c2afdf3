// This file makes the ray cone a sense: it has the cone's row of the table of senses.
#include "base/assert.h"
#include "base/rules.h"
#include "sense/cone/look.h"

static const emerge_cone_desc defaults = {.enabled = 1,
                                          .tags = UINT64_MAX,
                                          .range = 20,
                                          .field_of_view = (float)(EMG_TAU / 3),
                                          .vertical_range = 4,
                                          .wall_distance = 4,
                                          .keep_rays = 1,
                                          .backend_stride = EMG_SECTOR};

static const char *validate(const void *given) {
    const emerge_cone_desc *desc = given;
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

static const char *validate_use(const void *given) {
    const emerge_cone_desc *desc = given;
    return emg_tags_fit(desc->tags, desc->appraised_tags, 0)
               ? NULL
               : "appraised_tags has none of the tags that it can tell, so it would appraise "
                 "nothing";
}

static bool configure(void *cone, const void *desc, const emg_observer *observer) {
    return emg_cone_configure(cone, observer->scene->memory, observer->knowledge->headings.bins,
                              desc);
}

static void transfer(void *sensor, const emg_knowledge *knowledge, emg_stream *stream) {
    emerge_cone_desc desc = ((emg_cone *)sensor)->desc;
    emg_stream_u32(stream, &desc.enabled);
    emg_stream_u64(stream, &desc.tags);
    emg_stream_u64(stream, &desc.appraised_tags);
    emg_stream_float(stream, &desc.range);
    emg_stream_float(stream, &desc.field_of_view);
    emg_stream_float(stream, &desc.vertical_range);
    emg_stream_float(stream, &desc.wall_distance);
    emg_stream_u32(stream, &desc.keep_rays);
    emg_stream_u32(stream, &desc.backend_stride);
    if (emg_stream_loading(stream) && emg_stream_check(stream, !validate(&desc), "cone")) {
        emg_stream_allocated(
            stream, emg_cone_configure(sensor, stream->memory, knowledge->headings.bins, &desc));
    }
}

static void shift(void *sensor, emg_vec3 origin) {
    emg_cone *cone = sensor;
    cone->kept.eye = emg_shifted(cone->kept.eye, origin);
}

static void draw(const void *sensor, const emg_observer *observer, const emg_pen *pen) {
    const emg_cone *cone = sensor;
    for (uint32_t i = 0; i < cone->kept.count; i++) {
        emerge_cone_ray ray = emg_cone_ray(cone, observer->knowledge->headings.bins, i);
        emg_draw_line(pen, ray.origin, emg_along(ray.origin, ray.direction, ray.depth),
                      ray.met ? 0xff4d4d70 : 0x51cf6638);
    }
}

static void free_rays(void *sensor, emg_memory *memory) {
    emg_free(memory, ((emg_cone *)sensor)->kept.depths);
}

static emg_cone_queries *queries_of(const emg_observer *observer) {
    return &observer->scene->workspace->lanes.items[observer->lane->index]->queries;
}

static void prepare(const emg_observer *group, uint32_t count) {
    emg_cone_queries *queries = queries_of(group);
    uint32_t looking = 0;
    for (const emg_observer *observer = group; observer < group + count; observer++) {
        queries->items[looking].cone = observer->sensors->of[EMG_CONE];
        queries->items[looking].observer = observer;
        looking += observer->is_thinking && (observer->sensors->enabled >> EMG_CONE & 1);
    }
    bool is_ready = looking > 0 && emg_cone_broad_phase(queries->items, looking,
                                                        group->scene->workspace, group->scene);
    queries->count = is_ready ? looking : 0;
    queries->next = 0;
}

static void sense(void *sensor, const emg_observer *observer) {
    emg_cone_queries *queries = queries_of(observer);
    (void)sensor;
    if (!observer->is_thinking) {
        return;
    }
    emg_beliefs_lose_view(&observer->knowledge->beliefs, EMERGE_SENSE_CONE);
    if (queries->count == 0) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for the cone");
        return;
    }
    const emg_cone_query *own = &queries->items[queries->next++];
    EMG_ASSERT(own->observer == observer);
    emg_look(own, queries->next < queries->count ? own + 1 : own, observer->scene->workspace,
             observer->scene);
}

// What a cone saw and remembered goes on fading after the cone has gone.
static void idle(const emg_observer *observer) {
    emg_knowledge *knowledge = observer->knowledge;
    if (observer->is_thinking && knowledge->headings.values) {
        emg_beliefs_lose_view(&knowledge->beliefs, EMERGE_SENSE_CONE);
        emg_heading_memory_age(&knowledge->headings, observer->scene->now);
    }
}

const emg_sense_type emg_cone_sense = {
    .size = sizeof(emg_cone),
    .desc_size = sizeof defaults,
    .defaults = &defaults,
    .marks_headings = true,
    .needs_bins = true,
    .layer = EMERGE_LAYER_CONE,
    .validate = validate,
    .validate_use = validate_use,
    .sense = sense,
    .transfer = transfer,
    .idle = idle,
    .prepare = prepare,
    .configure = configure,
    .shift = shift,
    .draw = draw,
    .free = free_rays,
};
