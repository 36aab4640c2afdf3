#include "sense/cone/broad_phase.h"

enum {
    USUAL_RUNS = 10,
    RUNS_IN_A_PART = 64
};

// Returns 1 if the cone covers the direction that is so many quarter turns from +x, or else 0.
static float covers_axis(const emg_view *view, uint32_t quarters) {
    uint32_t bins = view->compass->bins;
    uint32_t ray = emg_wrap(bins / 4 * quarters + bins - view->first, bins);
    return (float)((ray - view->rays) >> 31);
}

// The box holds the eye, the ends of the edges, and the furthest point along each axis that the
// cone covers.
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

static void aim(emg_cone_query *query, const emg_scene *scene) {
    const emg_body *body = query->observer->body;
    emg_view *view = &query->view;
    uint32_t bins = query->observer->knowledge->headings.bins;
    emg_vec3 gaze = body->gaze.x != 0 || body->gaze.y != 0 ? body->gaze : body->forward;
    view->compass = emg_compass_of(scene->compasses, bins);
    view->eye = emg_body_eye(body);
    view->range = query->cone->desc.range;
    view->rays = query->cone->rays;
    view->first = emg_first_bin_around(bins, gaze, view->rays);
}

static emg_patch cells_near(const emg_buckets *buckets, emg_box bounds, float reach) {
    const float rounding = 0.25F; // of coordinates far from the origin
    emg_patch patch = emg_buckets_patch(buckets, bounds, reach + rounding);
    emg_buckets_fetch(buckets, patch);
    return patch;
}

static void measure(emg_cone_query *query, const emg_sense_workspace *workspace, bool has_level) {
    emg_view *view = &query->view;
    uint32_t sectors = (view->first % EMG_SECTOR + view->rays + EMG_SECTOR - 1) / EMG_SECTOR;
    view->sectors = emg_at_most(sectors, view->compass->sectors);
    query->self = workspace->index.places[emg_id_index(query->observer->learner.agent)];
    emg_box bounds = bounds_of(view);
    query->body_cells = cells_near(&workspace->index.buckets, bounds, workspace->index.reach);
    if (has_level) {
        query->face_cells = cells_near(&workspace->faces.buckets, bounds, workspace->faces.reach);
    }
}

static bool is_in_wall(const emg_grid *level, emg_vec3 eye) {
    return level && emg_grid_height_at(level, eye) > emg_grid_altitude(level, eye);
}

// Neighbours in the roster have often been made together, and then fade alike.
static void age_memories(emg_cone_query *queries, uint32_t count, emg_time now) {
    emg_heading_memory known = {0};
    float scale = 0;
    for (emg_cone_query *query = queries; query < queries + count; query++) {
        emg_heading_memory *headings = &query->observer->knowledge->headings;
        if (headings->halved_at != known.halved_at || headings->half_life != known.half_life) {
            scale = emg_heading_memory_age(headings, now);
            known = *headings;
        }
        query->memory_scale = scale;
    }
}

static bool append_runs(const emg_rasteriser *rasteriser, emg_sense_scratch *scratch,
                        emg_memory *memory, const emg_buckets *buckets, const emg_patch *cells,
                        emg_slice *runs) {
    runs->start = scratch->runs.count;
    if (!EMG_RESERVE(memory, &scratch->runs,
                     runs->start + emg_buckets_most_runs(buckets) + USUAL_RUNS)) {
        return false;
    }
    runs->count = rasteriser->list_runs(buckets, cells, scratch->runs.items + runs->start);
    scratch->runs.count += runs->count;
    return true;
}

static bool find_runs(emg_cone_query *queries, uint32_t count, const emg_sense_workspace *workspace,
                      const emg_scene *scene, emg_sense_scratch *scratch) {
    const emg_index *index = &workspace->index;
    const emg_faces *faces = &workspace->faces;
    bool has_level = emg_terrain_level(scene->terrain) != NULL;
    scratch->runs.count = 0;
    for (emg_cone_query *one = queries; one < queries + count; one++) {
        one->faces = (emg_slice){0, 0};
        if (!append_runs(&workspace->rasteriser, scratch, scene->memory, &index->buckets,
                         &one->body_cells, &one->body_runs) ||
            (has_level && !append_runs(&workspace->rasteriser, scratch, scene->memory,
                                       &faces->buckets, &one->face_cells, &one->faces))) {
            return false;
        }
    }
    return EMG_RESERVE(scene->memory, &scratch->found,
                       EMG_MOST_LANES * ((size_t)scratch->runs.count + count + 1));
}

// The culling writes its list at the end of `found`.
static emg_culling culling_of(const emg_cone_query *query, emg_slice runs,
                              emg_sense_scratch *scratch) {
    return (emg_culling){&query->view, &scratch->set_lanes, scratch->runs.items + runs.start,
                         runs.count, scratch->found.items + scratch->found.count};
}

// Lists the bodies of the next few runs, and leaves the other runs in `rest`.
static uint32_t list_part(emg_culling *rest, const emg_sense_workspace *workspace,
                          float nearer_than) {
    emg_culling part = *rest;
    part.count = emg_at_most(rest->count, RUNS_IN_A_PART);
    rest->runs += part.count;
    rest->count -= part.count;
    return workspace->rasteriser.list_bodies(&part, &workspace->index, nearer_than);
}

// The list of a crowd is only room for the look to fill, once it knows what the walls hide.
static uint32_t list_bodies(emg_cone_query *query, const emg_sense_workspace *workspace,
                            emg_sense_scratch *scratch) {
    emg_culling rest = culling_of(query, query->body_runs, scratch);
    uint32_t count = 0;
    while (rest.count > 0 && count <= EMERGE_MAX_CONE_BODIES) {
        uint32_t listed = list_part(&rest, workspace, INFINITY);
        rest.items += listed;
        count += listed;
    }
    query->is_crowded = count > EMERGE_MAX_CONE_BODIES;
    return emg_at_most(count, EMERGE_MAX_CONE_BODIES);
}

// The order of the index depends on bodies that are not seen, so the slot settles a tie.
static emg_rank nearness_of(const emg_view *view, const emg_index *index, uint32_t place) {
    float x = index->x[place] - view->eye.x;
    float y = index->y[place] - view->eye.y;
    return emg_rank_of(x * x + y * y, index->bodies[place]);
}

// Each part need only look as far as the farthest body kept so far. Bodies on the very eye come in
// the order of their slots, so enough of those end the search.
emg_ranks *emg_cone_query_nearest(const emg_cone_query *query, const emg_sense_workspace *workspace,
                                  uint32_t most) {
    const float with_ties = 1.000001F;
    emg_sense_scratch *scratch = workspace->lanes.items[query->observer->lane->index];
    emg_ranks *crowd = &scratch->crowd;
    uint32_t places[EMG_MOST_LANES * (RUNS_IN_A_PART + 1)];
    emg_culling rest = culling_of(query, query->body_runs, scratch);
    rest.items = places;
    crowd->count = 0;
    for (float nearer_than = INFINITY; rest.count > 0 && nearer_than > 0;) {
        for (uint32_t i = 0, count = list_part(&rest, workspace, nearer_than); i < count; i++) {
            crowd->items[crowd->count++] = nearness_of(&query->view, &workspace->index, places[i]);
        }
        if (crowd->count > 2 * most) {
            emg_ranks_keep_least(crowd, most);
            nearer_than = emg_rank_measure(crowd->items[most - 1]) * with_ties;
        }
    }
    if (crowd->count > most) {
        emg_ranks_keep_least(crowd, most);
    }
    return crowd;
}

// Prefetches the usual number of runs, whether or not there are so many, since that takes no
// branch.
static void fetch_runs(const emg_cone_query *of_faces, const emg_cone_query *of_bodies,
                       const emg_sense_workspace *workspace, const emg_sense_scratch *scratch) {
    const emg_run *bodies = scratch->runs.items + of_bodies->body_runs.start;
    const emg_run *faces = scratch->runs.items + of_faces->faces.start;
    for (size_t i = 0; i < USUAL_RUNS; i += 2) {
        emg_prefetch(workspace->index.x + bodies[i].first, 1);
        emg_prefetch(workspace->index.y + bodies[i].first, 1);
        emg_prefetch(workspace->index.radius + bodies[i].first, 1);
    }
    for (size_t i = 0; of_faces->faces.count > 0 && i < USUAL_RUNS / 2; i++) {
        emg_prefetch(workspace->faces.ends + 4 * (size_t)faces[i].first, 1);
        emg_prefetch(workspace->faces.ends + 4 * (size_t)faces[i].first + 16, 1);
    }
}

static emg_slice keep_list(emg_sense_scratch *scratch, uint32_t count) {
    scratch->found.count += count;
    return (emg_slice){scratch->found.count - count, count};
}

// Turns slices of runs into slices of items. A list is padded by the next one of its kind.
static void list_items(emg_cone_query *queries, uint32_t count,
                       const emg_sense_workspace *workspace, const emg_scene *scene,
                       emg_sense_scratch *scratch) {
    scratch->found.count = 0;
    for (emg_cone_query *query = queries; query < queries + count; query++) {
        fetch_runs(query, query + 1 < queries + count ? query + 1 : query, workspace, scratch);
        query->bodies = keep_list(scratch, list_bodies(query, workspace, scratch));
    }
    memset(scratch->found.items + scratch->found.count, 0,
           EMG_MOST_LANES * sizeof *scratch->found.items);
    scratch->found.count += EMG_MOST_LANES;
    emg_cone_query_fetch_bodies(queries, workspace);
    emg_cone_query_fetch_mind(queries);
    emg_cone_query_fetch_memory(queries);
    for (emg_cone_query *query = queries; query < queries + count; query++) {
        emg_culling culling = culling_of(query, query->faces, scratch);
        float altitude = emg_grid_altitude(scene->terrain->grid, query->view.eye);
        query->faces = keep_list(
            scratch, workspace->rasteriser.list_faces(&culling, &workspace->faces, altitude));
    }
}

void emg_cone_query_fetch_bodies(const emg_cone_query *query,
                                 const emg_sense_workspace *workspace) {
    const uint32_t *found = workspace->lanes.items[query->observer->lane->index]->found.items;
    for (uint32_t i = 0; i < query->bodies.count; i++) {
        emg_prefetch(&workspace->index.outlines[found[query->bodies.start + i]], 1);
    }
}

void emg_cone_query_fetch_mind(const emg_cone_query *query) {
    const emg_knowledge *knowledge = query->observer->knowledge;
    emg_prefetch(knowledge->affinities.items, knowledge->affinities.count * sizeof(emg_affinity));
    emg_prefetch(knowledge->beliefs.items, knowledge->beliefs.count * sizeof(emg_belief));
    emg_prefetch(knowledge->board.items, knowledge->board.count * sizeof(emg_value));
}

void emg_cone_query_fetch_memory(const emg_cone_query *query) {
    const emg_heading_memory *headings = &query->observer->knowledge->headings;
    const emg_cone *cone = query->cone;
    const uint32_t in_a_line = 32;
    uint32_t first = query->view.first / EMG_SECTOR * EMG_SECTOR;
    uint32_t bins = query->view.sectors * EMG_SECTOR;
    for (uint32_t done = 0; done < bins + in_a_line; done += in_a_line) {
        uint32_t bin = first + emg_at_most(done, bins - 1);
        emg_prefetch(headings->values + emg_wrap(bin, headings->bins), 1);
    }
    emg_prefetch(emg_heading_walls(headings), headings->bins / EMG_SECTOR);
    emg_prefetch(cone->kept.depths, cone->kept.depths ? emg_cone_kept_size(cone) : 0);
}

bool emg_cone_broad_phase(emg_cone_query *queries, uint32_t count,
                          const emg_sense_workspace *workspace, const emg_scene *scene) {
    emg_sense_scratch *scratch = workspace->lanes.items[queries->observer->lane->index];
    for (uint32_t i = 0; i < count; i++) {
        aim(&queries[i], scene);
    }
    const emg_grid *level = emg_terrain_level(scene->terrain);
    for (uint32_t i = 0; i < count; i++) {
        measure(&queries[i], workspace, level != NULL);
    }
    for (uint32_t i = 0; i < count; i++) {
        queries[i].is_in_wall = is_in_wall(level, queries[i].view.eye);
    }
    age_memories(queries, count, scene->now);
    if (!find_runs(queries, count, workspace, scene, scratch) ||
        !EMG_RESERVE(scene->memory, &scratch->crowd, workspace->index.capacity)) {
        return false;
    }
    list_items(queries, count, workspace, scene, scratch);
    return true;
}
