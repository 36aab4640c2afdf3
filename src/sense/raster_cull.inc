// Lists the faces and bodies that may touch a cone.

static const uint32_t in_a_row[8] = {0, 1, 2, 3, 4, 5, 6, 7};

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
                   i_all(2 * view->rays >= compass->bins ? -1 : 0)};
}

// Takes how far inside the right and the left edge something reaches.
static inline ints within_edges(const wedge *cone, floats from_right, floats from_left) {
    ints right = f_at_most(f_all(0), f_add(from_right, cone->slack));
    ints left = f_at_most(f_all(0), f_add(from_left, cone->slack));
    return i_or(i_and(right, left), i_and(i_or(right, left), cone->wide));
}

// Pads the list to whole vectors with item 0, and returns its true length.
static uint32_t list_runs(const emg_set_lanes *table, const emg_run *runs, uint32_t count,
                          uint32_t *items) {
    int32_t *next = (int32_t *)items;
    for (uint32_t i = 0; i < count; i++) {
        emg_run run = runs[i];
        uint32_t kept = table->count[run.bits];
        i_store(next, i_add(i_all((int32_t)run.first), i_load_short(table->lanes[run.bits])));
        next += kept;
    }
    i_store(next, i_all(0));
    return (uint32_t)(next - (int32_t *)items);
}

// How far the span from a to b is from 0.
static inline floats gap(floats a, floats b) {
    return f_max(f_max(f_min(a, b), f_sub(f_all(0), f_max(a, b))), f_all(0));
}

static inline ints faces_in_wedge(const wedge *cone, const float *records) {
    floats ends[4];
    f_gather(records, 4, in_a_row, ends);
    floats ax = f_sub(ends[0], cone->eye_x);
    floats ay = f_sub(ends[1], cone->eye_y);
    floats bx = f_sub(ends[2], cone->eye_x);
    floats by = f_sub(ends[3], cone->eye_y);
    floats gap_x = gap(ax, bx);
    floats gap_y = gap(ay, by);
    ints near = f_at_most(dot(gap_x, gap_y, gap_x, gap_y), f_mul(cone->range, cone->range));
    ints facing = f_at_most(f_all(0), cross(ax, ay, bx, by));
    floats from_right = f_max(cross(cone->right_x, cone->right_y, ax, ay),
                              cross(cone->right_x, cone->right_y, bx, by));
    floats from_left =
        f_max(cross(ax, ay, cone->left_x, cone->left_y), cross(bx, by, cone->left_x, cone->left_y));
    return i_and(i_and(near, facing), within_edges(cone, from_right, from_left));
}

static void cull_faces(const emg_view *view, const emg_faces *faces, float altitude, emg_run *runs,
                       uint32_t count) {
    const float *ends = faces->ends;
    wedge cone = wedge_of(view);
    for (emg_run *run = runs; run < runs + count; run++) {
        run->bits &= i_bits(faces_in_wedge(&cone, ends + 4 * (size_t)run->first));
    }
    // An eye below every wall is stopped by every face but those inside walls, which no ray
    // reaches.
    for (emg_run *run = runs; altitude >= faces->lowest_wall && run < runs + count; run++) {
        run->bits &= i_bits(i_and(f_at_most(f_load(faces->low + run->first), f_all(altitude)),
                                  f_less(f_all(altitude), f_load(faces->high + run->first))));
    }
}

static inline ints bodies_in_wedge(const wedge *cone, const emg_outline *outlines) {
    floats words[4];
    f_gather((const float *)outlines, 8, in_a_row, words);
    floats x = f_sub(words[EMG_OUTLINE_X], cone->eye_x);
    floats y = f_sub(words[EMG_OUTLINE_Y], cone->eye_y);
    floats radius = words[EMG_OUTLINE_RADIUS];
    floats reach = f_add(cone->range, radius);
    floats from_right = f_add(cross(cone->right_x, cone->right_y, x, y), radius);
    floats from_left = f_add(cross(x, y, cone->left_x, cone->left_y), radius);
    return i_and(f_at_most(dot(x, y, x, y), f_mul(reach, reach)),
                 within_edges(cone, from_right, from_left));
}

static void cull_bodies(const emg_view *view, const emg_index *index, emg_run *runs,
                        uint32_t count) {
    const emg_outline *outlines = index->outlines.items;
    wedge cone = wedge_of(view);
    for (emg_run *run = runs; run < runs + count; run++) {
        run->bits &= i_bits(bodies_in_wedge(&cone, outlines + run->first));
    }
}
