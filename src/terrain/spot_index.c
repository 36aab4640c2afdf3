#include "terrain/spot_index.h"

void emg_spot_index_free(emg_spot_index *index, emg_memory *memory) {
    emg_point_index_free(&index->covers, memory);
    emg_point_index_free(&index->pickable, memory);
}

typedef struct layer {
    const emg_spots *spots;
    emg_spot_layer_bit bit;
} layer;

static bool place_of(const void *context, uint32_t at, emg_vec3 *point) {
    const layer *own = context;
    const emg_spot *spot = &own->spots->by_index.items[at];
    *point = spot->position;
    return emg_pool_at(&own->spots->pool, at) && (emg_layers_of(spot) & own->bit);
}

static bool fill(emg_point_index *index, emg_memory *memory, const emg_spots *spots,
                 emg_spot_layer_bit bit) {
    return emg_point_index_build(index, memory, spots->pool.ids.count, place_of,
                                 &(layer){spots, bit});
}

bool emg_spot_index_update(emg_spot_index *index, emg_memory *memory, emg_spots *spots) {
    const uint8_t stale = spots->stale_layers;
    if ((stale & EMG_COVERS && !fill(&index->covers, memory, spots, EMG_COVERS)) ||
        (stale & EMG_PICKABLE && !fill(&index->pickable, memory, spots, EMG_PICKABLE))) {
        return false;
    }
    spots->stale_layers = 0;
    return true;
}
