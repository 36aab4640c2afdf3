// The rasteriser, written once over the operations of base/wide_*.h.

// Radians; covers the error of angle_of() and of rounding.
#define ANGLE_MARGIN 0.006F

static const float lane_numbers[8] = {0, 1, 2, 3, 4, 5, 6, 7};

static inline floats cross(floats ax, floats ay, floats bx, floats by) {
    return f_sub(f_mul(ax, by), f_mul(ay, bx));
}

static inline floats dot(floats ax, floats ay, floats bx, floats by) {
    return f_add(f_mul(ax, bx), f_mul(ay, by));
}

static inline uint32_t first_bin_of(const emg_raster *raster, uint32_t nth_sector) {
    uint32_t sector = raster->first / EMG_SECTOR + nth_sector;
    return emg_wrap(sector, raster->compass->sectors) * EMG_SECTOR;
}

static void begin(emg_raster *raster) {
    floats bins = f_all((float)raster->compass->bins);
    floats rays = f_all((float)raster->rays);
    floats range = f_all(raster->range);
    floats ray = f_sub(f_load(lane_numbers), f_all((float)(raster->first % EMG_SECTOR)));
    for (uint32_t i = 0, sectors = raster->sectors; i < sectors; i++) {
        floats wrapped = f_choose(f_less(ray, f_all(0)), f_add(ray, bins), ray);
        f_store(raster->depth + first_bin_of(raster, i),
                f_choose(f_less(wrapped, rays), range, f_all(EMG_OUTSIDE)));
        ray = f_add(ray, f_all(EMG_SECTOR));
    }
}

// Culling.

typedef struct wedge {
    floats eye_x;
    floats eye_y;
    floats right_x;
    floats right_y;
    floats left_x;
    floats left_y;
    floats range;
    floats slack;
    ints wide; // half a circle or more
} wedge;

static inline wedge wedge_of(const emg_raster *raster) {
    const emg_compass *compass = raster->compass;
    uint32_t last = emg_wrap(raster->first + raster->rays - 1, compass->bins);
    float slack = raster->range / 1024 + 0.001F;
    return (wedge){f_all(raster->eye.x),
                   f_all(raster->eye.y),
                   f_all(compass->x[raster->first]),
                   f_all(compass->y[raster->first]),
                   f_all(compass->x[last]),
                   f_all(compass->y[last]),
                   f_all(raster->range + slack),
                   f_all(slack),
                   i_all(2 * raster->rays >= compass->bins ? -1 : 0)};
}

// Takes how far inside the right and the left edge something reaches.
static inline ints within_edges(const wedge *cone, floats from_right, floats from_left) {
    ints right = f_at_most(f_all(0), f_add(from_right, cone->slack));
    ints left = f_at_most(f_all(0), f_add(from_left, cone->slack));
    return i_or(i_and(right, left), i_and(i_or(right, left), cone->wide));
}

// Lists `first` plus the number of each set lane, up to `end`. It writes all eight, so that no
// branch depends on which are set.
static inline uint32_t *list_lanes(uint32_t *found, ints mask, uint32_t first, uint32_t end) {
    static const uint32_t lanes[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint32_t bits = i_bits(mask) & (end - first < 8 ? (1U << (end - first)) - 1 : 0xff);
    for (uint32_t half = 0; half < 8; half += 4) {
        uint32_t four = bits >> half & 15;
        for (int i = 0; i < 4; i++) {
            found[i] = first + half + lanes[four][i];
        }
        found += counts[four];
    }
    return found;
}

// How far the span from a to b is from 0.
static inline floats gap(floats a, floats b) {
    return f_max(f_max(f_min(a, b), f_sub(f_all(0), f_max(a, b))), f_all(0));
}

static inline ints faces_in_wedge(const wedge *cone, const emg_faces *faces, uint32_t at,
                                  floats altitude) {
    floats ax = f_sub(f_load(faces->ax + at), cone->eye_x);
    floats ay = f_sub(f_load(faces->ay + at), cone->eye_y);
    floats bx = f_sub(f_load(faces->bx + at), cone->eye_x);
    floats by = f_sub(f_load(faces->by + at), cone->eye_y);
    floats gap_x = gap(ax, bx);
    floats gap_y = gap(ay, by);
    ints near = f_at_most(dot(gap_x, gap_y, gap_x, gap_y), f_mul(cone->range, cone->range));
    ints facing = f_at_most(f_all(0), cross(ax, ay, bx, by));
    ints level = i_and(f_at_most(f_load(faces->low + at), altitude),
                       f_less(altitude, f_load(faces->high + at)));
    floats from_right = f_max(cross(cone->right_x, cone->right_y, ax, ay),
                              cross(cone->right_x, cone->right_y, bx, by));
    floats from_left = f_max(cross(ax, ay, cone->left_x, cone->left_y),
                             cross(bx, by, cone->left_x, cone->left_y));
    return i_and(i_and(near, facing), i_and(level, within_edges(cone, from_right, from_left)));
}

static uint32_t find_faces(const emg_raster *raster, const emg_faces *faces, float altitude,
                           const emg_run *runs, uint32_t run_count, uint32_t *found) {
    wedge cone = wedge_of(raster);
    uint32_t *next = found;
    for (const emg_run *run = runs; run < runs + run_count; run++) {
        for (uint32_t at = run->first, end = run->end; at < end; at += 8) {
            next = list_lanes(next, faces_in_wedge(&cone, faces, at, f_all(altitude)), at, end);
        }
    }
    return (uint32_t)(next - found);
}

static inline ints bodies_in_wedge(const wedge *cone, const emg_index *index, uint32_t at) {
    floats x = f_sub(f_load(index->x.items + at), cone->eye_x);
    floats y = f_sub(f_load(index->y.items + at), cone->eye_y);
    floats radius = f_load(index->radius.items + at);
    floats reach = f_add(cone->range, radius);
    floats from_right = f_add(cross(cone->right_x, cone->right_y, x, y), radius);
    floats from_left = f_add(cross(x, y, cone->left_x, cone->left_y), radius);
    return i_and(f_at_most(dot(x, y, x, y), f_mul(reach, reach)),
                 within_edges(cone, from_right, from_left));
}

static uint32_t find_bodies(const emg_raster *raster, const emg_index *index, const emg_run *runs,
                            uint32_t run_count, uint32_t *found) {
    wedge cone = wedge_of(raster);
    uint32_t *next = found;
    for (const emg_run *run = runs; run < runs + run_count; run++) {
        for (uint32_t at = run->first, end = run->end; at < end; at += 8) {
            next = list_lanes(next, bodies_in_wedge(&cone, index, at), at, end);
        }
    }
    return (uint32_t)(next - found);
}

// Listing strokes: one flat loop over them mispredicts far less than a loop for each item.

// From -pi to pi, within 0.004.
static inline floats angle_of(floats x, floats y) {
    const float pi = (float)EMG_PI;
    floats across = f_abs(x);
    floats up = f_abs(y);
    floats ratio = f_div(f_min(across, up), f_max(f_max(across, up), f_all(1e-30F)));
    floats angle = f_mul(ratio, f_sub(f_all(pi / 4 + 0.273F), f_mul(f_all(0.273F), ratio)));
    angle = f_choose(f_less(across, up), f_sub(f_all(pi / 2), angle), angle);
    angle = f_choose(f_less(x, f_all(0)), f_sub(f_all(pi), angle), angle);
    return f_choose(f_less(y, f_all(0)), f_sub(f_all(0), angle), angle);
}

// Adds strokes for the eight items from `item` on, which cover the angles from `from`, which is
// -2 pi or more, to `to`. Sectors may run up to twice round.
static inline int32_t *list_strokes(const emg_raster *raster, int32_t *strokes, uint32_t item,
                                    floats from, floats to) {
    float sectors = (float)raster->compass->sectors;
    float per_radian = sectors / (float)EMG_TAU;
    float inset = 0.5F / EMG_SECTOR - ANGLE_MARGIN * per_radian; // a ray is in its bin's middle
    floats first = f_add(f_mul(from, f_all(per_radian)), f_all(2 * sectors + inset));
    floats last = f_add(f_mul(to, f_all(per_radian)), f_all(2 * sectors - inset));
    first = f_from(i_from(first));
    floats count = f_min(f_add(f_sub(f_from(i_from(last)), first), f_all(1)), f_all(sectors));
    for (int lap = 0; lap < 2; lap++) {
        first = f_choose(f_less(first, f_all(sectors)), first, f_sub(first, f_all(sectors)));
    }
    int32_t firsts[8];
    int32_t counts[8];
    i_store(firsts, i_from(first));
    i_store(counts, i_from(count));
    ints lanes = i_from(f_load(lane_numbers));
    uint32_t items = raster->batch.count - item < 8 ? raster->batch.count - item : 8;
    for (uint32_t i = 0; i < items; i++) {
        int32_t stroke = (int32_t)(item + i) << 16 | firsts[i];
        int32_t listed = 0;
        do {
            i_store(strokes + listed, i_add(i_all(stroke + listed), lanes));
            listed += 8;
        } while (listed < counts[i]);
        strokes += counts[i];
    }
    return strokes;
}

static int32_t *list_face_strokes(emg_raster *raster) {
    const emg_batch *batch = &raster->batch;
    const float turn = (float)EMG_TAU;
    int32_t *end = raster->strokes;
    for (uint32_t item = 0; item < batch->count; item += 8) {
        floats ax = f_load(batch->x + item);
        floats ay = f_load(batch->y + item);
        floats bx = f_load(batch->end_x + item);
        floats by = f_load(batch->end_y + item);
        floats from = angle_of(ax, ay);
        floats span = f_sub(angle_of(bx, by), from);
        span = f_choose(f_less(span, f_all(-turn / 4)), f_add(span, f_all(turn)), span);
        // An end at the eye has no angle.
        ints at_eye = f_less(f_min(dot(ax, ay, ax, ay), dot(bx, by, bx, by)), f_all(1e-20F));
        span = f_choose(at_eye, f_all(turn), f_max(span, f_all(0)));
        end = list_strokes(raster, end, item, from, f_add(from, span));
    }
    return end;
}

static int32_t *list_body_strokes(emg_raster *raster) {
    const emg_batch *batch = &raster->batch;
    int32_t *end = raster->strokes;
    for (uint32_t item = 0; item < batch->count; item += 8) {
        floats x = f_load(batch->x + item);
        floats y = f_load(batch->y + item);
        floats radius = f_load(batch->radius + item);
        // The tangent of the half angle is never less than the angle, and infinite from inside.
        floats tangent_squared = f_sub(dot(x, y, x, y), f_mul(radius, radius));
        floats half = f_div(radius, f_sqrt(f_max(tangent_squared, f_all(1e-36F))));
        half = f_min(half, f_all((float)EMG_PI));
        floats middle = angle_of(x, y);
        end = list_strokes(raster, end, item, f_sub(middle, half), f_add(middle, half));
    }
    return end;
}

// Drawing.

// Faces run along an axis, so the depth does not depend on how they were merged.
static void draw_faces(emg_raster *raster) {
    const emg_compass *compass = raster->compass;
    const emg_batch *batch = &raster->batch;
    uint32_t sectors = compass->sectors;
    const int32_t *end = list_face_strokes(raster);
    for (const int32_t *stroke = raster->strokes; stroke < end; stroke++) {
        uint32_t item = (uint32_t)*stroke >> 16;
        size_t bin = (size_t)emg_wrap(*stroke & 0xffff, sectors) * EMG_SECTOR;
        floats x = f_load(compass->x + bin);
        floats y = f_load(compass->y + bin);
        floats past_start = cross(f_all(batch->x[item]), f_all(batch->y[item]), x, y);
        floats before_end = cross(x, y, f_all(batch->end_x[item]), f_all(batch->end_y[item]));
        ints covered = f_at_most(f_all(0), f_min(past_start, before_end));
        bool along_x = batch->x[item] != batch->end_x[item];
        const float *offsets = along_x ? batch->y : batch->x;
        floats distance =
            f_mul(f_abs(f_all(offsets[item])), f_load(compass->per_metre[along_x] + bin));
        floats depth = f_load(raster->depth + bin);
        f_store(raster->depth + bin, f_choose(covered, f_min(distance, depth), depth));
    }
}

// A ray meets a body if any of it, from the eye to the wall, is within the body's radius.
static void draw_bodies(emg_raster *raster) {
    const emg_compass *compass = raster->compass;
    emg_batch *batch = &raster->batch;
    uint32_t sectors = compass->sectors;
    const int32_t *end = list_body_strokes(raster);
    for (const int32_t *stroke = raster->strokes; stroke < end; stroke++) {
        uint32_t item = (uint32_t)*stroke >> 16;
        size_t bin = (size_t)emg_wrap(*stroke & 0xffff, sectors) * EMG_SECTOR;
        floats x = f_load(compass->x + bin);
        floats y = f_load(compass->y + bin);
        floats depth = f_load(raster->depth + bin);
        floats radius = f_all(batch->radius[item]);
        floats along = dot(f_all(batch->x[item]), f_all(batch->y[item]), x, y);
        floats aside = cross(f_all(batch->x[item]), f_all(batch->y[item]), x, y);
        floats beyond = f_sub(along, f_min(f_max(along, f_all(0)), depth));
        ints met = i_and(f_less(dot(beyond, aside, beyond, aside), f_mul(radius, radius)),
                         f_at_most(f_all(0), depth));
        ints score = i_load(raster->score + bin);
        score = i_add(score, i_and(met, i_all(2 * batch->affinity[item])));
        i_store(raster->score + bin, i_or(score, i_and(met, i_all(1))));
        batch->met[item] |= i_bits(met);
    }
}

static void finish(emg_raster *raster, const emg_exposure *exposure) {
    const emg_exposure to = *exposure;
    int16_t *values = to.headings->values;
    uint8_t *walls = emg_heading_walls(to.headings);
    float wall_distance = to.headings->wall_distance;
    float per_metre = wall_distance > 0 ? EMG_WALL_TOUCHING / wall_distance : 0;
    floats limit = f_all(2 * EMG_AFFINITY_LIMIT);
    for (size_t i = 0, sectors = raster->sectors; i < sectors; i++) {
        uint32_t bin = first_bin_of(raster, (uint32_t)i);
        floats depth = f_load(raster->depth + bin);
        ints score = i_load(raster->score + bin);
        f_store(raster->depth + bin, f_all(EMG_OUTSIDE));
        i_store(raster->score + bin, i_all(0));

        floats met = f_from(i_and(score, i_all(1)));
        floats twice = f_from(i_and(score, i_all(~1)));
        twice = f_min(f_max(twice, f_sub(f_all(0), limit)), limit);
        floats old = f_from(i_load_short(values + bin));
        floats fresh = f_mul(twice, f_all(to.scale / 2));
        i_store_short(values + bin, i_from(f_choose(f_less(f_all(0), met), fresh, old)));

        floats far = f_all(wall_distance);
        float nearest = f_least(f_choose(f_less(depth, f_all(0)), far, f_min(depth, far)));
        uint32_t prize = i_bits(f_less(f_all(0), twice)) != 0;
        uint32_t wall = (uint32_t)(int32_t)((wall_distance - nearest) * per_metre);
        walls[bin / EMG_SECTOR] = (uint8_t)(wall | prize * EMG_WALL_BEHIND_PRIZE);
        if (to.depths) {
            f_store(to.depths + i * EMG_SECTOR, depth);
            i_store_short(to.scores + i * EMG_SECTOR, i_from(f_add(twice, met)));
        }
    }
}

static const emg_rasteriser rasteriser = {begin,       find_faces,  draw_faces,
                                          find_bodies, draw_bodies, finish};
