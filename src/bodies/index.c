#include "bodies/index.h"

#include "base/cpu.h"

enum {
    FEW_GIANTS = 8 // Listing so many costs a query less than a wider search would.
};

void emg_index_free(emg_index *index, emg_memory *memory) {
    emg_free(memory, index->buckets.starts.items);
    emg_free_aligned(memory, index->outlines);
}

static bool make_room(emg_index *index, emg_memory *memory, uint32_t count) {
    if (index->outlines && count <= index->capacity) {
        return true;
    }
    size_t room = (size_t)count + EMG_MOST_LANES;
    emg_outline *block = emg_alloc_aligned(memory, room * (sizeof *block + 5 * sizeof(float)));
    if (!block) {
        return false;
    }
    emg_free_aligned(memory, index->outlines);
    index->outlines = block;
    index->x = (float *)(block + room);
    index->y = index->x + room;
    index->radius = index->y + room;
    index->bodies = (uint32_t *)(index->radius + room);
    index->places = index->bodies + room;
    index->capacity = count;
    return true;
}

// The bounds only shape the cells, so a sample of the bodies will do.
static emg_box rough_bounds(const emg_bodies *bodies) {
    emg_box bounds = EMG_EMPTY_BOX;
    uint32_t slots = bodies->pool.ids.count;
    uint32_t step = emg_pool_living(&bodies->pool) / 256 + 1;
    for (uint32_t i = emg_pool_next(&bodies->pool, 0); i < slots;
         i = emg_pool_next(&bodies->pool, i + step)) {
        bounds = emg_box_with(bounds, bodies->items[i].position.x, bodies->items[i].position.y);
    }
    return bounds;
}

static emg_radii radii_of(const emg_bodies *bodies) {
    emg_radii radii = {0};
    EMG_EACH_LIVING (slot, &bodies->pool) {
        emg_radii_add(&radii, bodies->items[slot].radius);
    }
    return radii;
}

// Leaves each body's cell in `places`. A body that is wider than `widest` is a giant.
static void count_cells(emg_index *index, const emg_bodies *bodies, float widest) {
    emg_buckets *buckets = &index->buckets;
    index->reach = 0;
    EMG_EACH_LIVING (slot, &bodies->pool) {
        const emg_body *body = &bodies->items[slot];
        index->places[slot] = emg_buckets_everywhere(buckets);
        if (body->radius <= widest) {
            index->reach = emg_max(index->reach, body->radius);
            index->places[slot] = emg_buckets_cell(buckets, body->position.x, body->position.y);
        }
        emg_buckets_count(buckets, index->places[slot]);
    }
}

static void describe(emg_index *index, uint32_t at, const emg_body *body, emerge_id id) {
    emg_outline *outline = &index->outlines[at];
    *outline = (emg_outline){.x = body->position.x,
                             .y = body->position.y,
                             .radius = body->radius,
                             .bottom = body->position.z,
                             .top = emg_body_eye(body).z,
                             .visibility =
                                 emg_is_hidden_from(body, EMERGE_SENSE_CONE) ? 0 : body->visibility,
                             .id = id,
                             .velocity = body->velocity,
                             .team = emg_body_apparent_team(body)};
    emg_split_tags(body->tags, outline->tags);
    index->x[at] = body->position.x;
    index->y[at] = body->position.y;
    index->radius[at] = body->radius;
}

void emg_index_describe(emg_index *index, const emg_bodies *bodies, uint32_t first, uint32_t end) {
    const uint32_t ahead = 8;
    for (uint32_t at = first; at < end; at++) {
        uint32_t slot = index->bodies[at];
        if (at + ahead < end) {
            emg_prefetch(&bodies->items[index->bodies[at + ahead]], offsetof(emg_body, user_data));
        }
        describe(index, at, &bodies->items[slot], bodies->pool.ids.items[slot]);
    }
}

bool emg_index_sort(emg_index *index, emg_memory *memory, const emg_bodies *bodies) {
    uint32_t living = emg_pool_living(&bodies->pool);
    if (!make_room(index, memory, bodies->capacity) ||
        !emg_buckets_open(&index->buckets, memory, rough_bounds(bodies), living)) {
        return false;
    }
    count_cells(index, bodies, EMG_SMALL_RADIUS);
    if (index->buckets.starts.items[emg_buckets_everywhere(&index->buckets)] > FEW_GIANTS) {
        emg_radii radii = radii_of(bodies);
        emg_buckets_clear(&index->buckets);
        count_cells(index, bodies, emg_buckets_best_reach(&index->buckets, &radii));
    }
    emg_buckets_close(&index->buckets);
    EMG_EACH_LIVING (slot, &bodies->pool) {
        index->places[slot] = emg_buckets_place(&index->buckets, index->places[slot]);
        index->bodies[index->places[slot]] = slot;
    }
    return true;
}

bool emg_index_build(emg_index *index, emg_memory *memory, const emg_bodies *bodies) {
    if (!emg_index_sort(index, memory, bodies)) {
        return false;
    }
    emg_index_describe(index, bodies, 0, emg_pool_living(&bodies->pool));
    return true;
}

void emg_nearby_free(emg_nearby *nearby, emg_memory *memory) {
    emg_free(memory, nearby->found.items);
    emg_free(memory, nearby->runs.items);
}

static void collect_in_range(const emg_index *index, emg_run run, emg_vec3 point, float radius,
                             emg_ranks *found) {
    for (uint32_t at = run.first, bits = run.bits; bits; at++, bits >>= 1) {
        float x = index->x[at] - point.x;
        float y = index->y[at] - point.y;
        float reach = radius + index->radius[at];
        if (x * x + y * y <= reach * reach) {
            float gap = emg_max(sqrtf(x * x + y * y) - index->radius[at], 0);
            found->items[found->count++] = emg_rank_of(gap, index->bodies[at]);
        }
    }
}

bool emg_index_find(const emg_index *index, emg_memory *memory, emg_vec3 point, float radius,
                    emg_nearby *nearby) {
    const float rounding = 0.25F; // of coordinates far from the origin
    nearby->found.count = 0;
    if (!EMG_RESERVE(memory, &nearby->runs, emg_buckets_most_runs(&index->buckets)) ||
        !EMG_RESERVE(memory, &nearby->found, index->capacity)) {
        return false;
    }
    emg_box box = {point.x, point.x, point.y, point.y};
    uint32_t runs = emg_buckets_query(&index->buckets, box, radius + index->reach + rounding,
                                      nearby->runs.items);
    for (uint32_t i = 0; i < runs; i++) {
        collect_in_range(index, nearby->runs.items[i], point, radius, &nearby->found);
    }
    return true;
}

bool emg_index_find_in(const emg_index *index, emg_memory *memory, const emg_bodies *bodies,
                       const emerge_area *area, emg_nearby *nearby) {
    if (!emg_index_find(index, memory, area->centre, area->radius, nearby)) {
        return false;
    }
    emg_ranks *found = &nearby->found;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        uint32_t slot = emg_rank_item(found->items[i]);
        float distance =
            emg_distance(emg_nearest_in_core(&bodies->items[slot], area->centre), area->centre);
        if (distance <= area->radius && emg_tags_fit(bodies->items[slot].tags, area->tags, 0) &&
            bodies->pool.ids.items[slot] != area->except) {
            found->items[kept++] = emg_rank_of(distance, slot);
        }
    }
    found->count = kept;
    emg_ranks_order(found);
    return true;
}
