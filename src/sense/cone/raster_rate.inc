// This part of the rasteriser fills a batch with bodies: where each is, whether it could be seen,
// and the agent's affinity toward it. That is emg_affinity_toward(), for a vector of them at once.

static inline bools lacks_all(const ints *tags, uint64_t sought) {
    int32_t halves[2];
    emg_split_tags(sought, halves);
    return i_equal(i_or(i_and(tags[0], i_all(halves[0])), i_and(tags[1], i_all(halves[1]))),
                   i_all(0));
}

static inline bools row_applies(const emg_affinity *row, const ints *tags, floats distance) {
    bools shows = b_not(lacks_all(tags, row->tags));
    if (row->is_plain) {
        return shows;
    }
    bool is_for_cone = row->senses == 0 || (row->senses & EMERGE_SENSE_CONE);
    floats farthest = f_all(row->max_distance > 0 ? row->max_distance : INFINITY);
    bools fits =
        b_and(b_or(shows, b_all(emg_is_open_filter(row->tags))), lacks_all(tags, row->without));
    bools near =
        b_and(f_at_most(f_all(row->min_distance), distance), f_at_most(distance, farthest));
    return b_and(b_and(fits, near), b_all(is_for_cone));
}

// Darkness shortens the range at which a body is met.
static inline floats place_bodies(emg_raster *raster, const emg_rating *rating, uint32_t item,
                                  const floats *outline, bools is_other) {
    emg_body_batch *batch = &raster->bodies;
    floats x = f_sub(outline[EMG_OUTLINE_X], f_all(raster->view.eye.x));
    floats y = f_sub(outline[EMG_OUTLINE_Y], f_all(raster->view.eye.y));
    floats eye = f_all(raster->view.eye.z);
    floats height = f_min(f_max(eye, outline[EMG_OUTLINE_BOTTOM]), outline[EMG_OUTLINE_TOP]);
    floats distance = f_sqrt(dot(x, y, x, y));
    floats radius = outline[EMG_OUTLINE_RADIUS];
    floats visibility = outline[EMG_OUTLINE_VISIBILITY];
    bools lit =
        b_or(f_at_most(f_all(1), visibility),
             b_and(f_less(f_all(0), visibility),
                   f_less(f_sub(distance, radius), f_mul(f_all(raster->view.range), visibility))));
    bools level = f_at_most(f_abs(f_sub(height, eye)), f_all(rating->vertical_range));
    f_store(batch->x + item, x);
    f_store(batch->y + item, y);
    f_store(batch->height + item, height);
    f_store(batch->distance + item, distance);
    f_store(batch->radius + item, f_choose(b_and(is_other, b_and(lit, level)), radius, f_all(0)));
    return distance;
}

static bool rate_bodies(emg_raster *raster, const emg_rating *rating) {
    const float *outlines = (const float *)raster->bodies.outlines;
    const uint32_t *found = raster->bodies.places;
    const emg_affinity *rows = rating->affinities->items;
    uint32_t row_count = rating->affinities->count;
    bools unfinished = b_all(false);
    for (uint32_t item = 0, count = raster->bodies.spans.count; item < count; item += EMG_LANES) {
        floats outline[8];
        f_gather(outlines, EMG_OUTLINE_WORDS, found + item, outline);
        f_gather(outlines + 4, EMG_OUTLINE_WORDS, found + item, outline + 4);
        bools is_self =
            i_equal(i_load((const int32_t *)found + item), i_all((int32_t)rating->self));
        floats distance = place_bodies(raster, rating, item, outline, b_not(is_self));
        const ints tags[2] = {i_and(i_view(outline[EMG_OUTLINE_TAGS]), i_all(rating->told[0])),
                              i_and(i_view(outline[EMG_OUTLINE_TAGS + 1]), i_all(rating->told[1]))};
        ints sum = i_all(0);
        for (uint32_t i = 0; i < row_count; i++) {
            bools applies = row_applies(&rows[i], tags, distance);
            sum = i_add(sum, i_where(applies, i_all(rows[i].fixed)));
            if (!rows[i].is_plain && rows[i].appraisal != 0) {
                unfinished = b_or(unfinished, applies);
            }
        }
        floats kept =
            f_min(f_max(f_from(sum), f_all(-EMG_AFFINITY_LIMIT)), f_all(EMG_AFFINITY_LIMIT));
        i_store(raster->bodies.affinity + item, i_from(kept));
    }
    return b_bits(unfinished) != 0; // perhaps for padding alone, which only costs time
}
