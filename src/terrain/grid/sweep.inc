// This file is the broad phase that sweep.h describes, written once over the operations of
// base/wide/.

// The margin is in cells. Rounding moves a ray by about 1/500 at the far end of the largest level.
#define MARGIN (1 / 64.0F)
// A flatter ray is swept as if it were this flat, which moves it by less than the margin.
#define FLATTEST 1e-6F

static const float counting[8] = {0, 1, 2, 3, 4, 5, 6, 7};

// A course is the movement of eight rays along one axis, in cells.
typedef struct course {
    floats start;
    floats travel;
    floats step;
    floats first; // their cells, at most one outside the level
    floats last;
} course;

static inline floats clamp(floats value, floats low, floats high) {
    return f_min(f_max(value, low), high);
}

// Rounds down a coordinate that is at least -1.
static inline floats cell_of(floats place) {
    return f_choose(f_less(place, f_all(0)), f_all(-1), f_from(i_from(place)));
}

static inline course course_of(floats start, floats travel, uint32_t cells) {
    floats before = f_all(-1);
    floats past = f_all((float)cells);
    course way = {.start = clamp(start, before, past), .travel = travel};
    way.step = f_choose(f_less(travel, f_all(0)), f_all(-1), f_all(1));
    way.first = cell_of(way.start);
    floats end = f_add(f_add(way.start, travel), f_mul(way.step, f_all(MARGIN)));
    way.last = cell_of(clamp(end, before, past));
    return way;
}

static inline course choose_course(ints mask, course a, course b) {
    return (course){f_choose(mask, a.start, b.start), f_choose(mask, a.travel, b.travel),
                    f_choose(mask, a.step, b.step), f_choose(mask, a.first, b.first),
                    f_choose(mask, a.last, b.last)};
}

static inline void aim(emg_sweep *sweep, uint32_t at, course along, course across, floats stride) {
    floats least_rise = f_add(f_mul(f_abs(along.travel), f_all(FLATTEST)), f_all(1e-30F));
    floats slope = f_div(along.travel, f_max(f_abs(across.travel), least_rise));
    floats to_middle = f_mul(f_sub(f_add(across.first, f_all(0.5F)), across.start), across.step);
    floats first_bit = f_all(EMG_BITMAP_MARGIN);
    f_store(sweep->line_start + at, f_mul(f_add(across.first, f_all(1)), stride));
    f_store(sweep->stride + at, f_mul(across.step, stride));
    f_store(sweep->last_line + at, f_abs(f_sub(across.last, across.first)));
    i_store(sweep->step + at, i_from(across.step));
    i_store(sweep->line + at, i_from(across.first));
    f_store(sweep->slope + at, slope);
    f_store(sweep->middle + at, f_add(f_add(along.start, first_bit), f_mul(slope, to_middle)));
    f_store(sweep->reach + at, f_add(f_mul(f_abs(slope), f_all(0.5F + MARGIN)), f_all(MARGIN)));
    f_store(sweep->least + at, f_add(f_min(along.first, along.last), first_bit));
    f_store(sweep->most + at, f_add(f_max(along.first, along.last), first_bit));
}

static inline void open_eight(emg_sweep *sweep, const emg_grid *grid, const emerge_ray *rays,
                              uint32_t at) {
    const size_t stride = sizeof *rays / sizeof(float);
    floats origin[4];
    floats direction[4]; // and the length, which follows it
    f_gather((const void *)&rays->origin, stride, sweep->active + at, origin);
    f_gather((const void *)&rays->direction, stride, sweep->active + at, direction);
    floats cell_size = f_all(grid->cell_size);
    floats cells = f_div(direction[3], cell_size);
    course x = course_of(f_div(f_sub(origin[0], f_all(grid->origin.x)), cell_size),
                         f_mul(direction[0], cells), grid->columns);
    course y = course_of(f_div(f_sub(origin[1], f_all(grid->origin.y)), cell_size),
                         f_mul(direction[1], cells), grid->rows);
    ints is_steep = f_less(f_abs(x.travel), f_abs(y.travel));
    i_store(sweep->column + at, i_from(x.first));
    i_store(sweep->row + at, i_from(y.first));
    i_store(sweep->is_steep + at, i_and(is_steep, i_all(1)));
    floats bits_per_line = f_choose(is_steep, f_all(64 * (float)grid->walls.columns.stride),
                                    f_all(64 * (float)grid->walls.rows.stride));
    aim(sweep, at, choose_course(is_steep, y, x), choose_course(is_steep, x, y), bits_per_line);
}

static void open_sweep(emg_sweep *sweep, const emg_grid *grid, const emerge_ray *rays,
                       uint32_t count) {
    sweep->maps[0] = &grid->walls.rows;
    sweep->maps[1] = &grid->walls.columns;
    sweep->lines_done = 0;
    sweep->active_count = count;
    for (uint32_t at = 0; at < count; at += 8) {
        // Spare lanes repeat the last ray.
        floats numbers = f_min(f_add(f_load(counting), f_all((float)at)), f_all((float)count - 1));
        i_store((int32_t *)sweep->active + at, i_from(numbers));
        open_eight(sweep, grid, rays, at);
    }
}

// Spare lanes repeat the last line.
static inline void plan_leg(const emg_sweep *sweep, uint32_t ray, emg_leg *leg) {
    floats numbers = f_add(f_load(counting), f_all(sweep->lines_done));
    numbers = f_min(numbers, f_all(sweep->last_line[ray]));
    floats middle = f_add(f_all(sweep->middle[ray]), f_mul(numbers, f_all(sweep->slope[ray])));
    floats reach = f_all(sweep->reach[ray]);
    floats least = f_all(sweep->least[ray]);
    floats most = f_all(sweep->most[ray]);
    ints low = i_from(clamp(f_sub(middle, reach), least, most));
    ints high = i_from(clamp(f_add(middle, reach), least, most));
    floats line = f_add(f_all(sweep->line_start[ray]), f_mul(numbers, f_all(sweep->stride[ray])));
    i_store(leg->first, i_add(i_from(line), low));
    i_store(leg->extra, i_sub(high, low));
    leg->ray = ray;
}

// A run that is longer than the window is always a candidate.
static inline uint32_t find_candidates(const emg_sweep *sweep, const emg_leg *leg) {
    const uint64_t *words = emg_sweep_map(sweep, leg->ray)->words;
    uint32_t candidates = 0;
    for (int i = EMG_SWEEP_LINES - 1; i >= 0; i--) {
        uint64_t walls = emg_bitmap_window(words, (uint32_t)leg->first[i]);
        uint32_t open = (uint32_t)emg_lowest_bit(walls | UINT64_C(1) << EMG_BITMAP_WINDOW);
        candidates = 2 * candidates + (open <= (uint32_t)leg->extra[i]);
    }
    floats numbers = f_add(f_load(counting), f_all(sweep->lines_done));
    return candidates & i_bits(f_at_most(numbers, f_all(sweep->last_line[leg->ray])));
}

// Each loop is short, so that the processor overlaps many of its turns.
static void probe(emg_sweep *sweep) {
    const uint32_t count = sweep->active_count;
    for (uint32_t i = 0; i < count; i++) {
        plan_leg(sweep, sweep->active[i], &sweep->legs[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        sweep->legs[i].candidates = find_candidates(sweep, &sweep->legs[i]);
    }
}

static const emg_sweeper sweeper = {open_sweep, probe};
