// This part of the rasteriser clears the raster for a look, and stores the finished one in the
// agent's heading memory.

static inline void trim(emg_raster *raster, size_t bin) {
    const emg_view *view = &raster->view;
    floats bins = f_from(counting_from((int32_t)bin));
    floats ray = f_sub(bins, f_all((float)(view->first % EMG_SECTOR)));
    ray = f_choose(f_less(ray, f_all(0)), f_add(ray, f_all((float)view->compass->bins)), ray);
    bools inside = b_and(f_less(ray, f_all((float)view->rays)),
                         f_less(bins, f_all((float)(view->sectors * EMG_SECTOR))));
    f_store(raster->depth + bin, f_choose(inside, f_all(view->range), f_all(EMG_OUTSIDE)));
}

static void begin(emg_raster *raster) {
    floats range = f_all(raster->view.range);
    size_t bin = 0;
    for (size_t end = bins_of(raster); bin < end; bin += EMG_LANES) {
        f_store(raster->depth + bin, range);
        i_store(raster->score + bin, i_all(0));
    }
    f_store(raster->depth + bin, f_all(EMG_OUTSIDE));
    trim(raster, 0);
    trim(raster, bin - EMG_LANES);
}

// Returns what to remember of walls in a vector of sectors from `bin` on. A ray outside the cone
// has a depth far below zero, so its magnitude is past any wall.
static inline ints walls_in_sectors(const emg_raster *raster, size_t bin, float wall_distance) {
    floats nearest = f_all(wall_distance);
    floats best = f_all(0);
    for (size_t half = bin; half < bin + EMG_SECTOR; half += 4) {
        floats depths[4];
        floats scores[4];
        f_gather(raster->depth + half, EMG_SECTOR, lane_numbers, depths);
        f_gather((const float *)raster->score + half, EMG_SECTOR, lane_numbers, scores);
        for (size_t i = 0; i < 4; i++) {
            nearest = f_min(f_abs(depths[i]), nearest);
            best = f_max(best, f_from(i_view(scores[i])));
        }
    }
    floats nearness =
        f_mul(f_sub(f_all(wall_distance), nearest), f_all(EMG_WALL_TOUCHING / wall_distance));
    return i_from(f_choose(f_less(f_all(1), best), f_all(EMG_WALL_BEHIND_ATTRACTOR), nearness));
}

static inline void remember_walls(const emg_raster *raster, const emg_heading_memory *headings) {
    const float wall_distance = emg_max(headings->wall_distance, 1e-30F);
    const emg_view view = raster->view;
    const uint32_t circle = view.compass->sectors;
    int32_t found[EMG_MAX_SECTORS + EMG_LANES];
    for (size_t i = 0; i < view.sectors; i += EMG_LANES) {
        i_store(found + i, walls_in_sectors(raster, i * EMG_SECTOR, wall_distance));
    }
    uint8_t *walls = emg_heading_walls(headings);
    for (uint32_t i = 0; i < view.sectors; i++) {
        walls[emg_wrap(view.first / EMG_SECTOR + i, circle)] = (uint8_t)found[i];
    }
}

// The score of a ray that met anything is odd. This returns it without that bit, within the limit.
static inline floats twice_the_affinity(ints score) {
    return f_min(f_max(f_from(i_and(score, i_all(~1))), f_all(-2 * EMG_AFFINITY_LIMIT)),
                 f_all(2 * EMG_AFFINITY_LIMIT));
}

// Stores the raster's bins from `bin` up to `end` in the heading memory, and returns their least
// depths.
static inline floats store_bins(const emg_raster *raster, emg_look_output to, size_t sector,
                                size_t bin, size_t end) {
    floats nearest = f_all(INFINITY);
    int16_t *memory = to.headings->values + sector * EMG_SECTOR;
    uint8_t *walls = emg_heading_walls(to.headings) + sector;
    for (; bin < end; bin += EMG_LANES, memory += EMG_LANES, walls += EMG_LANES / EMG_SECTOR) {
        walls[0] = 0;
        walls[EMG_LANES > EMG_SECTOR && end - bin > EMG_SECTOR] = 0;
        floats depth = f_load(raster->depth + bin);
        ints score = i_load(raster->score + bin);
        ints met = i_and(score, i_all(1));
        floats affinity = twice_the_affinity(score);
        ints lasting = i_or(i_where(f_less(depth, f_all(0)), i_all(-1)), i_all(~EMG_UNCHALLENGED));
        ints kept = i_where(i_equal(score, i_all(0)),
                            i_and(i_load_some_shorts(memory, end - bin), lasting));
        ints fresh = i_or(i_from(f_mul(affinity, f_all(to.scale / 2))), met);
        i_store_some_shorts(memory, i_or(kept, fresh), end - bin);
        nearest = f_min(nearest, f_abs(depth));
        if (to.depths) {
            f_store(to.depths + bin, depth);
            i_store_short(to.scores + bin, i_or(i_from(affinity), met));
        }
    }
    return nearest;
}

// The cone may run on past the last bin of the heading memory, and so cover two ranges of it.
static void finish(const emg_raster *raster, const emg_look_output *output) {
    emg_heading_memory *headings = output->headings;
    size_t first = first_bin(raster);
    size_t bins = bins_of(raster);
    size_t seam = bins < headings->bins - first ? bins : headings->bins - first;
    floats nearest = store_bins(raster, *output, first / EMG_SECTOR, 0, seam);
    if (seam < bins) {
        nearest = f_min(nearest, store_bins(raster, *output, 0, seam, bins));
    }
    if (b_bits(f_less(nearest, f_all(headings->wall_distance)))) {
        remember_walls(raster, headings);
    }
}
