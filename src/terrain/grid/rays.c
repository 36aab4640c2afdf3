#include "terrain/grid/rays.h"

#include "base/cpu.h"
#include "terrain/grid/sweep.h"

// A ray_batch holds the state of some rays on their way through the level.
typedef struct ray_batch {
    const emg_grid *grid;
    const emerge_ray *rays;
    emerge_hit *hits;
    float tallest;                   // taller walls do not count
    uint64_t muffled;                // a bit for each sound that has crossed a wall
    float thickness[EMG_SWEEP_RAYS]; // how many metres of it
    emg_sweep sweep;
} ray_batch;

// An interval is a part of a ray, in metres from its origin.
typedef struct interval {
    float from;
    float to;
} interval;

// Returns the interval in which a ray is within one column or row. The ray counts as having always
// been in the one where it starts.
static inline interval within_line(float offset, float direction, int32_t line, int32_t first,
                                   float cell_size) {
    static const float at_most[] = {INFINITY, -INFINITY};
    float latest = at_most[line == first];
    if (fabsf(direction) <= 1e-20F) {
        return (interval){latest, INFINITY};
    }
    float inverse = 1 / direction;
    float lower = ((float)line * cell_size - offset) * inverse;
    float upper = ((float)(line + 1) * cell_size - offset) * inverse;
    return (interval){emg_min(emg_min(lower, upper), latest), emg_max(lower, upper)};
}

// A crossing holds the intervals in which a ray is within a cell's column, its row, and both.
typedef struct crossing {
    interval x;
    interval y;
    interval inside;
} crossing;

// Returns whether a ray crosses a cell, and finds where. At a corner the ray changes column before
// row, so it cannot slip between two walls that touch there.
static inline bool crosses(const ray_batch *batch, uint32_t number, int32_t column, int32_t row,
                           crossing *way) {
    const emg_grid *grid = batch->grid;
    const emerge_ray *ray = &batch->rays[number];
    interval x = within_line(ray->origin.x - grid->origin.x, ray->direction.x, column,
                             batch->sweep.column[number], grid->cell_size);
    interval y = within_line(ray->origin.y - grid->origin.y, ray->direction.y, row,
                             batch->sweep.row[number], grid->cell_size);
    float entry = emg_max(x.from, y.from);
    float from = emg_max(entry, 0);
    *way = (crossing){x, y, {from, emg_clamp(emg_min(x.to, y.to), from, ray->length)}};
    return x.from <= y.to && y.from < x.to && (from < ray->length || entry == -INFINITY);
}

// Returns whether a ray is below a wall's top anywhere on an interval, and cuts the interval down
// to that part.
static inline bool dips_below(const emg_grid *grid, const emerge_ray *ray, float height,
                              interval *inside) {
    float climb = ray->direction.z;
    float headroom = height - emg_grid_altitude(grid, ray->origin);
    bool enters_below = climb * inside->from < headroom;
    bool exits_below = climb * inside->to < headroom;
    if (enters_below != exits_below) {
        float level = emg_clamp(headroom / climb, inside->from, inside->to);
        *inside = enters_below ? (interval){inside->from, level} : (interval){level, inside->to};
    }
    return enters_below || exits_below;
}

// A seam is a corner at which two walls touch, with open cells on both sides. Returns whether a ray
// cuts such a corner off a cell, and so passes from one side of the walls to the other.
static bool crosses_seam(const emg_grid *grid, const emerge_ray *ray, int32_t column, int32_t row,
                         const crossing *way) {
    bool enters_column = way->x.from > way->y.from;
    bool leaves_column = way->x.to <= way->y.to;
    if (enters_column == leaves_column || emg_max(way->x.from, way->y.from) == -INFINITY ||
        emg_min(way->x.to, way->y.to) >= ray->length) {
        return false;
    }
    int32_t other_column = column + ((ray->direction.x > 0) == leaves_column ? 1 : -1);
    int32_t other_row = row + ((ray->direction.y > 0) == enters_column ? 1 : -1);
    float altitude =
        emg_grid_altitude(grid, emg_along(ray->origin, ray->direction, way->inside.from));
    return emg_grid_height(grid, other_column, other_row) > altitude &&
           emg_grid_height(grid, other_column, row) <= altitude &&
           emg_grid_height(grid, column, other_row) <= altitude;
}

// A diagonal wall thins to nothing at its seams, so there it counts as at least a cell thick.
static void add_thickness(ray_batch *batch, uint32_t number, int32_t column, int32_t row,
                          const crossing *way) {
    uint64_t bit = UINT64_C(1) << number;
    bool is_seam = crosses_seam(batch->grid, &batch->rays[number], column, row, way);
    float metres = emg_max(way->inside.to - way->inside.from, is_seam ? batch->grid->cell_size : 0);
    batch->thickness[number] = (batch->muffled & bit ? batch->thickness[number] : 0) + metres;
    batch->muffled |= bit;
}

// Returns whether a ray ends in a cell of wall. No ray goes on past the level's edge.
static inline bool ends_in(ray_batch *batch, uint32_t number, int32_t column, int32_t row) {
    crossing way;
    if (!crosses(batch, number, column, row, &way)) {
        return false;
    }
    const emerge_ray *ray = &batch->rays[number];
    bool is_outside =
        (uint32_t)column >= batch->grid->columns || (uint32_t)row >= batch->grid->rows;
    bool is_sound = ray->channel == EMERGE_CHANNEL_SOUND;
    bool is_solid = ray->channel == EMERGE_CHANNEL_MOVEMENT || (is_sound && is_outside);
    float height = emg_grid_wall_height(batch->grid, column, row);
    if (!is_solid &&
        (height > batch->tallest || !dips_below(batch->grid, ray, height, &way.inside))) {
        return is_outside;
    }
    if (!is_solid && is_sound) {
        add_thickness(batch, number, column, row, &way);
        return false;
    }
    batch->muffled &= ~(UINT64_C(1) << number);
    batch->hits[number].distance = way.inside.from;
    return true;
}

// Returns whether a ray ends in a wall among the bits from `low` to `high` of a line. Those bits
// must fit in a window.
static inline bool ends_in_window(ray_batch *batch, uint32_t number, int32_t line, int32_t low,
                                  int32_t high) {
    const emg_sweep *sweep = &batch->sweep;
    uint64_t walls =
        emg_bitmap_window(emg_bitmap_line(emg_sweep_map(sweep, number), line), (uint32_t)low);
    walls &= (UINT64_C(2) << (high - low)) - 1;
    while (walls) {
        // Indexing takes the place of branches that could not be predicted.
        const int32_t ends[] = {emg_lowest_bit(walls), emg_highest_bit(walls)};
        int32_t nearest = ends[sweep->slope[number] < 0];
        const int32_t cell[] = {low + nearest - EMG_BITMAP_MARGIN, line};
        if (ends_in(batch, number, cell[sweep->is_steep[number]], cell[!sweep->is_steep[number]])) {
            return true;
        }
        walls ^= UINT64_C(1) << nearest;
    }
    return false;
}

static inline bool ends_in_run(ray_batch *batch, uint32_t number, int32_t line, int32_t low,
                               int32_t high) {
    int32_t is_backward = batch->sweep.slope[number] < 0;
    for (int32_t left = high - low + 1; left > 0; left -= EMG_BITMAP_WINDOW) {
        int32_t size = left < EMG_BITMAP_WINDOW ? left : EMG_BITMAP_WINDOW;
        const int32_t starts[] = {high + 1 - left, low + left - size};
        if (ends_in_window(batch, number, line, starts[is_backward],
                           starts[is_backward] + size - 1)) {
            return true;
        }
    }
    return false;
}

static inline bool ends_on_leg(ray_batch *batch, const emg_leg *leg) {
    const emg_sweep *sweep = &batch->sweep;
    int32_t bits_per_line = 64 * (int32_t)emg_sweep_map(sweep, leg->ray)->stride;
    for (uint32_t candidates = leg->candidates; candidates; candidates &= candidates - 1) {
        int32_t i = emg_lowest_bit(candidates);
        int32_t line =
            sweep->line[leg->ray] + ((int32_t)sweep->lines_done + i) * sweep->step[leg->ray];
        int32_t low = leg->first[i] - (line + 1) * bits_per_line;
        if (ends_in_run(batch, leg->ray, line, low, low + leg->extra[i])) {
            return true;
        }
    }
    return false;
}

static void test_candidates(ray_batch *batch) {
    uint64_t legs = 0;
    for (uint32_t i = 0; i < batch->sweep.active_count; i++) {
        legs |= (uint64_t)(batch->sweep.legs[i].candidates != 0) << i;
    }
    for (; legs; legs &= legs - 1) {
        const emg_leg *leg = &batch->sweep.legs[emg_lowest_bit(legs)];
        if (ends_on_leg(batch, leg)) {
            emg_sweep_stop(&batch->sweep, leg->ray);
        }
    }
}

static void muffle(const ray_batch *batch) {
    for (uint64_t sounds = batch->muffled; sounds; sounds &= sounds - 1) {
        int32_t number = emg_lowest_bit(sounds);
        double halvings = (double)emg_min(batch->thickness[number] * batch->grid->muffling, 200);
        batch->hits[number].transmission = (float)emg_exp2(-halvings);
    }
}

// Leaves a hit as it is unless a wall is in the way.
static void cast_batch(const emg_grid *grid, uint32_t vector_path, const emerge_ray *rays,
                       emerge_hit *hits, uint32_t count, float tallest) {
    const emg_sweeper *sweeper = EMG_FOR_PATH(emg_sweeper, vector_path)();
    ray_batch batch; // An initialiser would clear kilobytes for a single ray.
    batch.grid = grid;
    batch.rays = rays;
    batch.hits = hits;
    batch.tallest = tallest;
    batch.muffled = 0;
    sweeper->open(&batch.sweep, grid, rays, count);
    while (batch.sweep.active_count > 0) {
        sweeper->probe(&batch.sweep);
        test_candidates(&batch);
        emg_sweep_advance(&batch.sweep);
    }
    muffle(&batch);
}

void emg_grid_cast(const emg_grid *grid, uint32_t vector_path, const emerge_ray *rays,
                   emerge_hit *hits, uint32_t count) {
    for (uint32_t done = 0; done < count; done += EMG_SWEEP_RAYS) {
        uint32_t size = count - done < EMG_SWEEP_RAYS ? count - done : EMG_SWEEP_RAYS;
        cast_batch(grid, vector_path, rays + done, hits + done, size, INFINITY);
    }
}

bool emg_grid_low_wall_hides(const emg_grid *grid, uint32_t vector_path, emg_vec3 eye,
                             emg_vec3 point) {
    emerge_ray ray = emg_ray_between(eye, point);
    emerge_hit hit = {INFINITY, 1};
    cast_batch(grid, vector_path, &ray, &hit, 1, emg_grid_altitude(grid, eye));
    return hit.distance < INFINITY;
}
