#include "sense/survey.h"

// 1 if the cone covers so many quarter turns from +x, else 0.
static float covers_axis(const emg_view *view, uint32_t quarters) {
    uint32_t bins = view->compass->bins;
    uint32_t ray = emg_wrap(bins / 4 * quarters + bins - view->first, bins);
    return (float)((ray - view->rays) >> 31);
}

// The eye, the ends of the edges, and the furthest point along each axis that the cone covers.
static emg_box bounds_of(const emg_view *view) {
    const float *x = view->compass->x + view->first;
    const float *y = view->compass->y + view->first;
    uint32_t last = view->rays - 1;
    float reach = view->range * 1.001F;
    return (emg_box){
        .left = view->eye.x - reach * emg_max(-emg_min(x[0], x[last]), covers_axis(view, 2)),
        .right = view->eye.x + reach * emg_max(emg_max(x[0], x[last]), covers_axis(view, 0)),
        .bottom = view->eye.y - reach * emg_max(-emg_min(y[0], y[last]), covers_axis(view, 3)),
        .top = view->eye.y + reach * emg_max(emg_max(y[0], y[last]), covers_axis(view, 1))};
}

static void aim(emg_survey *survey, const emg_scene *scene) {
    const emg_body *body = survey->observer->body;
    emg_view *view = &survey->view;
    uint32_t bins = survey->observer->knowledge->headings.bins;
    emg_vec3 gaze = body->gaze.x != 0 || body->gaze.y != 0 ? body->gaze : body->forward;
    view->compass = emg_compass_of(scene->compasses, bins);
    view->eye = emg_body_eye(body);
    view->range = survey->cone->desc.range;
    view->rays = survey->cone->rays;
    view->first = emg_first_bin_around(bins, gaze, view->rays);
}

static void measure(emg_survey *survey, const emg_faces *faces, const emg_scene *scene) {
    emg_view *view = &survey->view;
    const emg_grid *level = emg_terrain_level(scene->terrain);
    uint32_t sectors = (view->first % EMG_SECTOR + view->rays + EMG_SECTOR - 1) / EMG_SECTOR;
    view->sectors = sectors < view->compass->sectors ? sectors : view->compass->sectors;
    survey->bounds = bounds_of(view);
    survey->wall_at_eye = level ? emg_faces_height_at(faces, level, view->eye) : 0;
    survey->memory_scale = emg_heading_memory_age(&survey->observer->knowledge->headings, scene->now);
}

static emg_stretch query(emg_sense_scratch *scratch, const emg_buckets *buckets, emg_box bounds,
                         float reach) {
    const float rounding = 0.25F; // of coordinates far from the origin
    emg_stretch runs = {.start = scratch->runs.count};
    runs.count = emg_buckets_query(buckets, bounds, reach + rounding, scratch->runs.items + runs.start);
    scratch->runs.count += runs.count;
    return runs;
}

static bool list_runs(emg_survey *surveys, uint32_t count, const emg_sense_workspace *workspace,
                      const emg_scene *scene, emg_sense_scratch *scratch) {
    const emg_index *index = &workspace->index;
    const emg_faces *faces = &workspace->faces;
    size_t most = emg_buckets_most_runs(&index->buckets) + emg_buckets_most_runs(&faces->buckets);
    if (!EMG_RESERVE(scene->memory, &scratch->runs, count * most)) {
        return false;
    }
    scratch->runs.count = 0;
    for (emg_survey *survey = surveys; survey < surveys + count; survey++) {
        survey->bodies = query(scratch, &index->buckets, survey->bounds, index->reach);
        survey->faces = emg_terrain_level(scene->terrain)
                            ? query(scratch, &faces->buckets, survey->bounds, faces->reach)
                            : (emg_stretch){0, 0};
    }
    size_t items = 16 * (size_t)count;
    for (uint32_t i = 0; i < scratch->runs.count; i++) {
        items += scratch->runs.items[i].end - scratch->runs.items[i].first;
    }
    return EMG_RESERVE(scene->memory, &scratch->marks, items / 8 + scratch->runs.count) &&
 EMG_RESERVE(scene->memory, &scratch->found, items);
}

static emg_search search_for(const emg_sense_scratch *scratch, const emg_survey *survey,
                             emg_stretch runs) {
    return (emg_search){&survey->view, &scratch->set_lanes, scratch->runs.items + runs.start,
                        runs.count, scratch->marks.items, scratch->found.items + scratch->found.count};
}

static emg_stretch keep_found(emg_sense_scratch *scratch, uint32_t count) {
    emg_stretch found = {scratch->found.count, count};
    scratch->found.count += count + 8;
    return found;
}

static void list_items(emg_survey *survey, const emg_sense_workspace *workspace,
                       const emg_scene *scene, emg_sense_scratch *scratch) {
    const emg_rasteriser *rasteriser = workspace->rasteriser;
    emg_search search = search_for(scratch, survey, survey->bodies);
    survey->bodies = keep_found(scratch, rasteriser->find_bodies(&search, &workspace->index));
    float altitude = emg_grid_altitude(scene->terrain->grid, survey->view.eye);
    search = search_for(scratch, survey, survey->faces);
    survey->faces = keep_found(scratch, rasteriser->find_faces(&search, &workspace->faces, altitude));
}

// What the second half will touch has left the cache since the agent's last look.
static void fetch_ahead(const emg_survey *survey) {
    const emg_knowledge *knowledge = survey->observer->knowledge;
    const emg_heading_memory *headings = &knowledge->headings;
    const emg_cone *cone = survey->cone;
    for (uint32_t ray = 0; ray < cone->rays + 32; ray += 32) {
        uint32_t bin = survey->view.first + (ray < cone->rays ? ray : cone->rays - 1);
        emg_prefetch(headings->values + emg_wrap(bin, headings->bins), 1);
    }
    emg_prefetch(emg_heading_walls(headings), headings->bins / EMG_SECTOR);
    emg_prefetch(knowledge->affinities.items, knowledge->affinities.count * sizeof(emg_affinity));
    emg_prefetch(knowledge->beliefs.items, knowledge->beliefs.count * sizeof(emg_belief));
    emg_prefetch(cone->kept.depths, cone->kept.depths ? emg_cone_kept_size(cone) : 0);
}

static void fetch_records(const emg_sense_scratch *scratch, emg_stretch found, const void *records) {
    const uint32_t *places = scratch->found.items + found.start;
    for (uint32_t done = 0; done < found.count; done += 8) {
        for (uint32_t i = 0; i < 8; i++) {
            emg_prefetch((const float *)records + 8 * (size_t)places[done + i], 1);
        }
    }
}

bool emg_survey_all(emg_survey *surveys, uint32_t count, const emg_sense_workspace *workspace,
                    const emg_scene *scene) {
    emg_sense_scratch *scratch = workspace->lanes.items[surveys->observer->lane->index];
    for (uint32_t i = 0; i < count; i++) {
        aim(&surveys[i], scene);
    }
    for (uint32_t i = 0; i < count; i++) {
        measure(&surveys[i], &workspace->faces, scene);
    }
    if (!list_runs(surveys, count, workspace, scene, scratch)) {
        return false;
    }
    uint32_t most_bodies = 0;
    scratch->found.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        fetch_ahead(&surveys[i]);
        list_items(&surveys[i], workspace, scene, scratch);
        most_bodies = surveys[i].bodies.count > most_bodies ? surveys[i].bodies.count : most_bodies;
    }
    for (uint32_t i = 0; i < count; i++) {
        fetch_records(scratch, surveys[i].faces, workspace->faces.ends);
        fetch_records(scratch, surveys[i].bodies, workspace->index.outlines.items);
    }
    return EMG_RESERVE(scene->memory, &scratch->sightings, most_bodies);
}
