#include "base/buckets.h"

#include <string.h>

bool emg_buckets_reserve(emg_buckets *buckets, emg_memory *memory, uint32_t items) {
    return EMG_RESERVE(memory, &buckets->starts, 4 * (size_t)items + 3);
}

bool emg_buckets_open(emg_buckets *buckets, emg_memory *memory, emg_box bounds, uint32_t items) {
    uint32_t columns = 1;
    uint32_t rows = 1;
    while (columns * rows < 2 * items) {
        float width = (float)columns * EMG_CELL_WIDTH;
        float height = (float)rows * EMG_CELL_HEIGHT;
        bool too_narrow = width < bounds.right - bounds.left;
        bool too_low = height < bounds.top - bounds.bottom;
        if (too_low && (!too_narrow || height <= width)) {
            rows *= 2;
        } else if (too_narrow) {
            columns *= 2;
        } else {
            break;
        }
    }
    if (!emg_buckets_reserve(buckets, memory, items)) {
        return false;
    }
    buckets->columns = columns;
    buckets->rows = rows;
    buckets->starts.count = columns * rows + 2;
    emg_buckets_clear(buckets);
    return true;
}

void emg_buckets_clear(emg_buckets *buckets) {
    memset(buckets->starts.items, 0, buckets->starts.count * sizeof(uint32_t));
}

// Leaves each cell's end in `starts`. Placing the cell's items counts that down to its start.
void emg_buckets_close(emg_buckets *buckets) {
    uint32_t total = 0;
    uint32_t *starts = buckets->starts.items;
    for (uint32_t cell = 0, cells = buckets->starts.count; cell < cells; cell++) {
        total += starts[cell];
        starts[cell] = total;
    }
}

// Returns the share of the cells that a usual query reads, once it is widened by `reach`.
static float share_read(const emg_buckets *buckets, float reach) {
    const float usual_side = 20;
    float side = usual_side + 2 * reach;
    return emg_min((side / EMG_CELL_WIDTH + 1) / (float)buckets->columns, 1) *
           emg_min((side / EMG_CELL_HEIGHT + 1) / (float)buckets->rows, 1);
}

float emg_buckets_best_reach(const emg_buckets *buckets, const emg_radii *radii) {
    float best = 0;
    float fewest = INFINITY;
    float reach = 0;
    uint32_t in_cells = 0;
    for (uint32_t size = 0; size == 0 || in_cells < radii->total; size++) {
        in_cells += radii->counts[size];
        reach = emg_max(reach, radii->widest[size]);
        float listed =
            (float)(radii->total - in_cells) + (float)in_cells * share_read(buckets, reach);
        if (listed < fewest) {
            fewest = listed;
            best = reach;
        }
    }
    return best;
}

uint32_t emg_buckets_query(const emg_buckets *buckets, emg_box box, float margin, emg_run *runs) {
    emg_patch patch = emg_buckets_patch(buckets, box, margin);
    return emg_buckets_list(buckets, &patch, 8, runs);
}
