// Buckets are a spatial hash, for finding the points near a place. They sort the points into
// row-major cells, so that a query reads one run of points per row.
//
// The cells wrap round, so a far outlier costs nothing: it shares a cell with others, and queries
// reject it by distance.
#ifndef EMG_BASE_BUCKETS_H
#define EMG_BASE_BUCKETS_H

#include "base/maths.h"
#include "base/memory.h"

// Narrow cells waste little at the ends of a run, and tall ones make for few runs.
#define EMG_CELL_WIDTH 2.0F
#define EMG_CELL_HEIGHT 16.0F

typedef struct emg_box {
    float left;
    float right;
    float bottom;
    float top;
} emg_box;

#define EMG_EMPTY_BOX ((emg_box){1e30F, -1e30F, 1e30F, -1e30F})

static inline emg_box emg_box_with(emg_box box, float x, float y) {
    return (emg_box){emg_min(box.left, x), emg_max(box.right, x), emg_min(box.bottom, y),
                     emg_max(box.top, y)};
}

typedef struct emg_buckets {
    EMG_ARRAY(uint32_t) starts; // by cell; one more cell holds what every query must see
    uint32_t columns;           // a power of two
    uint32_t rows;              // a power of two
} emg_buckets;

// Makes the most room that so many items could need, so that moving them allocates nothing.
bool emg_buckets_reserve(emg_buckets *buckets, emg_memory *memory, uint32_t items);

// To fill the buckets, open them, count each item's cell, close them, then place each item.
bool emg_buckets_open(emg_buckets *buckets, emg_memory *memory, emg_box bounds, uint32_t items);
// Forgets what has been counted.
void emg_buckets_clear(emg_buckets *buckets);
void emg_buckets_close(emg_buckets *buckets);

// Returns a coordinate's cell, counted from a far corner so that truncation rounds down.
static inline uint32_t emg_cells_along(float coordinate, float cell) {
    return (uint32_t)(int32_t)((double)coordinate * (1 / (double)cell) + 16777216.0);
}

static inline uint32_t emg_buckets_cell(const emg_buckets *buckets, float x, float y) {
    uint32_t row = emg_cells_along(y, EMG_CELL_HEIGHT) & (buckets->rows - 1);
    return row * buckets->columns + (emg_cells_along(x, EMG_CELL_WIDTH) & (buckets->columns - 1));
}

static inline uint32_t emg_buckets_everywhere(const emg_buckets *buckets) {
    return buckets->rows * buckets->columns;
}

static inline void emg_buckets_count(emg_buckets *buckets, uint32_t cell) {
    buckets->starts.items[cell]++;
}

// Returns the item's place in the sorted order.
static inline uint32_t emg_buckets_place(emg_buckets *buckets, uint32_t cell) {
    return --buckets->starts.items[cell];
}

enum {
    EMG_RADIUS_CLASSES = 20
};

// Radii are counted in classes: up to 4 m, up to 8 m, and so on. All zero is none.
typedef struct emg_radii {
    uint32_t counts[EMG_RADIUS_CLASSES];
    float widest[EMG_RADIUS_CLASSES];
    uint32_t total;
} emg_radii;

#define EMG_SMALL_RADIUS 4.0F

static inline void emg_radii_add(emg_radii *radii, float radius) {
    uint32_t size = 0;
    while (size + 1 < EMG_RADIUS_CLASSES && radius > EMG_SMALL_RADIUS * (float)(1U << size)) {
        size++;
    }
    radii->counts[size]++;
    radii->widest[size] = emg_max(radii->widest[size], radius);
    radii->total++;
}

// An item with a radius either widens every query or is listed by every query. Returns the widest
// radius to keep in the cells, so that a query lists the fewest items.
float emg_buckets_best_reach(const emg_buckets *buckets, const emg_radii *radii);

// A run is a vector's worth of items from `first` on. Only those whose bits are set belong to it.
typedef struct emg_run {
    uint32_t first;
    uint32_t bits;
} emg_run;

// A patch is a rectangle of cells. Its columns and rows may run past the last, and so wrap round.
typedef struct emg_patch {
    uint32_t column;
    uint32_t end_column;
    uint32_t row;
    uint32_t rows;
} emg_patch;

static inline uint32_t emg_at_most(uint32_t value, uint32_t limit) {
    return value < limit ? value : limit;
}

// Returns a patch that holds every item within `margin` of a box, and no cell twice.
static inline emg_patch emg_buckets_patch(const emg_buckets *buckets, emg_box box, float margin) {
    uint32_t left = emg_cells_along(box.left - margin, EMG_CELL_WIDTH);
    uint32_t right = emg_cells_along(box.right + margin, EMG_CELL_WIDTH);
    uint32_t bottom = emg_cells_along(box.bottom - margin, EMG_CELL_HEIGHT);
    uint32_t top = emg_cells_along(box.top + margin, EMG_CELL_HEIGHT);
    uint32_t column = left & (buckets->columns - 1);
    return (emg_patch){column, column + emg_at_most(right - left + 1, buckets->columns), bottom,
                       emg_at_most(top - bottom + 1, buckets->rows)};
}

static inline const uint32_t *emg_buckets_row(const emg_buckets *buckets, uint32_t row) {
    return buckets->starts.items + (size_t)(row & (buckets->rows - 1)) * buckets->columns;
}

// Prefetches the usual number of rows, whether or not the patch has so many, to avoid a branch.
static inline void emg_buckets_fetch(const emg_buckets *buckets, emg_patch patch) {
    for (uint32_t i = 0; i < 3; i++) {
        const uint32_t *starts = emg_buckets_row(buckets, patch.row + i);
        emg_prefetch(starts + patch.column, 1);
        emg_prefetch(starts + emg_at_most(patch.end_column, buckets->columns), 1);
    }
}

// Writes the usual number of runs and keeps those needed, so that a row's length seldom decides a
// branch.
static inline emg_run *emg_add_runs(emg_run *runs, uint32_t first, uint32_t end, uint32_t lanes) {
    const uint32_t whole = (1U << lanes) - 1;
    const uint32_t usual = lanes == 8 ? 4 : 3;
    for (; end - first > usual * lanes; first += lanes) {
        *runs++ = (emg_run){first, whole};
    }
    uint64_t bits = (UINT64_C(1) << (end - first)) - 1;
    for (uint32_t i = 0; i < usual; i++) {
        runs[i] = (emg_run){first + i * lanes, (uint32_t)(bits >> i * lanes) & whole};
    }
    return runs + (end - first + lanes - 1) / lanes;
}

// Lists runs of 8 or 16 lanes that hold the items of a patch, and returns their number.
static inline uint32_t emg_buckets_list(const emg_buckets *buckets, const emg_patch *patch,
                                        uint32_t lanes, emg_run *runs) {
    const emg_buckets cells = *buckets;
    const uint32_t first = patch->column;
    const uint32_t end = patch->end_column;
    const uint32_t *everywhere = cells.starts.items + emg_buckets_everywhere(&cells);
    emg_run *next = runs;
    if (everywhere[0] < everywhere[1]) {
        next = emg_add_runs(next, everywhere[0], everywhere[1], lanes);
    }
    for (uint32_t row = patch->row, top = row + patch->rows; row < top; row++) {
        const uint32_t *starts = emg_buckets_row(&cells, row);
        next = emg_add_runs(next, starts[first], starts[emg_at_most(end, cells.columns)], lanes);
        if (end > cells.columns) {
            next = emg_add_runs(next, starts[0], starts[end - cells.columns], lanes);
        }
    }
    return (uint32_t)(next - runs);
}

// Returns the most runs that a query can need room for.
static inline size_t emg_buckets_most_runs(const emg_buckets *buckets) {
    return buckets->starts.items[buckets->starts.count - 1] / 8 + 2 * (size_t)buckets->rows + 5;
}

// Lists runs that hold every item within `margin` of a box, each once, and returns their number.
uint32_t emg_buckets_query(const emg_buckets *buckets, emg_box box, float margin, emg_run *runs);

#endif
