#include "sense/look.h"

typedef struct look {
    const emerge_cone_desc *desc;
    const emg_sense_workspace *workspace;
    const emg_scene *scene;
    const emg_observer *observer;
    const emg_grid *level; // NULL on an open plain, and with a backend
    emg_look_scratch *scratch;
    emg_raster *raster;
    const uint32_t *batched; // where in the index each body of the batch is
    emg_box bounds;
    bool wants_sightings;
    bool out_of_memory;
} look;

void emg_sense_workspace_free(emg_sense_workspace *workspace, emg_memory *memory) {
    for (uint32_t i = 0; i < workspace->lanes.count; i++) {
        emg_look_scratch *scratch = workspace->lanes.items[i];
        emg_free(memory, scratch->faces.items);
        emg_free(memory, scratch->bodies.items);
        emg_free(memory, scratch->sightings.items);
        emg_free_aligned(memory, scratch);
    }
    emg_free(memory, (void *)workspace->lanes.items);
    emg_index_free(&workspace->index, memory);
    emg_faces_free(&workspace->faces, memory);
}

static const emg_rasteriser *rasteriser_for(uint32_t vector_path) {
    if (vector_path == EMERGE_VECTOR_AVX2) {
        return emg_rasteriser_avx2();
    }
    return vector_path == EMERGE_VECTOR_SSE2 ? emg_rasteriser_sse2() : emg_rasteriser_scalar();
}

static void list_set_lanes(emg_raster *raster) {
    for (uint32_t bits = 0; bits < 256; bits++) {
        for (int16_t lane = 0; lane < 8; lane++) {
            if (bits >> lane & 1) {
                raster->set_lanes[bits][raster->set_lane_count[bits]++] = lane;
            }
        }
    }
}

static bool add_lane(emg_sense_workspace *workspace, emg_memory *memory) {
    bool has_room = EMG_RESERVE(memory, &workspace->lanes, workspace->lanes.count + 1);
    emg_look_scratch *scratch = has_room ? emg_alloc_aligned(memory, sizeof *scratch) : NULL;
    if (!scratch) {
        return false;
    }
    list_set_lanes(&scratch->raster);
    workspace->lanes.items[workspace->lanes.count++] = scratch;
    return true;
}

bool emg_sense_workspace_prepare(emg_sense_workspace *workspace, const emg_scene *scene) {
    const emg_grid *level = emg_terrain_level(scene->terrain);
    if ((level && !emg_faces_update(&workspace->faces, scene->memory, level)) ||
        !emg_index_build(&workspace->index, scene->memory, scene->bodies)) {
        return false;
    }
    workspace->rasteriser = rasteriser_for(scene->vector_path);
    while (workspace->lanes.count < scene->lane_count) {
        if (!add_lane(workspace, scene->memory)) {
            return false;
        }
    }
    return true;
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
static uint32_t find_runs(look *now, const emg_buckets *buckets, float reach, emg_found *found) {
    const float rounding = 0.25F; // of coordinates far from the origin
    const emg_run *runs = now->scratch->runs;
    uint32_t count = emg_buckets_query(buckets, now->bounds, reach + rounding, now->scratch->runs);
    size_t items = 8;
    for (uint32_t i = 0; i < count; i++) {
        items += runs[i].end - runs[i].first;
    }
    now->out_of_memory |= !EMG_RESERVE(now->scene->memory, found, items);
    found->count = 0;
    return now->out_of_memory ? 0 : count;
}

static void find_faces(look *now) {
    const emg_faces *faces = &now->workspace->faces;
    emg_found *found = &now->scratch->faces;
    uint32_t runs = find_runs(now, &faces->buckets, faces->reach, found);
    if (runs > 0) {
        found->count = now->workspace->rasteriser->find_faces(
            now->raster, faces, emg_grid_altitude(now->level, now->raster->eye),
            now->scratch->runs, runs, found->items);
    }
}

static void find_bodies(look *now) {
    const emg_index *index = &now->workspace->index;
    emg_found *found = &now->scratch->bodies;
    uint32_t runs = find_runs(now, &index->buckets, index->reach, found);
    if (runs > 0) {
        found->count = now->workspace->rasteriser->find_bodies(
            now->raster, index, now->scratch->runs, runs, found->items);
    }
}

static const uint32_t *open_batch(emg_batch *batch, const emg_found *found, uint32_t done) {
    batch->count = found->count - done < EMG_BATCH ? found->count - done : EMG_BATCH;
    return found->items + done;
}

// Walls.

static void set_depths(emg_raster *raster, uint32_t first_ray, uint32_t count, float depth) {
    for (uint32_t ray = first_ray; ray < first_ray + count && ray < raster->rays; ray++) {
        raster->depth[emg_wrap(raster->first % EMG_SECTOR + ray, raster->compass->bins)] = depth;
    }
}

static void draw_level(const look *now) {
    const emg_found *found = &now->scratch->faces;
    emg_raster *raster = now->raster;
    emg_vec3 eye = raster->eye;
    for (uint32_t done = 0; done < found->count; done += EMG_BATCH) {
        const uint32_t *faces = open_batch(&raster->batch, found, done);
        now->workspace->rasteriser->draw_faces(raster, &now->workspace->faces, faces);
    }
    if (emg_grid_height_at(now->level, eye) > emg_grid_altitude(now->level, eye)) {
        set_depths(raster, 0, raster->rays, 0);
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

static uint32_t body_index(const look *now, uint32_t item) {
    return now->workspace->index.bodies.items[now->batched[item]];
}

static emg_vec3 seen_point(const look *now, uint32_t item) {
    const emg_batch *batch = &now->raster->batch;
    emg_vec3 base = now->scene->bodies->items[body_index(now, item)].position;
    return (emg_vec3){base.x, base.y, batch->height[item]};
}

static void add_appraisals(const look *now) {
    const emg_knowledge *knowledge = now->observer->knowledge;
    const emg_bodies *bodies = now->scene->bodies;
    emg_batch *batch = &now->raster->batch;
    for (uint32_t i = 0; i < batch->count; i++) {
        uint32_t body = body_index(now, i);
        batch->affinity[i] = emg_affinity_toward(
            &knowledge->affinities, &knowledge->appraisals, EMERGE_SENSE_CONE,
            bodies->pool.ids.items[body], bodies->items[body].tags & now->desc->tags,
            batch->distance[i]);
    }
}

static void hide_behind_low_walls(const look *now) {
    emg_batch *batch = &now->raster->batch;
    emg_vec3 eye = now->raster->eye;
    for (uint32_t i = 0; i < batch->count; i++) {
        if (batch->radius[i] > 0 && batch->height[i] < eye.z &&
            emg_grid_low_wall_hides(now->level, eye, seen_point(now, i))) {
            batch->radius[i] = 0;
        }
    }
}

// A level ray knows nothing of low walls, floors and smoke, so each body gets a ray of its own.
static void ask_for_bodies(const look *now) {
    emg_look_scratch *scratch = now->scratch;
    emg_batch *batch = &now->raster->batch;
    uint32_t items[EMG_BATCH];
    uint32_t count = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        emerge_ray *ray = &scratch->rays[count];
        *ray = emg_ray_between(now->raster->eye, seen_point(now, i));
        ray->source = now->observer->learner.agent;
        ray->target = now->scene->bodies->pool.ids.items[body_index(now, i)];
        items[count] = i;
        count += batch->radius[i] > 0;
    }
    cast(now, count);
    for (uint32_t ray = 0; ray < count; ray++) {
        uint32_t i = items[ray];
        float share = now->scene->bodies->items[body_index(now, i)].visibility * emg_hit_share(&scratch->rays[ray], scratch->hits[ray]);
        float reach = now->desc->range * share;
        if (share < 1 && (share == 0 || batch->distance[i] - batch->radius[i] >= reach)) {
            batch->radius[i] = 0;
        }
    }
}

static void note_sightings(const look *now) {
    const emg_batch *batch = &now->raster->batch;
    emg_sighting *sightings = now->scratch->sightings.items;
    uint32_t count = now->scratch->sightings.count;
    for (uint32_t i = 0; i < batch->count; i++) {
        sightings[count] = emg_sighting_of(body_index(now, i), batch->affinity[i],
                                           batch->distance[i], batch->height[i]);
        count += batch->met[i] != 0;
    }
    now->scratch->sightings.count = count;
}

static void draw_batch(const look *now) {
    const emg_knowledge *knowledge = now->observer->knowledge;
    const emg_rasteriser *rasteriser = now->workspace->rasteriser;
    const emg_index *index = &now->workspace->index;
    emg_rating rating = {.outlines = index->outlines.items,
                         .affinities = &knowledge->affinities,
                         .vertical_range = now->desc->vertical_range,
                         .self = index->places.items[emg_id_index(knowledge->self.id)]};
    emg_split_tags(now->desc->tags, rating.told);
    if (rasteriser->rate_bodies(now->raster, &rating, now->batched)) {
        add_appraisals(now);
    }
    if (now->scene->terrain->backend.cast) {
        ask_for_bodies(now);
    } else if (now->level &&
               now->workspace->faces.lowest_wall <= emg_grid_altitude(now->level, now->raster->eye)) {
        hide_behind_low_walls(now);
    }
    rasteriser->draw_bodies(now->raster);
    if (now->wants_sightings) {
        note_sightings(now);
    }
}

static void draw_bodies(look *now) {
    const emg_found *found = &now->scratch->bodies;
    now->out_of_memory |= !EMG_RESERVE(now->scene->memory, &now->scratch->sightings, found->count);
    for (uint32_t done = 0; done < found->count && !now->out_of_memory; done += EMG_BATCH) {
        now->batched = open_batch(&now->raster->batch, found, done);
        draw_batch(now);
    }
}

void emg_look_ahead(const emg_cone *cone, const emg_scene *scene, const emg_knowledge *knowledge) {
    const emg_heading_memory *headings = &knowledge->headings;
    const emg_grid *level = emg_terrain_level(scene->terrain);
    if (level) {
        emg_prefetch(emg_grid_cell_at(level, knowledge->self.position), 1);
    }
    emg_prefetch(headings->values, headings->bins * sizeof *headings->values + headings->bins / EMG_SECTOR);
    emg_prefetch(knowledge->affinities.items, knowledge->affinities.count * sizeof(emg_affinity));
    emg_prefetch(knowledge->beliefs.items, knowledge->beliefs.count * sizeof(emg_belief));
    emg_prefetch(cone->kept.depths, cone->kept.depths ? emg_cone_kept_size(cone) : 0);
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
    emg_look_scratch *scratch = workspace->lanes.items[observer->lane->index];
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
    find_bodies(&now);
    if (now.level) {
        find_faces(&now);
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
