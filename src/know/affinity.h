// An agent's affinities say what it likes and fears, which draws it to some headings and away from
// others. A zeroed table is valid and empty.
#ifndef EMG_KNOW_AFFINITY_H
#define EMG_KNOW_AFFINITY_H

#include "know/appraisals.h"
#include "know/heading/heading.h"

// This is an emerge_affinity, packed because a ray cone reads an agent's whole table on every look.
typedef struct emg_affinity {
    uint64_t tags;
    uint64_t without;
    float value;
    float appraisal;
    float min_distance;
    float max_distance;
    uint32_t owner; // the node that added it, or 0 for the host
    int16_t fixed;  // the value in fixed point
    uint8_t senses;
    bool is_plain; // it has tags and a value, and nothing else
} emg_affinity;

typedef EMG_ARRAY(emg_affinity) emg_affinities; // the host's rows first

// Returns the first rule that a row breaks, or NULL.
const char *emg_validate_affinity(const emerge_affinity *row);
// Returns why a valid row could never apply, or NULL. A snapshot may hold such a row.
const char *emg_validate_affinity_use(const emerge_affinity *row);
emerge_affinity emg_affinity_row(const emg_affinity *affinity);
void emg_affinities_transfer(emg_affinities *affinities, emg_stream *stream);

// Replaces all of an owner's rows. Returns false, with no change, if there is no room.
bool emg_affinities_set(emg_affinities *affinities, emg_memory *memory, uint32_t owner,
                        const emerge_affinity *rows, uint32_t count);
void emg_affinities_release(emg_affinities *affinities, uint32_t owner);
void emg_affinities_release_tree(emg_affinities *affinities);

static inline int32_t emg_affinity_fixed(float affinity) {
    float scaled = emg_clamp(affinity * EMG_AFFINITY_ONE, -EMG_AFFINITY_LIMIT, EMG_AFFINITY_LIMIT);
    return (int32_t)(scaled + (scaled < 0 ? -0.5F : 0.5F));
}

// Returns the row that a node owns, or NULL.
static inline emg_affinity *emg_affinities_find(const emg_affinities *affinities, uint32_t owner) {
    for (uint32_t i = affinities->count; i-- > 0;) {
        if (affinities->items[i].owner == owner) {
            return &affinities->items[i];
        }
    }
    return NULL;
}

static inline void emg_affinity_set_value(emg_affinity *affinity, float value) {
    affinity->value = value;
    affinity->fixed = (int16_t)emg_affinity_fixed(value);
}

// Returns the fixed-point sum of the rows that apply. `body` may be EMERGE_NONE.
int32_t emg_affinity_toward(const emg_affinities *affinities, const emg_appraisals *appraisals,
                            uint32_t sense, emerge_id body, uint64_t tags, float distance);

#endif
