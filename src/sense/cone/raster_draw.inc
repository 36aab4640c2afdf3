// This part of the rasteriser draws a batch of faces or bodies. Each item is drawn a vector of bins
// at a time, over the span that it may touch.

// This margin, in radians, covers the error of angle_of() and of rounding.
#define ANGLE_MARGIN 0.006F

// A bin map turns directions into the raster's bins. Angles are from the middle bin, so that their
// seam is behind the cone.
typedef struct bin_map {
    floats ahead_x;
    floats ahead_y;
    floats per_radian;
    floats first_offset;
    floats end_offset;
    floats circle;
    floats seam; // what comes before this is also a whole circle on
    floats bins;
} bin_map;

static inline bin_map bin_map_of(const emg_raster *raster) {
    const emg_compass *compass = raster->view.compass;
    size_t middle = first_bin(raster) + bins_of(raster) / 2;
    floats bins = f_from(i_all((int32_t)bins_of(raster)));
    floats circle = f_from(i_all((int32_t)compass->bins));
    floats per_radian = f_mul(circle, f_all((float)(1 / EMG_TAU)));
    floats offset = f_add(f_mul(bins, f_all(0.5F)), f_all(1)); // so that truncation rounds up
    floats margin = f_mul(per_radian, f_all(ANGLE_MARGIN));
    return (bin_map){.ahead_x = f_all(compass->x[middle]),
                     .ahead_y = f_all(compass->y[middle]),
                     .per_radian = per_radian,
                     .first_offset = f_sub(offset, margin),
                     .end_offset = f_add(offset, margin),
                     .circle = circle,
                     .seam = f_add(f_sub(bins, circle), f_all(1)),
                     .bins = bins};
}

// Returns an angle from -pi to pi, within 0.004, as that of the quadrant's diagonal plus the rest.
static inline floats angle_of(const bin_map *scale, floats x, floats y) {
    const float pi = (float)EMG_PI;
    floats ahead = dot(scale->ahead_x, scale->ahead_y, x, y);
    floats left = cross(scale->ahead_x, scale->ahead_y, x, y);
    floats slope = f_div(f_sub(f_abs(left), f_abs(ahead)),
                         f_max(f_add(f_abs(left), f_abs(ahead)), f_all(1e-30F)));
    bools is_behind = f_less(ahead, f_all(0));
    floats side = f_choose(f_less(left, f_all(0)), f_all(-1), f_all(1));
    floats diagonal = f_mul(side, f_choose(is_behind, f_all(3 * pi / 4), f_all(pi / 4)));
    floats turn = f_mul(slope, f_choose(is_behind, f_sub(f_all(0), side), side));
    floats per_slope = f_sub(f_all(pi / 4 + 0.273F), f_mul(f_all(0.273F), f_abs(slope)));
    return f_add(diagonal, f_mul(turn, per_slope));
}

// Notes the spans of a vector of items from `item` on, which cover the angles from `from` to `to`.
// The few that cross the seam, or are in doubt, get all the bins.
static inline void note_spans(const bin_map *scale, emg_spans *spans, uint32_t item, floats from,
                              floats to, bools in_doubt) {
    floats first = f_add(f_mul(from, scale->per_radian), scale->first_offset);
    floats end = f_add(f_mul(to, scale->per_radian), scale->end_offset);
    bools all = b_or(in_doubt, b_or(f_less(first, scale->seam), f_less(scale->circle, end)));
    first = f_choose(all, f_all(0), f_min(f_max(first, f_all(0)), scale->bins));
    end = f_choose(all, scale->bins, f_min(f_max(end, f_all(0)), scale->bins));
    i_store(spans->first + item, i_from(first));
    i_store(spans->end + item, i_from(end));
}

// The directions are indexed by the raster's bins.
typedef struct directions {
    const float *x;
    const float *y;
} directions;

static inline directions directions_of(const emg_raster *raster) {
    const emg_compass *compass = raster->view.compass;
    return (directions){compass->x + first_bin(raster), compass->y + first_bin(raster)};
}

// Faces run along an axis, so a ray's depth is an offset times a table's entry, and does not depend
// on how they were merged.
static void plan_faces(emg_raster *raster, const emg_faces *faces, const uint32_t *found) {
    emg_face_batch *batch = &raster->faces;
    bin_map scale = bin_map_of(raster);
    for (uint32_t item = 0, count = batch->spans.count; item < count; item += EMG_LANES) {
        floats ends[4];
        f_gather(faces->ends, 4, found + item, ends);
        floats ax = f_sub(ends[0], f_all(raster->view.eye.x));
        floats ay = f_sub(ends[1], f_all(raster->view.eye.y));
        floats bx = f_sub(ends[2], f_all(raster->view.eye.x));
        floats by = f_sub(ends[3], f_all(raster->view.eye.y));
        bools along_x = f_less(f_all(0), f_abs(f_sub(ends[0], ends[2])));
        f_store(batch->ax + item, ax);
        f_store(batch->ay + item, ay);
        f_store(batch->bx + item, bx);
        f_store(batch->by + item, by);
        f_store(batch->offset + item, f_abs(f_choose(along_x, ay, ax)));
        i_store(batch->table + item, i_where(along_x, i_all(EMG_COMPASS_ROW)));

        floats from = angle_of(&scale, ax, ay);
        floats to = angle_of(&scale, bx, by);
        bools crosses_seam = f_less(to, f_sub(from, f_all((float)EMG_PI / 2)));
        // An end at the eye has no angle.
        bools at_eye = f_less(f_min(dot(ax, ay, ax, ay), dot(bx, by, bx, by)), f_all(1e-20F));
        note_spans(&scale, &batch->spans, item, from, to, b_or(crosses_seam, at_eye));
    }
}

// Faces meet end to end, so their vectors are aligned: a load that straddles two fresh stores must
// wait for both.
static void draw_faces(emg_raster *raster) {
    const emg_face_batch *batch = &raster->faces;
    const directions rays = directions_of(raster);
    for (size_t item = 0, count = batch->spans.count; item < count; item++) {
        const float *per_metre =
            raster->view.compass->per_metre + first_bin(raster) + batch->table[item];
        const floats ax = f_all(batch->ax[item]);
        const floats ay = f_all(batch->ay[item]);
        const floats bx = f_all(batch->bx[item]);
        const floats by = f_all(batch->by[item]);
        const floats offset = f_all(batch->offset[item]);
        const size_t end = (size_t)batch->spans.end[item];
        size_t bin = (size_t)batch->spans.first[item] / EMG_LANES * EMG_LANES;
        do {
            floats x = f_load(rays.x + bin);
            floats y = f_load(rays.y + bin);
            bools covered = f_at_most(f_all(0), f_min(cross(ax, ay, x, y), cross(x, y, bx, by)));
            floats distance =
                f_choose(covered, f_mul(offset, f_load(per_metre + bin)), f_all(INFINITY));
            f_store(raster->depth + bin, f_min(distance, f_load(raster->depth + bin)));
            bin += EMG_LANES;
        } while (bin < end);
    }
}

static void plan_bodies(emg_raster *raster) {
    emg_body_batch *batch = &raster->bodies;
    bin_map scale = bin_map_of(raster);

    for (uint32_t item = 0, count = batch->spans.count; item < count; item += EMG_LANES) {
        floats x = f_load(batch->x + item);
        floats y = f_load(batch->y + item);
        floats radius = f_load(batch->radius + item);
        ints affinity = i_load(batch->affinity + item);
        f_store(batch->radius_squared + item, f_mul(radius, radius));
        i_store(batch->score + item, i_add(affinity, affinity));
        // The test leaves room for rounding, even that of the tiniest numbers.
        floats surely_within = f_sub(f_mul(f_mul(radius, radius), f_all(0.99F)), f_all(1e-30F));
        i_store(batch->met + item, i_where(f_less(dot(x, y, x, y), surely_within), i_all(1)));

        // The tangent of the half angle is never less than the angle, and infinite from inside.
        floats tangent_squared = f_sub(dot(x, y, x, y), f_mul(radius, radius));
        floats half = f_div(radius, f_sqrt(f_max(tangent_squared, f_all(1e-36F))));
        floats middle = angle_of(&scale, x, y);
        note_spans(&scale, &batch->spans, item, f_sub(middle, half), f_add(middle, half),
                   b_all(false));
    }
}

typedef struct disc {
    float x;
    float y;
    float radius_squared;
    int32_t score;
} disc;

// A ray meets a body if any of it, from the eye to the wall, is within the body's radius. Most
// bodies are far enough to fit in one vector of bins. Returns 0 unless a ray met the body.
static inline int32_t draw_disc(emg_raster *raster, directions rays, disc body, size_t bin,
                                size_t end) {
    bools any = b_all(false);
    do {
        floats x = f_load(rays.x + bin);
        floats y = f_load(rays.y + bin);
        floats along = dot(f_all(body.x), f_all(body.y), x, y);
        floats aside = cross(f_all(body.x), f_all(body.y), x, y);
        floats beyond = f_sub(along, f_min(f_max(along, f_all(0)), f_load(raster->depth + bin)));
        bools met = f_less(dot(beyond, aside, beyond, aside), f_all(body.radius_squared));
        ints score = i_add(i_load(raster->score + bin), i_where(met, i_all(body.score)));
        i_store(raster->score + bin, i_or(score, i_where(met, i_all(1))));
        any = b_or(any, met);
        bin += EMG_LANES;
    } while (bin < end);
    return (int32_t)b_bits(any);
}

// Every ray meets the bodies that hold the eye, so those are drawn as one.
static void draw_bodies(emg_raster *raster) {
    emg_body_batch *batch = &raster->bodies;
    const directions rays = directions_of(raster);
    disc around = {0};
    for (size_t item = 0, count = batch->spans.count; item < count; item++) {
        disc body = {batch->x[item], batch->y[item], batch->radius_squared[item],
                     batch->score[item]};
        if (batch->met[item]) {
            around.radius_squared = 1;
            around.score += body.score;
        } else {
            batch->met[item] = draw_disc(raster, rays, body, (size_t)batch->spans.first[item],
                                         (size_t)batch->spans.end[item]);
        }
    }
    if (around.radius_squared > 0) {
        draw_disc(raster, rays, around, 0, bins_of(raster));
    }
}
