#include "sense/sound_index.h"

void emg_sound_index_free(emg_sound_index *index, emg_memory *memory) {
    emg_free(memory, index->buckets.starts.items);
    emg_free(memory, index->sounds.items);
}

static uint32_t cell_of(const emg_sound_index *index, const emerge_sound *sound) {
    return sound->loudness > index->loudest
               ? emg_buckets_everywhere(&index->buckets)
               : emg_buckets_cell(&index->buckets, sound->position.x, sound->position.y);
}

static void sort(emg_sound_index *index, const emg_sounds *sounds) {
    for (uint32_t i = 0; i < sounds->count; i++) {
        if (!sounds->items[i].victim) {
            emg_buckets_count(&index->buckets, cell_of(index, &sounds->items[i].made));
        }
    }
    emg_buckets_close(&index->buckets);
    for (uint32_t i = 0; i < sounds->count; i++) {
        const emerge_sound *sound = &sounds->items[i].made;
        if (!sounds->items[i].victim) {
            index->sounds.items[emg_buckets_place(&index->buckets, cell_of(index, sound))] =
                (emg_indexed_sound){sound->position.x, sound->position.y, sound->loudness, i};
        }
    }
}

// Sounds are sparser than bodies, and with few cells the far ones would wrap round onto the near.
static uint32_t room_for(uint32_t sounds) {
    return emg_at_most(16 * sounds, sounds + 1024);
}

bool emg_sound_index_build(emg_sound_index *index, emg_memory *memory, const emg_sounds *sounds) {
    emg_box bounds = EMG_EMPTY_BOX;
    emg_radii radii = {0};
    for (uint32_t i = 0; i < sounds->count; i++) {
        const emg_sound *sound = &sounds->items[i];
        if (!sound->victim) {
            bounds = emg_box_with(bounds, sound->made.position.x, sound->made.position.y);
            emg_radii_add(&radii, sound->made.loudness);
        }
    }
    index->sounds.count = 0;
    if (radii.total == 0) {
        return true;
    }
    // The room follows the queue's, so that a louder tick seldom allocates.
    if (!EMG_RESERVE(memory, &index->sounds, sounds->capacity) ||
        !emg_buckets_reserve(&index->buckets, memory, room_for(sounds->capacity)) ||
        !emg_buckets_open(&index->buckets, memory, bounds, room_for(radii.total))) {
        return false;
    }
    index->sounds.count = radii.total;
    index->loudest = emg_buckets_best_reach(&index->buckets, &radii);
    sort(index, sounds);
    return true;
}

bool emg_sound_index_find(const emg_sound_index *index, emg_memory *memory, emg_vec3 point,
                          float sensitivity, emg_nearby *nearby) {
    const float rounding = 0.25F; // of coordinates far from the origin
    emg_ranks *found = &nearby->found;
    found->count = 0;
    if (!EMG_RESERVE(memory, &nearby->runs, emg_buckets_most_runs(&index->buckets)) ||
        !EMG_RESERVE(memory, found, index->sounds.capacity)) {
        return false;
    }
    float margin = emg_min(index->loudest * sensitivity, 4 * EMERGE_MAX_COORDINATE) + rounding;
    uint32_t runs = emg_buckets_query(
        &index->buckets, (emg_box){point.x, point.x, point.y, point.y}, margin, nearby->runs.items);
    for (const emg_run *run = nearby->runs.items; run < nearby->runs.items + runs; run++) {
        const emg_indexed_sound *sound = &index->sounds.items[run->first];
        for (uint32_t bits = run->bits; bits; sound++, bits >>= 1) {
            float x = sound->x - point.x;
            float y = sound->y - point.y;
            float reach = sound->loudness * sensitivity;
            if (x * x + y * y < reach * reach) {
                found->items[found->count++] = sound->number;
            }
        }
    }
    if (found->count > 1) {
        emg_ranks_order(found);
    }
    return true;
}
