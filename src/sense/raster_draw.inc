// Draws a batch. Each item becomes strokes, one for each sector that it may touch: one flat loop
// over those mispredicts far less than a loop for each item.

// Radians; covers the error of angle_of() and of rounding.
#define ANGLE_MARGIN 0.006F

// A stroke holds its item above this many bits, and its first bin below.
enum {
    ITEM_SHIFT = 16
};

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

// Turns angles into the cone's sectors. They are numbered so that the seam is behind the cone.
typedef struct dial {
    floats per_radian;
    floats first_offset;
    floats last_offset;
    floats circle;
    floats per_circle;
    floats behind;
    floats sectors;
} dial;

static inline dial dial_of(const emg_raster *raster) {
    uint32_t circle = raster->view.compass->sectors;
    uint32_t behind = (circle - raster->view.sectors) / 2;
    uint32_t first_sector = raster->view.first / EMG_SECTOR;
    float per_radian = (float)circle * (float)(1 / EMG_TAU);
    float offset = (float)(2 * circle + behind - first_sector);
    float inset = 0.5F / EMG_SECTOR - ANGLE_MARGIN * per_radian; // a ray is in its bin's middle
    return (dial){f_all(per_radian),
                  f_all(offset + inset),
                  f_all(offset - inset),
                  f_all((float)circle),
                  f_all(1 / (float)circle),
                  f_all((float)behind),
                  f_all((float)raster->view.sectors)};
}

static inline floats whole(floats positive) {
    return f_from(i_from(positive));
}

static inline void note_spans(emg_spans *spans, uint32_t at, floats items, floats first,
                              floats end) {
    floats stroke = f_add(f_mul(items, f_all(1 << ITEM_SHIFT)), f_mul(first, f_all(EMG_SECTOR)));
    i_store(spans->first_stroke + at, i_from(stroke));
    i_store(spans->stroke_count + at, i_from(f_max(f_sub(end, first), f_all(0))));
}

// Notes the sectors of the eight items from `item` on, which cover the angles from `from`, which is
// -2 pi or more, to `to`. Returns a mask of those that reach past the seam.
static inline ints note_sectors(const dial *scale, emg_spans *spans, uint32_t item, floats from,
                                floats to) {
    floats items = f_add(f_all((float)(int32_t)item), f_load(lane_numbers));
    floats first = whole(f_add(f_mul(from, scale->per_radian), scale->first_offset));
    floats last = whole(f_add(f_mul(to, scale->per_radian), scale->last_offset));
    floats count = f_min(f_add(f_sub(last, first), f_all(1)), scale->circle);
    count = f_choose(f_less(items, f_all((float)(int32_t)spans->count)), count, f_all(0));
    floats laps = whole(f_mul(f_add(first, f_all(0.5F)), scale->per_circle));
    first = f_sub(f_sub(first, scale->behind), f_mul(laps, scale->circle));
    floats end = f_add(first, count);
    note_spans(spans, item, items, f_max(first, f_all(0)), f_min(end, scale->sectors));
    note_spans(spans, EMG_BATCH + item, items, f_all(0),
               f_min(f_sub(end, scale->circle), scale->sectors));
    return f_less(scale->circle, end);
}

// Writes `vectors` of strokes for each item and keeps those wanted, so that an item's width seldom
// decides a branch.
static inline int32_t *list_strokes(int32_t *strokes, const emg_spans *spans, uint32_t start,
                                    int vectors) {
    ints steps = i_from(f_mul(f_load(lane_numbers), f_all(EMG_SECTOR)));
    for (size_t eight = start, end = start + spans->count; eight < end; eight += 8) {
        for (size_t i = 0; i < 8; i++) {
            ints next = i_add(i_all(spans->first_stroke[eight + i]), steps);
            int32_t *at = strokes;
            strokes += spans->stroke_count[eight + i];
            do {
                for (int vector = 0; vector < vectors; vector++, at += 8) {
                    i_store(at, next);
                    next = i_add(next, i_all(8 * EMG_SECTOR));
                }
            } while (at < strokes);
        }
    }
    return strokes;
}

static inline const int32_t *list_all_strokes(int32_t *strokes, const emg_spans *spans,
                                              int vectors) {
    int32_t *end = list_strokes(strokes, spans, 0, vectors);
    return spans->past_seam ? list_strokes(end, spans, EMG_BATCH, 1) : end;
}

// Faces run along an axis, so a ray's depth is an offset times a table's entry, and does not depend
// on how they were merged.
static void plan_faces(emg_raster *raster, const emg_faces *faces, const uint32_t *found) {
    const float turn = (float)EMG_TAU;
    emg_face_batch *batch = &raster->faces;
    dial scale = dial_of(raster);
    ints past_seam = i_all(0);
    for (uint32_t item = 0, count = batch->spans.count; item < count; item += 8) {
        floats ends[4];
        f_gather(faces->ends, 4, found + item, ends);
        floats ax = f_sub(ends[0], f_all(raster->view.eye.x));
        floats ay = f_sub(ends[1], f_all(raster->view.eye.y));
        floats bx = f_sub(ends[2], f_all(raster->view.eye.x));
        floats by = f_sub(ends[3], f_all(raster->view.eye.y));
        ints along_x = f_less(f_all(0), f_abs(f_sub(ends[0], ends[2])));
        f_store(batch->ax + item, ax);
        f_store(batch->ay + item, ay);
        f_store(batch->bx + item, bx);
        f_store(batch->by + item, by);
        f_store(batch->offset + item, f_abs(f_choose(along_x, ay, ax)));
        i_store(batch->table + item, i_and(along_x, i_all(EMG_COMPASS_ROW)));

        floats from = angle_of(ax, ay);
        floats span = f_sub(angle_of(bx, by), from);
        span = f_choose(f_less(span, f_all(-turn / 4)), f_add(span, f_all(turn)), span);
        // An end at the eye has no angle.
        ints at_eye = f_less(f_min(dot(ax, ay, ax, ay), dot(bx, by, bx, by)), f_all(1e-20F));
        span = f_choose(at_eye, f_all(turn), f_max(span, f_all(0)));
        past_seam =
            i_or(past_seam, note_sectors(&scale, &batch->spans, item, from, f_add(from, span)));
    }
    batch->spans.past_seam = i_bits(past_seam);
}

static void draw_faces(emg_raster *raster) {
    const emg_face_batch *batch = &raster->faces;
    const int32_t *end = list_all_strokes(raster->strokes, &batch->spans, 2);
    const float *xs = raster->view.compass->x + first_bin(raster);
    const float *ys = raster->view.compass->y + first_bin(raster);
    const float *per_metre = raster->view.compass->per_metre + first_bin(raster);
    for (const int32_t *stroke = raster->strokes; stroke < end; stroke++) {
        size_t item = (uint32_t)*stroke >> ITEM_SHIFT;
        size_t bin = (uint16_t)*stroke;
        floats x = f_load(xs + bin);
        floats y = f_load(ys + bin);
        floats past_start = cross(f_all(batch->ax[item]), f_all(batch->ay[item]), x, y);
        floats before_end = cross(x, y, f_all(batch->bx[item]), f_all(batch->by[item]));
        ints covered = f_at_most(f_all(0), f_min(past_start, before_end));
        floats distance =
            f_mul(f_all(batch->offset[item]), f_load(per_metre + batch->table[item] + bin));
        distance = f_choose(covered, distance, f_all(INFINITY));
        f_store(raster->depth + bin, f_min(distance, f_load(raster->depth + bin)));
    }
}

static void plan_bodies(emg_raster *raster) {
    emg_body_batch *batch = &raster->bodies;
    dial scale = dial_of(raster);
    ints past_seam = i_all(0);
    for (uint32_t item = 0, count = batch->spans.count; item < count; item += 8) {
        floats x = f_load(batch->x + item);
        floats y = f_load(batch->y + item);
        floats radius = f_load(batch->radius + item);
        ints affinity = i_load(batch->affinity + item);
        f_store(batch->radius_squared + item, f_mul(radius, radius));
        i_store(batch->score + item, i_add(affinity, affinity));
        i_store((int32_t *)batch->met + item, i_all(0));

        // The tangent of the half angle is never less than the angle, and infinite from inside.
        floats tangent_squared = f_sub(dot(x, y, x, y), f_mul(radius, radius));
        floats half = f_div(radius, f_sqrt(f_max(tangent_squared, f_all(1e-36F))));
        half = f_min(half, f_all((float)EMG_PI));
        floats middle = angle_of(x, y);
        past_seam = i_or(past_seam, note_sectors(&scale, &batch->spans, item, f_sub(middle, half),
                                                 f_add(middle, half)));
    }
    batch->spans.past_seam = i_bits(past_seam);
}

// A ray meets a body if any of it, from the eye to the wall, is within the body's radius.
static void draw_bodies(emg_raster *raster) {
    emg_body_batch *batch = &raster->bodies;
    const int32_t *end = list_all_strokes(raster->strokes, &batch->spans, 1);
    const float *xs = raster->view.compass->x + first_bin(raster);
    const float *ys = raster->view.compass->y + first_bin(raster);
    for (const int32_t *stroke = raster->strokes; stroke < end; stroke++) {
        size_t item = (uint32_t)*stroke >> ITEM_SHIFT;
        size_t bin = (uint16_t)*stroke;
        floats x = f_load(xs + bin);
        floats y = f_load(ys + bin);
        floats along = dot(f_all(batch->x[item]), f_all(batch->y[item]), x, y);
        floats aside = cross(f_all(batch->x[item]), f_all(batch->y[item]), x, y);
        floats beyond = f_sub(along, f_min(f_max(along, f_all(0)), f_load(raster->depth + bin)));
        ints met = f_less(dot(beyond, aside, beyond, aside), f_all(batch->radius_squared[item]));
        ints score = i_add(i_load(raster->score + bin), i_and(met, i_all(batch->score[item])));
        i_store(raster->score + bin, i_or(score, i_and(met, i_all(1))));
        batch->met[item] |= i_bits(met);
    }
}
