#include "terrain/grid/faces.h"

#include "base/cpu.h"

#include <string.h>

// Longer faces would be fewer, but every query must look this much further, halved.
#define LONGEST_FACE 6.0F
#define VACANT UINT32_MAX

enum {
    FACES_TO_A_VACANCY = 32,
    MOST_MOVED = 1 << 16 // to make room for one face. Beyond that, a rebuild spreads new vacancies.
};

typedef struct face {
    float ax;
    float ay;
    float bx;
    float by;
    float low;
    float high;
    uint32_t edge;
} face;

static const face vacancy = {1e9F, 1e9F, 1e9F, 1e9F, 0, 0, VACANT};

// A stretch is a part of a grid line, from one cell along it up to another.
typedef struct stretch {
    bool upright;
    int32_t line;
    int32_t first;
    int32_t end;
} stretch;

// Tracing.

typedef EMG_ARRAY(face) face_list;

// An edge holds the heights on either side of a grid line, at one cell along the line.
typedef struct edge {
    float before;
    float after;
} edge;

static edge edge_at(const emg_grid *grid, const stretch *along, int32_t cell) {
    const int32_t line = along->line;
    if (along->upright) {
        return (edge){emg_grid_height(grid, line - 1, cell), emg_grid_height(grid, line, cell)};
    }
    return (edge){emg_grid_height(grid, cell, line - 1), emg_grid_height(grid, cell, line)};
}

// The edges of a line have successive numbers.
static uint32_t number_of(const stretch *along, int32_t cell) {
    return (uint32_t)((2 * along->line + along->upright) * EMERGE_MAX_LEVEL_SIDE + cell);
}

static int32_t longest_face(const emg_grid *grid) {
    return (int32_t)emg_max(LONGEST_FACE / grid->cell_size, 1);
}

static stretch whole_line(const emg_grid *grid, bool upright, int32_t line) {
    return (stretch){upright, line, 0, (int32_t)(upright ? grid->rows : grid->columns)};
}

// Returns whether the edge at a cell has a wall that goes on from the cell before.
static bool goes_on(const emg_grid *grid, const stretch *along, int32_t cell) {
    const edge last = edge_at(grid, along, cell - 1);
    const edge next = edge_at(grid, along, cell);
    return next.before != next.after && next.before == last.before && next.after == last.after;
}

static face make_face(const emg_grid *grid, stretch part) {
    const edge sides = edge_at(grid, &part, part.first);
    const bool upright = part.upright;
    bool forward = (sides.before < sides.after) == upright;
    float across = (float)part.line * grid->cell_size;
    float a = (float)(forward ? part.first : part.end) * grid->cell_size;
    float b = (float)(forward ? part.end : part.first) * grid->cell_size;
    return (face){.ax = grid->origin.x + (upright ? across : a),
                  .ay = grid->origin.y + (upright ? a : across),
                  .bx = grid->origin.x + (upright ? across : b),
                  .by = grid->origin.y + (upright ? b : across),
                  .low = emg_min(sides.before, sides.after),
                  .high = emg_max(sides.before, sides.after),
                  .edge = number_of(&part, part.first)};
}

// Takes the next face off the front of a stretch. Returns false if none is left.
static bool take_face(const emg_grid *grid, stretch *rest, face *taken) {
    stretch part = *rest;
    for (; part.first < rest->end; part.first++) {
        const edge sides = edge_at(grid, &part, part.first);
        if (sides.before != sides.after) {
            const int32_t limit = part.first + longest_face(grid);
            part.end = part.first + 1;
            while (part.end < rest->end && part.end < limit && goes_on(grid, &part, part.end)) {
                part.end++;
            }
            *taken = make_face(grid, part);
            rest->first = part.end;
            return true;
        }
    }
    return false;
}

static bool trace_lines(const emg_grid *grid, bool upright, emg_memory *memory, face_list *found) {
    for (int32_t line = 0; line <= (int32_t)(upright ? grid->columns : grid->rows); line++) {
        stretch rest = whole_line(grid, upright, line);
        for (face next; take_face(grid, &rest, &next);) {
            face *added = EMG_PUSH(memory, found);
            if (!added) {
                return false;
            }
            *added = next;
        }
    }
    return true;
}

// Building.

static bool make_room(emg_faces *faces, emg_memory *memory, uint32_t capacity) {
    size_t padded = (size_t)capacity + EMG_MOST_LANES;
    faces->capacity = capacity;
    faces->edges = emg_alloc(memory, capacity, sizeof(uint32_t));
    faces->ends = faces->edges ? emg_alloc(memory, 6 * padded, sizeof(float)) : NULL;
    if (faces->ends) {
        faces->low = faces->ends + 4 * padded;
        faces->high = faces->low + padded;
    }
    return faces->ends != NULL;
}

static uint32_t cell_of(const emg_faces *faces, const face *one) {
    return emg_buckets_cell(&faces->buckets, (one->ax + one->bx) / 2, (one->ay + one->by) / 2);
}

static float wall_height(const emg_faces *faces, uint32_t at) {
    return faces->low[at] > 0 ? faces->low[at] : faces->high[at];
}

static void note_height(emg_faces *faces, uint32_t at) {
    const float height = wall_height(faces, at);
    if (faces->edges[at] != VACANT && height <= faces->lowest_wall) {
        faces->lowest_count = height < faces->lowest_wall ? 1 : faces->lowest_count + 1;
        faces->lowest_wall = height;
    }
}

static void find_lowest_wall(emg_faces *faces) {
    faces->lowest_wall = EMERGE_FULL_WALL;
    faces->lowest_count = 0;
    for (uint32_t at = 0; at < faces->capacity; at++) {
        note_height(faces, at);
    }
}

static void put(emg_faces *faces, uint32_t at, const face *one) {
    memcpy(faces->ends + 4 * (size_t)at, one, 4 * sizeof(float));
    faces->low[at] = one->low;
    faces->high[at] = one->high;
    faces->edges[at] = one->edge;
}

static bool sort(emg_faces *faces, emg_memory *memory, const face *found, uint32_t count) {
    emg_buckets *buckets = &faces->buckets;
    emg_box bounds = EMG_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        bounds = emg_box_with(bounds, found[i].ax, found[i].ay);
    }
    if (!emg_buckets_open(buckets, memory, bounds, 2 * count) ||
        !make_room(faces, memory, count + count / 8 + 64)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        emg_buckets_count(buckets, cell_of(faces, &found[i]));
        if (i % FACES_TO_A_VACANCY == 0) {
            emg_buckets_count(buckets, cell_of(faces, &found[i]));
        }
    }
    emg_buckets_close(buckets);
    for (uint32_t at = 0; at < faces->capacity; at++) {
        put(faces, at, &vacancy);
    }
    for (uint32_t i = 0; i < count; i++) {
        put(faces, emg_buckets_place(buckets, cell_of(faces, &found[i])), &found[i]);
        if (i % FACES_TO_A_VACANCY == 0) {
            emg_buckets_place(buckets, cell_of(faces, &found[i]));
        }
    }
    find_lowest_wall(faces);
    return true;
}

static bool rebuild(emg_faces *faces, emg_memory *memory, const emg_grid *grid) {
    face_list found = {0};
    emg_faces_free(faces, memory);
    faces->reach = (float)longest_face(grid) * grid->cell_size / 2;
    bool built = trace_lines(grid, true, memory, &found) &&
                 trace_lines(grid, false, memory, &found) &&
                 sort(faces, memory, found.items, found.count);
    emg_free(memory, found.items);
    return built;
}

// Mending. It leaves exactly the faces that a rebuild would, though in another order.

// Removes the faces that begin in a stretch.
static void remove_faces(emg_faces *faces, const emg_grid *grid, stretch part) {
    const emg_buckets *buckets = &faces->buckets;
    const face all = make_face(grid, part);
    const emg_box box = emg_box_with((emg_box){all.ax, all.ax, all.ay, all.ay}, all.bx, all.by);
    const emg_patch patch = emg_buckets_patch(buckets, box, faces->reach + 1);
    for (uint32_t row = patch.row; row < patch.row + patch.rows; row++) {
        for (uint32_t column = patch.column; column < patch.end_column; column++) {
            const uint32_t *cell =
                emg_buckets_row(buckets, row) + (column & (buckets->columns - 1));
            for (uint32_t at = cell[0]; at < cell[1]; at++) {
                if (faces->edges[at] >= all.edge && faces->edges[at] < number_of(&part, part.end)) {
                    faces->lowest_count -= wall_height(faces, at) == faces->lowest_wall;
                    put(faces, at, &vacancy);
                }
            }
        }
    }
}

static void move_up(emg_faces *faces, size_t first, size_t count) {
    memmove(faces->ends + 4 * (first + 1), faces->ends + 4 * first, 4 * count * sizeof(float));
    memmove(faces->low + first + 1, faces->low + first, count * sizeof(float));
    memmove(faces->high + first + 1, faces->high + first, count * sizeof(float));
    memmove(faces->edges + first + 1, faces->edges + first, count * sizeof(uint32_t));
}

// The face's cell takes over the next vacancy. This returns false if there is none near enough.
static bool add_face(emg_faces *faces, const face *one) {
    uint32_t *starts = faces->buckets.starts.items;
    uint32_t cell = cell_of(faces, one);
    const uint32_t end = emg_at_most(starts[cell] + MOST_MOVED, faces->capacity);
    uint32_t vacant = starts[cell];
    while (vacant < end && faces->edges[vacant] != VACANT) {
        vacant++;
    }
    if (vacant == end) {
        return false;
    }
    const uint32_t at = emg_at_most(vacant, starts[cell + 1]);
    move_up(faces, at, vacant - at);
    while (++cell < faces->buckets.starts.count && starts[cell] <= vacant) {
        starts[cell]++;
    }
    put(faces, at, one);
    note_height(faces, at);
    return true;
}

// An edit joins or parts the walls beside it, and a wall is cut into faces from its start. So those
// walls are traced again whole.
static bool mend_line(emg_faces *faces, const emg_grid *grid, stretch line, int32_t cell) {
    stretch part = {line.upright, line.line, cell - (cell > 0), cell + 1 + (cell + 1 < line.end)};
    while (part.first > 0 && goes_on(grid, &part, part.first)) {
        part.first--;
    }
    while (part.end < line.end && goes_on(grid, &part, part.end)) {
        part.end++;
    }
    remove_faces(faces, grid, part);
    for (face next; take_face(grid, &part, &next);) {
        if (!add_face(faces, &next)) {
            return false;
        }
    }
    return true;
}

// Returns false if the faces must be rebuilt.
static bool mend(emg_faces *faces, const emg_grid *grid) {
    const uint32_t edits = emg_grid_edits_since(grid, faces->grid_hash);
    for (uint32_t ago = edits; ago > 0; ago--) {
        const int32_t column = (int32_t)(emg_grid_edit(grid, ago)->cell % grid->columns);
        const int32_t row = (int32_t)(emg_grid_edit(grid, ago)->cell / grid->columns);
        for (int32_t side = 0; side < 2; side++) {
            if (!mend_line(faces, grid, whole_line(grid, true, column + side), row) ||
                !mend_line(faces, grid, whole_line(grid, false, row + side), column)) {
                return false;
            }
        }
    }
    if (faces->lowest_count == 0) {
        find_lowest_wall(faces);
    }
    return edits > 0;
}

void emg_faces_free(emg_faces *faces, emg_memory *memory) {
    emg_free(memory, faces->buckets.starts.items);
    emg_free(memory, faces->ends);
    emg_free(memory, faces->edges);
    *faces = (emg_faces){0};
}

bool emg_faces_update(emg_faces *faces, emg_memory *memory, const emg_grid *grid) {
    const uint64_t hash = emg_grid_hash(grid);
    bool is_ready = (faces->ends && (faces->grid_hash == hash || mend(faces, grid))) ||
                    rebuild(faces, memory, grid);
    faces->grid_hash = hash;
    return is_ready;
}
