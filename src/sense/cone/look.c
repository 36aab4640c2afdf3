#include "sense/cone/look.h"

#include "sense/cone/doors.h"
#include "sense/cone/low_walls.h"
#include "sense/cone/sightings.h"

typedef struct look {
    const emerge_cone_desc *desc;
    const emg_sense_workspace *workspace;
    const emg_scene *scene;
    const emg_observer *observer;
    const emg_grid *level;     // NULL on an open plain, and with a backend
    const emg_features *doors; // NULL if all are open, and with a backend
    emg_sense_scratch *scratch;
    emg_raster *raster;
} look;

// Walls.

static void set_depths(emg_raster *raster, uint32_t first_ray, uint32_t count, float depth) {
    for (uint32_t ray = first_ray; ray < first_ray + count && ray < raster->view.rays; ray++) {
        raster->depth[emg_wrap(raster->view.first % EMG_SECTOR + ray, raster->view.compass->bins)] =
            depth;
    }
}

static void plan_faces(const look *pass, const emg_cone_query *query, uint32_t done) {
    const uint32_t *faces = pass->scratch->found.items + query->faces.start + done;
    pass->raster->faces.spans.count = emg_at_most(query->faces.count - done, EMG_BATCH);
    pass->workspace->rasteriser.plan_faces(pass->raster, &pass->workspace->faces, faces);
}

// The first batch of faces must have been planned.
static void draw_level(const look *pass, const emg_cone_query *query) {
    emg_raster *raster = pass->raster;
    pass->workspace->rasteriser.draw_faces(raster);
    for (uint32_t done = EMG_BATCH; done < query->faces.count; done += EMG_BATCH) {
        plan_faces(pass, query, done);
        pass->workspace->rasteriser.draw_faces(raster);
    }
    if (query->is_in_wall) {
        set_depths(raster, 0, raster->view.rays, 0);
    }
}

static void cast(const look *pass, uint32_t count) {
    emg_terrain_cast_for(pass->scene->terrain, pass->observer->lane, pass->observer->learner.agent,
                         pass->scratch->rays, pass->scratch->hits, count);
}

// These rays do not depend on where bodies are, or hidden ones would leak into the heading memory.
static void ask_for_depths(const look *pass) {
    emg_raster *raster = pass->raster;
    uint32_t stride = pass->desc->backend_stride;
    uint32_t count = (raster->view.rays + stride - 1) / stride;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t middle = i * stride + stride / 2;
        uint32_t bin =
            raster->view.first + (middle < raster->view.rays ? middle : raster->view.rays - 1);
        pass->scratch->rays[i] = (emerge_ray){
            .source = pass->observer->learner.agent,
            .origin = raster->view.eye,
            .direction = {raster->view.compass->x[bin], raster->view.compass->y[bin], 0},
            .length = raster->view.range};
    }
    cast(pass, count);
    for (uint32_t i = 0; i < count; i++) {
        set_depths(raster, i * stride, stride, pass->scratch->hits[i].distance);
    }
}

static bool sees_over_walls(const look *pass) {
    return pass->level && pass->workspace->faces.lowest_wall <=
                              emg_grid_altitude(pass->level, pass->raster->view.eye);
}

static bool may_have_low_walls(const look *pass) {
    const emg_terrain *terrain = pass->scene->terrain;
    return terrain->backend.cast || terrain->navigation.walk || sees_over_walls(pass);
}

// Bodies.

static const emg_outline *outline_of(const look *pass, uint32_t item) {
    return emg_batch_outline(&pass->raster->bodies, item);
}

static emg_vec3 seen_point(const look *pass, uint32_t item) {
    const emg_outline *body = outline_of(pass, item);
    return (emg_vec3){body->x, body->y, pass->raster->bodies.height[item]};
}

// The rasteriser knows nothing of appraisals or marks.
static void rate_one_by_one(const look *pass) {
    const emg_knowledge *knowledge = pass->observer->knowledge;
    emg_body_batch *batch = &pass->raster->bodies;
    for (uint32_t i = 0; i < batch->spans.count; i++) {
        const emg_outline *body = outline_of(pass, i);
        batch->affinity[i] = emg_affinity_toward(
            &knowledge->affinities, &knowledge->appraisals, EMERGE_SENSE_CONE, body->id,
            (emg_outline_tags(body) & pass->desc->tags) |
                emg_marks_on(&knowledge->beliefs.marks, body->id),
            batch->distance[i]);
    }
}

static void hide_behind_low_walls(const look *pass) {
    emg_body_batch *batch = &pass->raster->bodies;
    emg_vec3 eye = pass->raster->view.eye;
    for (uint32_t i = 0; i < batch->spans.count; i++) {
        if (batch->radius[i] > 0 && batch->height[i] < eye.z &&
            emg_grid_low_wall_hides(pass->level, pass->scene->vector_path, eye,
                                    seen_point(pass, i))) {
            batch->radius[i] = 0;
        }
    }
}

// A level ray knows nothing of low walls, floors and smoke, so each body gets a ray of its own.
static void ask_for_bodies(const look *pass) {
    emg_sense_scratch *scratch = pass->scratch;
    emg_body_batch *batch = &pass->raster->bodies;
    uint32_t items[EMG_BATCH] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < batch->spans.count; i++) {
        emerge_ray *ray = &scratch->rays[count];
        *ray = emg_ray_between(pass->raster->view.eye, seen_point(pass, i));
        ray->source = pass->observer->learner.agent;
        ray->target = outline_of(pass, i)->id;
        items[count] = i;
        count += batch->radius[i] > 0;
    }
    cast(pass, count);
    for (uint32_t ray = 0; ray < count; ray++) {
        uint32_t i = items[ray];
        float share = outline_of(pass, i)->visibility *
                      emg_hit_share(&scratch->rays[ray], scratch->hits[ray]);
        float reach = pass->desc->range * share;
        if (share < 1 && (share == 0 || batch->distance[i] - batch->radius[i] >= reach)) {
            batch->radius[i] = 0;
        }
    }
}

static void rate_bodies(const look *pass, const emg_cone_query *query, const uint32_t *places,
                        uint32_t count) {
    const emg_knowledge *knowledge = pass->observer->knowledge;
    emg_body_batch *batch = &pass->raster->bodies;
    batch->outlines = pass->workspace->index.outlines;
    batch->places = places;
    batch->spans.count = count;
    emg_rating rating = {.affinities = &knowledge->affinities,
                         .vertical_range = pass->desc->vertical_range,
                         .self = query->self};
    emg_split_tags(pass->desc->tags, rating.told);
    const bool counts_appraisals = pass->workspace->rasteriser.rate_bodies(pass->raster, &rating);
    if ((counts_appraisals && knowledge->appraisals.count > 0) ||
        knowledge->beliefs.marks.count > 0) {
        rate_one_by_one(pass);
    }
}

static void hide_without_rays(const look *pass) {
    if (sees_over_walls(pass)) {
        hide_behind_low_walls(pass);
    }
    if (pass->doors) {
        emg_hide_behind_doors(pass->raster, pass->doors);
    }
}

static void hide_bodies(const look *pass) {
    if (pass->scene->terrain->backend.cast) {
        ask_for_bodies(pass);
    } else {
        hide_without_rays(pass);
    }
}

static void plan_bodies(const look *pass, const emg_cone_query *query) {
    rate_bodies(pass, query, pass->scratch->found.items + query->bodies.start, query->bodies.count);
    hide_without_rays(pass);
    pass->workspace->rasteriser.plan_bodies(pass->raster);
}

// Drawing comes first, so that no ray is cast at a body that the cone would not meet anyway. The
// bodies must have been planned.
static void hide_unmet_bodies(const look *pass) {
    emg_body_batch *batch = &pass->raster->bodies;
    pass->workspace->rasteriser.draw_bodies(pass->raster);
    memset(pass->raster->score, 0, sizeof pass->raster->score);
    for (uint32_t i = 0; i < batch->spans.count; i++) {
        batch->radius[i] = batch->met[i] ? batch->radius[i] : 0;
    }
    hide_bodies(pass);
}

// Crowds. Only a body that the cone meets takes up room, or unseen ones could blind it.

enum {
    FIRST_SEARCH = EMERGE_MAX_CONE_BODIES + 32
};

static void rate_ranked(const look *pass, const emg_cone_query *query, const emg_rank *ranks,
                        uint32_t count) {
    uint32_t *places = pass->scratch->found.items + query->bodies.start;
    for (uint32_t i = 0; i < count; i++) {
        places[i] = pass->workspace->index.places[emg_rank_item(ranks[i])];
    }
    rate_bodies(pass, query, places, count);
    pass->workspace->rasteriser.plan_bodies(pass->raster);
}

static void sift(const look *pass, const emg_cone_query *query, const emg_rank *ranks,
                 uint32_t count, emg_ranks *met) {
    emg_body_batch *batch = &pass->raster->bodies;
    rate_ranked(pass, query, ranks, count);
    hide_unmet_bodies(pass);
    for (uint32_t i = 0; i < count; i++) {
        met->items[met->count] = ranks[i];
        met->count += batch->radius[i] > 0;
    }
    if (met->count > EMG_MOST_MET) {
        emg_ranks_keep_least(met, EMG_MOST_MET);
    }
}

// Drops the ranks below `untried`, and returns the least rank above all those that are left.
static emg_rank keep_untried(emg_ranks *crowd, emg_rank untried) {
    emg_rank next = untried;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        emg_rank rank = crowd->items[kept] = crowd->items[i];
        kept += rank >= untried;
        next = rank >= next ? rank + 1 : next;
    }
    crowd->count = kept;
    return next;
}

// The walls must have been drawn. Each search is twice as wide as the last, and no body is tried
// twice, so the cost grows only with the bodies nearer than the last one met.
static void plan_crowd(const look *pass, const emg_cone_query *query) {
    emg_rank room[2 * EMERGE_MAX_CONE_BODIES];
    emg_ranks met = {room, 0, EMG_COUNT_OF(room)};
    emg_rank untried = 0;
    bool has_more = true;
    for (uint32_t most = FIRST_SEARCH; has_more && met.count < EMG_MOST_MET; most *= 2) {
        emg_ranks *crowd = emg_cone_query_nearest(query, pass->workspace, most);
        has_more = crowd->count >= most;
        untried = keep_untried(crowd, untried);
        for (uint32_t done = 0; done < crowd->count; done += EMERGE_MAX_CONE_BODIES) {
            sift(pass, query, crowd->items + done,
                 emg_at_most(crowd->count - done, EMERGE_MAX_CONE_BODIES), &met);
        }
    }
    rate_ranked(pass, query, met.items, met.count);
}

static void remember(const look *pass, const emg_cone_query *query) {
    emg_cone *cone = query->cone;
    emg_heading_memory *headings = &pass->observer->knowledge->headings;
    emg_look_output output = {.headings = headings, .scale = query->memory_scale};
    headings->wall_distance = emg_min(cone->desc.wall_distance, cone->desc.range);
    if (cone->kept.depths) {
        output.depths = cone->kept.depths;
        output.scores = emg_cone_scores(cone);
        cone->kept.eye = query->view.eye;
        cone->kept.first = query->view.first;
        cone->kept.count = cone->rays;
    }
    pass->workspace->rasteriser.finish(pass->raster, &output);
    if (headings->wall_distance > 0 && may_have_low_walls(pass)) {
        const bool is_coarse = pass->scene->terrain->backend.cast && cone->desc.backend_stride > 1;
        emg_remember_low_walls(pass->observer, pass->scratch, is_coarse);
    }
}

void emg_look(const emg_cone_query *query, const emg_cone_query *next,
              const emg_sense_workspace *workspace, const emg_scene *scene) {
    emg_sense_scratch *scratch = workspace->lanes.items[query->observer->lane->index];
    look pass = {.desc = &query->cone->desc,
                 .workspace = workspace,
                 .scene = scene,
                 .observer = query->observer,
                 .level = emg_terrain_level(scene->terrain),
                 .scratch = scratch,
                 .raster = &scratch->raster};
    bool has_backend = scene->terrain->backend.cast != NULL;
    const emg_features *features = scene->terrain->features;
    pass.doors = features->closed_digest && !has_backend ? features : NULL;
    scratch->raster.view = query->view;
    // Planning is a long chain of slow steps. Both plans begin here, so that each ends while other
    // work runs.
    emg_cone_query_fetch_mind(next);
    plan_faces(&pass, query, 0);
    if (!query->is_crowded) {
        plan_bodies(&pass, query);
    }
    emg_cone_query_fetch_bodies(next, workspace);
    workspace->rasteriser.begin(pass.raster);
    if (pass.level) {
        draw_level(&pass, query);
    } else if (has_backend && pass.desc->backend_stride == 1) {
        ask_for_depths(&pass);
    }
    if (pass.doors) {
        emg_draw_doors(pass.raster, pass.doors);
    }
    if (query->is_crowded) {
        plan_crowd(&pass, query);
    } else if (has_backend) {
        hide_unmet_bodies(&pass);
        workspace->rasteriser.plan_bodies(pass.raster);
    }
    emg_cone_query_fetch_memory(next);
    workspace->rasteriser.draw_bodies(pass.raster);
    // Coarse depths would clip bodies wrongly, so they are cast after the bodies are drawn.
    if (has_backend && pass.desc->backend_stride > 1) {
        ask_for_depths(&pass);
    }
    remember(&pass, query);
    emg_learn_sightings(pass.desc, &pass.raster->bodies, scene, pass.observer);
}
