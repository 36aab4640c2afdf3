#include "sense/look.h"

typedef struct look {
    const emerge_cone_desc *desc;
    const emg_sense_workspace *workspace;
    const emg_scene *scene;
    const emg_observer *observer;
    const emg_grid *level; // NULL on an open plain, and with a backend
    emg_look_scratch *scratch;
    emg_raster *raster;
    emg_box bounds;
    bool wants_sightings;
    bool out_of_memory;
} look;

void emg_sense_workspace_free(emg_sense_workspace *workspace, emg_memory *memory) {
    for (uint32_t i = 0; i < workspace->lanes.count; i++) {
        emg_free(memory, workspace->lanes.items[i].found.items);
        emg_free(memory, workspace->lanes.items[i].sightings.items);
    }
    emg_free(memory, workspace->lanes.items);
    emg_index_free(&workspace->index, memory);
    emg_faces_free(&workspace->faces, memory);
}

static const emg_rasteriser *rasteriser_for(uint32_t vector_path) {
    if (vector_path == EMERGE_VECTOR_AVX2) {
        return emg_rasteriser_avx2();
    }
    return vector_path == EMERGE_VECTOR_SSE2 ? emg_rasteriser_sse2() : emg_rasteriser_scalar();
}

bool emg_sense_workspace_prepare(emg_sense_workspace *workspace, const emg_scene *scene) {
    if (!EMG_RESERVE(scene->memory, &workspace->lanes, scene->lane_count)) {
        return false;
    }
    while (workspace->lanes.count < scene->lane_count) {
        float *depth = workspace->lanes.items[workspace->lanes.count++].raster.depth;
        for (uint32_t bin = 0; bin < EMG_MAX_BINS; bin++) {
            depth[bin] = EMG_OUTSIDE;
        }
    }
    workspace->rasteriser = rasteriser_for(scene->vector_path);
    const emg_grid *level = emg_terrain_level(scene->terrain);
    return (!level || emg_faces_update(&workspace->faces, scene->memory, level)) &&
           emg_index_build(&workspace->index, scene->memory, scene->bodies);
}

static uint32_t bin_of(const emg_raster *raster, uint32_t ray) {
    return emg_wrap(raster->first + ray, raster->compass->bins);
}

// The eye, the ends of the edges, and the furthest point along each axis that the cone covers.
static emg_box bounds_of(const emg_raster *raster) {
    static const float axes[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const emg_compass *compass = raster->compass;
    uint32_t last = bin_of(raster, raster->rays - 1);
    emg_box unit = emg_box_with((emg_box){0}, compass->x[raster->first], compass->y[raster->first]);
    unit = emg_box_with(unit, compass->x[last], compass->y[last]);
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t ray = emg_wrap(compass->bins / 4 * i + compass->bins - raster->first, compass->bins);
        float covered = (float)(ray < raster->rays);
        unit = emg_box_with(unit, axes[i][0] * covered, axes[i][1] * covered);
    }
    float reach = raster->range * 1.001F;
    return (emg_box){raster->eye.x + unit.left * reach, raster->eye.x + unit.right * reach,
                     raster->eye.y + unit.bottom * reach, raster->eye.y + unit.top * reach};
}

static void aim(look *now, const emg_cone *cone) {
    const emg_body *body = now->observer->body;
    emg_raster *raster = now->raster;
    uint32_t bins = now->observer->knowledge->headings.bins;
    emg_vec3 gaze = body->gaze.x != 0 || body->gaze.y != 0 ? body->gaze : body->forward;
    raster->compass = emg_compass_of(now->scene->compasses, bins);
    raster->eye = emg_body_eye(body);
    raster->range = cone->desc.range;
    raster->rays = cone->rays;
    raster->first = emg_first_bin_around(bins, gaze, cone->rays);
    uint32_t sectors = (raster->first % EMG_SECTOR + cone->rays + EMG_SECTOR - 1) / EMG_SECTOR;
    raster->sectors = sectors < raster->compass->sectors ? sectors : raster->compass->sectors;
    now->bounds = bounds_of(raster);
    now->workspace->rasteriser->begin(raster);
}

// Lists the runs of items near the cone, and makes room to list all of their items.
static uint32_t find_runs(look *now, const emg_buckets *buckets, float reach) {
    const float rounding = 0.25F; // of coordinates far from the origin
    emg_look_scratch *scratch = now->scratch;
    uint32_t runs = emg_buckets_query(buckets, now->bounds, reach + rounding, scratch->runs);
    size_t items = 8;
    for (uint32_t i = 0; i < runs; i++) {
        items += scratch->runs[i].end - scratch->runs[i].first;
    }
    now->out_of_memory |= !EMG_RESERVE(now->scene->memory, &scratch->found, items);
    return now->out_of_memory ? 0 : runs;
}

// Walls.

static void set_depths(emg_raster *raster, uint32_t first_ray, uint32_t count, float depth) {
    for (uint32_t ray = first_ray; ray < first_ray + count && ray < raster->rays; ray++) {
        raster->depth[bin_of(raster, ray)] = depth;
    }
}

static void draw_level(look *now) {
    const emg_faces *faces = &now->workspace->faces;
    emg_raster *raster = now->raster;
    emg_batch *batch = &raster->batch;
    float altitude = emg_grid_altitude(now->level, raster->eye);
    if (emg_grid_height_at(now->level, raster->eye) > altitude) {
        set_depths(raster, 0, raster->rays, 0);
        return;
    }
    uint32_t runs = find_runs(now, &faces->buckets, faces->reach);
    uint32_t *found = now->scratch->found.items;
    uint32_t count = runs == 0 ? 0
                               : now->workspace->rasteriser->find_faces(
                                     raster, faces, altitude, now->scratch->runs, runs, found);
    for (uint32_t done = 0; done < count; done += batch->count) {
        batch->count = count - done < EMG_BATCH ? count - done : EMG_BATCH;
        for (uint32_t i = 0; i < batch->count; i++) {
            uint32_t face = found[done + i];
            batch->x[i] = faces->ax[face] - raster->eye.x;
            batch->y[i] = faces->ay[face] - raster->eye.y;
            batch->end_x[i] = faces->bx[face] - raster->eye.x;
            batch->end_y[i] = faces->by[face] - raster->eye.y;
        }
        now->workspace->rasteriser->draw_faces(raster);
    }
}

static void cast(const look *now, uint32_t count) {
    emg_terrain_cast_for(now->scene->terrain, now->observer->lane, now->observer->learner.agent,
                         now->scratch->rays, now->scratch->hits, count);
}

// These rays do not depend on where bodies are, or hidden ones would leak into the heading.
static void ask_for_depths(const look *now) {
    emg_raster *raster = now->raster;
    uint32_t stride = now->desc->backend_stride;
    uint32_t count = (raster->rays + stride - 1) / stride;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t middle = i * stride + stride / 2;
        uint32_t bin = bin_of(raster, middle < raster->rays ? middle : raster->rays - 1);
        now->scratch->rays[i] =
            (emerge_ray){.source = now->observer->learner.agent,
                         .origin = raster->eye,
                         .direction = {raster->compass->x[bin], raster->compass->y[bin], 0},
                         .length = raster->range};
    }
    cast(now, count);
    for (uint32_t i = 0; i < count; i++) {
        set_depths(raster, i * stride, stride, now->scratch->hits[i].distance);
    }
}

// Bodies.

// Darkness and smoke shorten the range at which a body is met.
static bool shows(const look *now, float visibility, float distance, float radius) {
    return visibility == 1 || (visibility > 0 && distance - radius < now->desc->range * visibility);
}

static bool is_behind_low_wall(const look *now, emg_vec3 point) {
    emg_vec3 eye = now->raster->eye;
    return now->level && now->workspace->faces.lowest_wall <= emg_grid_altitude(now->level, eye) &&
           point.z < eye.z && emg_grid_low_wall_hides(now->level, eye, point);
}

// Adds a body of the index to the batch, unless it could not be seen whatever the walls.
static void offer(const look *now, uint32_t at) {
    const emg_index *index = &now->workspace->index;
    const emg_outline *outline = &index->outlines.items[at];
    const emg_knowledge *knowledge = now->observer->knowledge;
    emg_batch *batch = &now->raster->batch;
    emg_vec3 eye = now->raster->eye;
    emg_vec3 point = {index->x.items[at], index->y.items[at],
                      emg_clamp(eye.z, outline->bottom, outline->top)};
    float x = point.x - eye.x;
    float y = point.y - eye.y;
    float distance = sqrtf(x * x + y * y);
    float radius = index->radius.items[at];
    if ((outline->hidden_from & EMERGE_SENSE_CONE) ||
        fabsf(point.z - eye.z) > now->desc->vertical_range ||
        !shows(now, outline->visibility, distance, radius) || is_behind_low_wall(now, point)) {
        return;
    }
    emerge_id id = now->scene->bodies->pool.ids.items[outline->body];
    uint32_t i = batch->count;
    batch->x[i] = x;
    batch->y[i] = y;
    batch->radius[i] = radius;
    batch->met[i] = 0;
    batch->affinity[i] =
        emg_affinity_toward(&knowledge->affinities, &knowledge->appraisals, EMERGE_SENSE_CONE, id,
                            outline->tags & now->desc->tags, distance);
    now->scratch->candidates[i] =
        emg_sighting_of(outline->body, batch->affinity[i], distance, point.z);
    batch->count += id != knowledge->self.id;
}

// A level ray knows nothing of low walls, floors and smoke, so each body gets a ray of its own.
// One that fails is left with no radius, which no ray meets.
static void ask_for_bodies(const look *now) {
    const emg_bodies *bodies = now->scene->bodies;
    emg_look_scratch *scratch = now->scratch;
    emg_batch *batch = &now->raster->batch;
    for (uint32_t i = 0; i < batch->count; i++) {
        const emg_sighting *candidate = &scratch->candidates[i];
        emg_vec3 point = bodies->items[candidate->body].position;
        point.z = candidate->height;
        scratch->rays[i] = emg_ray_between(now->raster->eye, point);
        scratch->rays[i].source = now->observer->learner.agent;
        scratch->rays[i].target = bodies->pool.ids.items[candidate->body];
    }
    cast(now, batch->count);
    for (uint32_t i = 0; i < batch->count; i++) {
        float visibility = bodies->items[scratch->candidates[i].body].visibility *
                           emg_hit_share(&scratch->rays[i], scratch->hits[i]);
        float distance = emg_length((emg_vec3){batch->x[i], batch->y[i], 0});
        batch->radius[i] = shows(now, visibility, distance, batch->radius[i]) ? batch->radius[i] : 0;
    }
}

static void draw_batch(const look *now) {
    emg_look_scratch *scratch = now->scratch;
    const emg_batch *batch = &now->raster->batch;
    if (now->scene->terrain->backend.cast) {
        ask_for_bodies(now);
    }
    now->workspace->rasteriser->draw_bodies(now->raster);
    for (uint32_t i = 0; now->wants_sightings && i < batch->count; i++) {
        scratch->sightings.items[scratch->sightings.count] = scratch->candidates[i];
        scratch->sightings.count += batch->met[i] != 0;
    }
}

static void draw_bodies(look *now) {
    const emg_index *index = &now->workspace->index;
    emg_look_scratch *scratch = now->scratch;
    emg_batch *batch = &now->raster->batch;
    uint32_t runs = find_runs(now, &index->buckets, index->reach);
    uint32_t count = runs == 0 ? 0
                               : now->workspace->rasteriser->find_bodies(
                                     now->raster, index, scratch->runs, runs, scratch->found.items);
    now->out_of_memory |= !EMG_RESERVE(now->scene->memory, &scratch->sightings, count);
    for (uint32_t next = 0; next < count && !now->out_of_memory;) {
        for (batch->count = 0; batch->count < EMG_BATCH && next < count; next++) {
            offer(now, scratch->found.items[next]);
        }
        draw_batch(now);
    }
}

static void remember(const look *now, emg_cone *cone) {
    emg_heading_memory *headings = &now->observer->knowledge->headings;
    emg_exposure exposure = {.headings = headings,
                             .scale = emg_heading_memory_age(headings, now->scene->now)};
    headings->wall_distance = emg_min(cone->desc.wall_distance, cone->desc.range);
    if (cone->kept.depths) {
        exposure.depths = cone->kept.depths;
        exposure.scores = emg_cone_scores(cone);
        cone->kept.eye = now->raster->eye;
        cone->kept.first = now->raster->first;
        cone->kept.count = cone->rays;
    }
    now->workspace->rasteriser->finish(now->raster, &exposure);
}

void emg_look(emg_cone *cone, const emg_sense_workspace *workspace, const emg_scene *scene,
              const emg_observer *observer) {
    emg_look_scratch *scratch = &workspace->lanes.items[observer->lane->index];
    look now = {.desc = &cone->desc,
                .workspace = workspace,
                .scene = scene,
                .observer = observer,
                .level = emg_terrain_level(scene->terrain),
                .scratch = scratch,
                .raster = &scratch->raster,
                .wants_sightings = observer->knowledge->beliefs.limit || cone->desc.appraised_tags};
    bool has_backend = scene->terrain->backend.cast != NULL;
    scratch->sightings.count = 0;
    aim(&now, cone);
    if (now.level) {
        draw_level(&now);
    } else if (has_backend && cone->desc.backend_stride == 1) {
        ask_for_depths(&now);
    }
    draw_bodies(&now);
    // Coarse depths would cut bodies wrongly, so they come too late to.
    if (has_backend && cone->desc.backend_stride > 1) {
        ask_for_depths(&now);
    }
    remember(&now, cone);
    emg_learn_sightings(&cone->desc, scratch->sightings.items, scratch->sightings.count, scene,
                        observer);
    if (now.out_of_memory) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for the cone");
    }
}
