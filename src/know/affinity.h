// What an agent likes and fears. All zero is a valid, empty table.
#ifndef EMG_KNOW_AFFINITY_H
#define EMG_KNOW_AFFINITY_H

#include "know/appraisals.h"
#include "know/heading.h"

typedef struct emg_affinity {
    emerge_affinity row;
    uint32_t owner; // the node that added it, or 0 for the host
    // The row as the cone wants it.
    int32_t value; // in fixed point
    int32_t tags[2];
    int32_t without[2];
    bool is_plain; // it has tags and a value, and nothing else
} emg_affinity;

typedef EMG_ARRAY(emg_affinity) emg_affinities; // the host's rows first

// The first rule that a row breaks, or NULL.
const char *emg_affinity_flaw(const emerge_affinity *row);
void emg_affinities_transfer(emg_affinities *affinities, emg_stream *stream);

// Replaces all of an owner's rows. False, with no change, if there is no room.
bool emg_affinities_set(emg_affinities *affinities, emg_memory *memory, uint32_t owner,
                        const emerge_affinity *rows, uint32_t count);
void emg_affinities_release(emg_affinities *affinities, uint32_t owner);
void emg_affinities_release_tree(emg_affinities *affinities);

static inline int32_t emg_affinity_fixed(float affinity) {
    float scaled = emg_clamp(affinity * EMG_AFFINITY_ONE, -EMG_AFFINITY_LIMIT, EMG_AFFINITY_LIMIT);
    return (int32_t)(scaled + (scaled < 0 ? -0.5F : 0.5F));
}

// The fixed-point sum of the rows that apply. `body` may be none.
int32_t emg_affinity_toward(const emg_affinities *affinities, const emg_appraisals *appraisals,
                            uint32_t sense, emerge_id body, uint64_t tags, float distance);

#endif
