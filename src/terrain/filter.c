#include "terrain/filter.h"

#include "base/random.h"
#include "terrain/doors.h"

#define SHUNNED_COST 50.0F
#define LONGEST_SAMPLE 0.25F // metres
#define MOST_SAMPLES 65536.0F

enum {
    SAMPLES_AT_ONCE = 32
};

// A sound minds no ground and needs no ability, and doors only muffle it.
static bool is_sound(const emg_filter *filter) {
    return filter->query->flags & EMERGE_NAVIGATION_SOUND;
}

static float cost_of(const emg_filter *filter, uint32_t area) {
    return emg_area_cost(filter->areas, filter->query->walker_kind, area);
}

static bool has_paint(const emg_filter *filter) {
    return filter->grid && filter->areas->cells_digest != 0;
}

static bool has_even_ground(const emg_filter *filter) {
    const bool has_costs =
        filter->areas->costs_digest != 0 &&
        (has_paint(filter) || emg_feature_count(filter->features, EMG_KIND_VOLUME) > 0 ||
         cost_of(filter, 0) != 1);
    bool shuns = false;
    for (uint32_t i = 0; filter->navigator && i < filter->navigator->notes.count; i++) {
        shuns |= !filter->navigator->notes.items[i].subject;
    }
    return is_sound(filter) || !(has_costs || shuns);
}

bool emg_is_plain(const emg_filter *filter) {
    return has_even_ground(filter) && emg_feature_count(filter->features, EMG_KIND_DOOR) == 0 &&
           emg_feature_count(filter->features, EMG_KIND_LINK) == 0;
}

float emg_least_cost(const emg_filter *filter) {
    float least = cost_of(filter, 0);
    for (uint32_t area = 1; has_paint(filter) && area < EMERGE_MAX_AREAS; area++) {
        least = filter->areas->painted[area] > 0 ? emg_min(least, cost_of(filter, area)) : least;
    }
    return is_sound(filter) ? 1 : least;
}

float emg_greatest_cost(const emg_filter *filter, emg_vec3 start) {
    if (has_even_ground(filter)) {
        return 1;
    }
    float greatest = emg_is_impassable(filter, start) ? EMG_ESCAPE_COST : 1;
    for (uint32_t area = 0; area < EMERGE_MAX_AREAS; area++) {
        const float cost = cost_of(filter, area);
        greatest = cost < EMERGE_IMPASSABLE ? emg_max(greatest, cost) : greatest;
    }
    return greatest;
}

uint64_t emg_filter_digest(const emg_filter *filter) {
    const emerge_navigation_query *query = filter->query;
    emg_stream stream = {.mode = EMG_HASHING, .version = EMG_SNAPSHOT_VERSION};
    uint64_t words[] = {filter->areas->costs_digest, filter->areas->cells_digest,
                        filter->features->digest, query->abilities,
                        (uint64_t)query->flags << 32 | query->walker_kind};
    emg_stream_bytes(&stream, words, sizeof words);
    if (filter->navigator) {
        emg_navigator copy = *filter->navigator;
        copy.has_news = false;
        emg_navigator_transfer(&copy, &stream);
    }
    return stream.hash;
}

// Ground.

static float painted_cost(const emg_filter *filter, emg_vec3 point, float margin) {
    const emg_grid *grid = filter->grid;
    const emg_vec3 at = emg_sub(point, grid->origin);
    const int32_t left = emg_grid_cell(grid, at.x - margin);
    const int32_t right = emg_grid_cell(grid, at.x + margin);
    const int32_t top = emg_grid_cell(grid, at.y + margin);
    float most = 0;
    for (int32_t row = emg_grid_cell(grid, at.y - margin); row <= top; row++) {
        for (int32_t column = left; column <= right; column++) {
            if ((uint32_t)column < grid->columns && (uint32_t)row < grid->rows) {
                const size_t cell = (size_t)row * grid->columns + (size_t)column;
                most = emg_max(most, cost_of(filter, emg_area_of_cell(filter->areas, cell)));
            }
        }
    }
    return most > 0 ? most : cost_of(filter, 0);
}

typedef struct sampling {
    const emg_filter *filter;
    const emg_vec3 *points;
    uint32_t count;
    float *costs;
} sampling;

static void raise_within(const sampling *samples, emg_vec3 base, float radius, float height,
                         float cost) {
    const emerge_navigation_query *query = samples->filter->query;
    for (uint32_t i = 0; i < samples->count; i++) {
        const emg_vec3 point = samples->points[i];
        if (emg_flat_distance(point, base) < radius + query->radius && point.z <= base.z + height &&
            base.z < point.z + query->height) {
            samples->costs[i] = emg_max(samples->costs[i], cost);
        }
    }
}

static void raise_within_volume(void *context, const emg_feature *feature) {
    const sampling *samples = context;
    const emerge_volume_desc *volume = &feature->volume;
    raise_within(samples, volume->position, volume->radius, volume->height,
                 cost_of(samples->filter, volume->area));
}

void emg_costs_at(const emg_filter *filter, const emg_vec3 *points, uint32_t count, float margin,
                  float *costs) {
    sampling samples = {filter, points, count, costs};
    float spread = 0;
    for (uint32_t i = 0; i < count; i++) {
        costs[i] = is_sound(filter)    ? 1
                   : has_paint(filter) ? painted_cost(filter, points[i], margin)
                                       : cost_of(filter, 0);
    }
    if (is_sound(filter)) {
        return;
    }
    if (emg_feature_count(filter->features, EMG_KIND_VOLUME) > 0) {
        for (uint32_t i = 0; i < count; i++) {
            spread = emg_max(spread, emg_flat_distance(points[count / 2], points[i]));
        }
        emg_visit_features(filter->features, EMG_KIND_VOLUME, points[count / 2],
                           spread + filter->query->radius, raise_within_volume, &samples);
    }
    for (uint32_t i = 0; filter->navigator && i < filter->navigator->notes.count; i++) {
        const emg_ground_note *note = &filter->navigator->notes.items[i];
        if (!note->subject) {
            raise_within(&samples, note->position, note->radius, 1, SHUNNED_COST);
        }
    }
}

typedef struct area_probe {
    emg_vec3 point;
    float height;
    uint64_t areas; // a bit for each that a volume gives the point
} area_probe;

static void note_area(void *context, const emg_feature *feature) {
    area_probe *probe = context;
    const emerge_volume_desc *volume = &feature->volume;
    const float above = probe->point.z - volume->position.z;
    if (emg_flat_distance(probe->point, volume->position) < volume->radius &&
        above <= volume->height && above > -probe->height) {
        probe->areas |= UINT64_C(1) << volume->area;
    }
}

bool emg_is_in_area(const emg_filter *filter, emg_vec3 point, uint32_t area) {
    area_probe probe = {point, filter->query->height, 0};
    emg_visit_features(filter->features, EMG_KIND_VOLUME, point, 0, note_area, &probe);
    if (has_paint(filter)) {
        const emg_grid *grid = filter->grid;
        const uint32_t column = (uint32_t)emg_grid_cell(grid, point.x - grid->origin.x);
        const uint32_t row = (uint32_t)emg_grid_cell(grid, point.y - grid->origin.y);
        if (column < grid->columns && row < grid->rows) {
            const size_t cell = (size_t)row * grid->columns + column;
            probe.areas |= (UINT64_C(1) << emg_area_of_cell(filter->areas, cell)) & ~UINT64_C(1);
        }
    }
    return area < EMERGE_MAX_AREAS && ((probe.areas ? probe.areas : 1) >> area & 1);
}

bool emg_is_impassable(const emg_filter *filter, emg_vec3 point) {
    float cost;
    emg_costs_at(filter, &point, 1, 0, &cost);
    return cost >= EMERGE_IMPASSABLE;
}

static float cost_of_ground(const emg_filter *filter, emg_vec3 from, emg_vec3 to, float margin) {
    const float length = emg_distance(from, to);
    const float spacing =
        has_paint(filter) ? emg_min(filter->grid->cell_size / 4, LONGEST_SAMPLE) : LONGEST_SAMPLE;
    const uint32_t count = (uint32_t)emg_clamp(length / spacing + 0.99F, 1, MOST_SAMPLES);
    emg_vec3 points[SAMPLES_AT_ONCE] = {from};
    float costs[SAMPLES_AT_ONCE];
    double sum = 0;
    emg_costs_at(filter, points, 1, margin, costs);
    bool is_escaping = costs[0] >= EMERGE_IMPASSABLE;
    for (uint32_t first = 0; first < count; first += SAMPLES_AT_ONCE) {
        const uint32_t batch = emg_at_most(count - first, SAMPLES_AT_ONCE);
        for (uint32_t i = 0; i < batch; i++) {
            points[i] =
                emg_along(from, emg_sub(to, from), ((float)(first + i) + 0.5F) / (float)count);
        }
        emg_costs_at(filter, points, batch, margin, costs);
        for (uint32_t i = 0; i < batch; i++) {
            if (costs[i] >= EMERGE_IMPASSABLE && !is_escaping) {
                return INFINITY;
            }
            is_escaping &= costs[i] >= EMERGE_IMPASSABLE;
            sum += (double)(is_escaping ? EMG_ESCAPE_COST : costs[i]);
        }
    }
    return (float)(sum / count) * length;
}

// Doors.

typedef struct passing {
    const emg_filter *filter;
    emg_vec3 from;
    emg_vec3 to;
    int64_t millimetres; // A sum of whole numbers does not depend on the order of the doors.
    bool is_barred;
} passing;

static bool is_barred(const emg_filter *filter, const emg_feature *door) {
    const emg_ground_note *note =
        filter->navigator ? emg_find_note(filter->navigator, door->id) : NULL;
    return !is_sound(filter) &&
           ((note && note->is_jammed) ||
            !emg_can_pass_door(&door->door, emg_believed_state(filter->navigator, door),
                               filter->query->abilities));
}

static void try_door(void *context, const emg_feature *door) {
    passing *walk = context;
    walk->is_barred |= is_barred(walk->filter, door);
}

bool emg_goes_by_walls(const emg_filter *filter) {
    passing anywhere = {.filter = filter};
    if (!has_even_ground(filter) || emg_feature_count(filter->features, EMG_KIND_LINK) > 0) {
        return false;
    }
    emg_visit_features(filter->features, EMG_KIND_DOOR, filter->query->from,
                       4 * EMERGE_MAX_COORDINATE, try_door, &anywhere);
    return !anywhere.is_barred;
}

static void pass(void *context, const emg_feature *feature) {
    passing *step = context;
    const emg_filter *filter = step->filter;
    const emerge_door_desc *door = &feature->door;
    if (emg_walk_through_door(door, step->from, step->to, filter->query->radius) < 0) {
        return;
    }
    const uint32_t state = emg_believed_state(is_sound(filter) ? NULL : filter->navigator, feature);
    const float cost =
        is_sound(filter) ? filter->query->max_length * (1 - door->transmission) : door->cost;
    step->is_barred |= is_barred(filter, feature);

    step->millimetres += state == EMERGE_DOOR_OPEN ? 0 : (int64_t)(1000 * cost);
}

float emg_cost_of_doors(const emg_filter *filter, emg_vec3 from, emg_vec3 to) {
    passing step = {.filter = filter, .from = from, .to = to};
    emg_visit_doors_along(filter->features, from, to, filter->query->radius, pass, &step);
    return step.is_barred ? INFINITY : (float)step.millimetres / 1000;
}

float emg_step_cost(const emg_filter *filter, emg_vec3 from, emg_vec3 to, float margin) {
    return (has_even_ground(filter) ? emg_distance(from, to)
                                    : cost_of_ground(filter, from, to, margin)) +
           emg_cost_of_doors(filter, from, to);
}

// Links.

float emg_link_cost(const emg_filter *filter, const emg_feature *feature) {
    const emerge_link_desc *link = &feature->link;
    const float length = emg_distance(link->from, link->to);
    if (is_sound(filter)) {
        return link->enabled ? length : INFINITY;
    }
    const bool is_usable = link->enabled && (link->abilities & ~filter->query->abilities) == 0 &&
                           !(filter->navigator && emg_find_note(filter->navigator, feature->id));
    return is_usable ? length + link->cost : INFINITY;
}

bool emg_leads_back(const emg_filter *filter, const emg_feature *link) {
    return link->link.both_ways || is_sound(filter);
}

typedef struct undercutting {
    const emg_filter *filter;
    float least;
} undercutting;

static void try_link(void *context, const emg_feature *feature) {
    undercutting *best = context;
    const emerge_navigation_query *query = best->filter->query;
    const emerge_link_desc *link = &feature->link;
    const float there =
        emg_flat_distance(query->from, link->from) + emg_flat_distance(link->to, query->to);
    const float back =
        emg_flat_distance(query->from, link->to) + emg_flat_distance(link->from, query->to);
    const float walks = emg_leads_back(best->filter, feature) ? emg_min(there, back) : there;
    best->least = emg_min(best->least, walks + emg_link_cost(best->filter, feature));
}

bool emg_link_may_undercut(const emg_filter *filter, float cost) {
    const emerge_navigation_query *query = filter->query;
    undercutting best = {filter, INFINITY};
    emg_visit_features(filter->features, EMG_KIND_LINK,
                       emg_scale(emg_add(query->from, query->to), 0.5F),
                       emg_min(cost / 2, 4 * EMERGE_MAX_COORDINATE), try_link, &best);
    return best.least < cost;
}
