// This part of the rasteriser lists the faces and bodies that may touch a cone.

typedef struct wedge {
    floats eye_x;
    floats eye_y;
    floats right_x;
    floats right_y;
    floats left_x;
    floats left_y;
    floats range;
    floats slack;
    bools wide; // half a circle or more
} wedge;

static inline wedge wedge_of(const emg_view *view) {
    const emg_compass *compass = view->compass;
    uint32_t last = view->first + view->rays - 1;
    float slack = view->range / 1024 + 0.001F;
    return (wedge){f_all(view->eye.x),
                   f_all(view->eye.y),
                   f_all(compass->x[view->first]),
                   f_all(compass->y[view->first]),
                   f_all(compass->x[last]),
                   f_all(compass->y[last]),
                   f_all(view->range + slack),
                   f_all(slack),
                   b_all(2 * view->rays >= compass->bins)};
}

// The arguments say how far inside the right and the left edge something reaches.
static inline bools within_edges(const wedge *cone, floats from_right, floats from_left) {
    bools right = f_at_most(f_all(0), f_add(from_right, cone->slack));
    bools left = f_at_most(f_all(0), f_add(from_left, cone->slack));
    return b_or(b_and(right, left), b_and(b_or(right, left), cone->wide));
}

static uint32_t list_runs(const emg_buckets *buckets, const emg_patch *patch, emg_run *runs) {
    return emg_buckets_list(buckets, patch, EMG_LANES, runs);
}

// Writes a whole vector, and keeps those that are wanted.
static inline uint32_t *list_run(const emg_set_lanes *table, emg_run run, bools wanted,
                                 uint32_t *next) {
    uint32_t bits = run.bits & b_bits(wanted);
#if EMG_LANES == 16
    (void)table;
    i_store(next, _mm512_maskz_compress_epi32((bools)bits, counting_from((int32_t)run.first)));
    return next + _mm_popcnt_u32(bits);
#else
    i_store((int32_t *)next, i_add(i_all((int32_t)run.first), i_load_short(table->lanes[bits])));
    return next + table->count[bits];
#endif
}

static inline uint32_t close_list(const emg_culling *culling, uint32_t *next) {
    i_store((int32_t *)next, i_all(0));
    return (uint32_t)(next - culling->items);
}

// Returns how far the interval from a to b is from 0.
static inline floats gap(floats a, floats b) {
    return f_max(f_max(f_min(a, b), f_sub(f_all(0), f_max(a, b))), f_all(0));
}

static inline bools faces_in_wedge(const wedge *cone, const float *records) {
    floats ends[4];
    f_gather(records, 4, lane_numbers, ends);
    floats ax = f_sub(ends[0], cone->eye_x);
    floats ay = f_sub(ends[1], cone->eye_y);
    floats bx = f_sub(ends[2], cone->eye_x);
    floats by = f_sub(ends[3], cone->eye_y);
    floats gap_x = gap(ax, bx);
    floats gap_y = gap(ay, by);
    bools near = f_at_most(dot(gap_x, gap_y, gap_x, gap_y), f_mul(cone->range, cone->range));
    bools facing = f_at_most(f_all(0), cross(ax, ay, bx, by));
    floats from_right = f_max(cross(cone->right_x, cone->right_y, ax, ay),
                              cross(cone->right_x, cone->right_y, bx, by));
    floats from_left =
        f_max(cross(ax, ay, cone->left_x, cone->left_y), cross(bx, by, cone->left_x, cone->left_y));
    return b_and(b_and(near, facing), within_edges(cone, from_right, from_left));
}

static uint32_t list_faces(const emg_culling *culling, const emg_faces *given, float altitude) {
    const emg_culling cull = *culling;
    const emg_faces faces = *given;
    const wedge cone = wedge_of(cull.view);
    uint32_t *next = cull.items;
    for (const emg_run *run = cull.runs; run < cull.runs + cull.count; run++) {
        bools in_wedge = faces_in_wedge(&cone, faces.ends + 4 * (size_t)run->first);
        bools at_eye_level = b_and(f_at_most(f_load(faces.low + run->first), f_all(altitude)),
                                   f_less(f_all(altitude), f_load(faces.high + run->first)));
        next = list_run(cull.table, *run, b_and(in_wedge, at_eye_level), next);
    }
    return close_list(culling, next);
}

static inline bools bodies_in_wedge(const wedge *cone, const emg_index *index, size_t first,
                                    floats nearer_than) {
    floats x = f_sub(f_load(index->x + first), cone->eye_x);
    floats y = f_sub(f_load(index->y + first), cone->eye_y);
    floats radius = f_load(index->radius + first);
    floats reach = f_add(cone->range, radius);
    floats from_right = f_add(cross(cone->right_x, cone->right_y, x, y), radius);
    floats from_left = f_add(cross(x, y, cone->left_x, cone->left_y), radius);
    return b_and(f_less(dot(x, y, x, y), f_min(f_mul(reach, reach), nearer_than)),
                 within_edges(cone, from_right, from_left));
}

static uint32_t list_bodies(const emg_culling *culling, const emg_index *given, float nearer_than) {
    const emg_culling cull = *culling;
    const emg_index index = *given;
    const wedge cone = wedge_of(cull.view);
    uint32_t *next = cull.items;
    for (const emg_run *run = cull.runs; run < cull.runs + cull.count; run++) {
        next = list_run(cull.table, *run,
                        bodies_in_wedge(&cone, &index, run->first, f_all(nearer_than)), next);
    }
    return close_list(culling, next);
}
