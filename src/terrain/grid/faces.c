#include "terrain/grid/faces.h"

#include "base/cpu.h"

#include <string.h>

// Longer faces would be fewer, but every query must look this much further, halved.
#define LONGEST_FACE 6.0F

typedef struct face {
    float ax;
    float ay;
    float bx;
    float by;
    float low;
    float high;
} face;

typedef struct tracer {
    const emg_grid *grid;
    emg_memory *memory;
    int32_t longest; // in cells
    EMG_ARRAY(face) found;
} tracer;

// An edge holds the heights on either side of a grid line, at one cell along the line.
typedef struct edge {
    float before;
    float after;
} edge;

static edge edge_at(const emg_grid *grid, bool upright, int32_t line, int32_t cell) {
    if (upright) {
        return (edge){emg_grid_height(grid, line - 1, cell), emg_grid_height(grid, line, cell)};
    }
    return (edge){emg_grid_height(grid, cell, line - 1), emg_grid_height(grid, cell, line)};
}

static face make_face(const emg_grid *grid, bool upright, int32_t line, int32_t first, int32_t end,
                      edge sides) {
    bool forward = (sides.before < sides.after) == upright;
    float across = (float)line * grid->cell_size;
    float a = (float)(forward ? first : end) * grid->cell_size;
    float b = (float)(forward ? end : first) * grid->cell_size;
    return (face){.ax = grid->origin.x + (upright ? across : a),
                  .ay = grid->origin.y + (upright ? a : across),
                  .bx = grid->origin.x + (upright ? across : b),
                  .by = grid->origin.y + (upright ? b : across),
                  .low = emg_min(sides.before, sides.after),
                  .high = emg_max(sides.before, sides.after)};
}

static bool trace_line(tracer *trace, bool upright, int32_t line) {
    const emg_grid *grid = trace->grid;
    int32_t cells = (int32_t)(upright ? grid->rows : grid->columns);
    for (int32_t first = 0, end = 1; first < cells; first = end++) {
        edge sides = edge_at(grid, upright, line, first);
        if (sides.before == sides.after) {
            continue;
        }
        for (; end < cells && end - first < trace->longest; end++) {
            edge next = edge_at(grid, upright, line, end);
            if (next.before != sides.before || next.after != sides.after) {
                break;
            }
        }
        face *added = EMG_PUSH(trace->memory, &trace->found);
        if (!added) {
            return false;
        }
        *added = make_face(grid, upright, line, first, end, sides);
    }
    return true;
}

static bool trace_level(tracer *trace) {
    bool traced = true;
    for (int32_t line = 0; traced && line <= (int32_t)trace->grid->columns; line++) {
        traced = trace_line(trace, true, line);
    }
    for (int32_t line = 0; traced && line <= (int32_t)trace->grid->rows; line++) {
        traced = trace_line(trace, false, line);
    }
    return traced;
}

static bool make_room(emg_faces *faces, emg_memory *memory, uint32_t count) {
    size_t padded = (size_t)count + EMG_MOST_LANES;
    faces->ends = emg_alloc(memory, 6 * padded, sizeof(float));
    if (faces->ends) {
        faces->low = faces->ends + 4 * padded;
        faces->high = faces->low + padded;
    }
    return faces->ends != NULL;
}

static uint32_t cell_of(const emg_faces *faces, const face *one) {
    return emg_buckets_cell(&faces->buckets, (one->ax + one->bx) / 2, (one->ay + one->by) / 2);
}

static bool sort(emg_faces *faces, emg_memory *memory, const face *found, uint32_t count) {
    emg_box bounds = EMG_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        bounds = emg_box_with(bounds, found[i].ax, found[i].ay);
    }

    if (!emg_buckets_open(&faces->buckets, memory, bounds, 2 * count) ||
        !make_room(faces, memory, count)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        emg_buckets_count(&faces->buckets, cell_of(faces, &found[i]));
    }
    emg_buckets_close(&faces->buckets);
    faces->lowest_wall = EMERGE_FULL_WALL;
    for (const face *one = found; count-- > 0; one++) {
        uint32_t at = emg_buckets_place(&faces->buckets, cell_of(faces, one));
        memcpy(faces->ends + 4 * (size_t)at, one, 4 * sizeof(float));
        faces->low[at] = one->low;
        faces->high[at] = one->high;
        faces->lowest_wall = emg_min(faces->lowest_wall, one->low > 0 ? one->low : one->high);
    }
    return true;
}

void emg_faces_free(emg_faces *faces, emg_memory *memory) {
    emg_free(memory, faces->buckets.starts.items);
    emg_free(memory, faces->ends);
    *faces = (emg_faces){0};
}

bool emg_faces_update(emg_faces *faces, emg_memory *memory, const emg_grid *grid) {
    if (faces->ends && faces->grid_hash == emg_grid_hash(grid)) {
        return true;
    }
    emg_faces_free(faces, memory);
    tracer trace = {.grid = grid,
                    .memory = memory,
                    .longest = (int32_t)emg_max(LONGEST_FACE / grid->cell_size, 1)};
    faces->reach = (float)trace.longest * grid->cell_size / 2;
    faces->grid_hash = emg_grid_hash(grid);
    bool built = trace_level(&trace) && sort(faces, memory, trace.found.items, trace.found.count);
    emg_free(memory, trace.found.items);
    return built;
}
