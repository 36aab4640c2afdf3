// The sound index finds the sounds of this tick that could reach a listener. It is derived from
// them, and is not saved.
#ifndef EMG_SENSE_SOUND_INDEX_H
#define EMG_SENSE_SOUND_INDEX_H

#include "base/buckets.h"
#include "bodies/index.h"
#include "sense/sounds.h"

typedef struct emg_indexed_sound {
    float x;
    float y;
    float loudness;
    uint32_t number; // in the order of emission
} emg_indexed_sound;

typedef struct emg_sound_index {
    emg_buckets buckets;
    EMG_ARRAY(emg_indexed_sound) sounds; // in the order of the buckets, and without the blows
    float loudest;                       // but for those that every query lists
} emg_sound_index;

void emg_sound_index_free(emg_sound_index *index, emg_memory *memory);
// Returns false if memory ran out.
bool emg_sound_index_build(emg_sound_index *index, emg_memory *memory, const emg_sounds *sounds);

// Finds the numbers of the sounds that reach a point along the ground, as ranks that are ordered.
// Returns false if memory ran out.
bool emg_sound_index_find(const emg_sound_index *index, emg_memory *memory, emg_vec3 point,
                          float sensitivity, emg_nearby *nearby);

#endif
