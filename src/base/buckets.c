#include "base/buckets.h"

#include <string.h>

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
    // This is the most room that these items could need, so that moving them allocates nothing.
    if (!EMG_RESERVE(memory, &buckets->starts, 4 * (size_t)items + 3)) {
        return false;
    }
    buckets->columns = columns;
    buckets->rows = rows;
    buckets->starts.count = columns * rows + 2;
    memset(buckets->starts.items, 0, buckets->starts.count * sizeof(uint32_t));
    return true;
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

uint32_t emg_buckets_query(const emg_buckets *buckets, emg_box box, float margin, emg_run *runs) {
    emg_patch patch = emg_buckets_patch(buckets, box, margin);
    return emg_buckets_list(buckets, &patch, 8, runs);
}
