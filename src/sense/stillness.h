// Stillness tells whether any body near a place has changed, so that touch and proximity need not
// feel again what they felt before. It only saves work: no result may depend on it.
#ifndef EMG_SENSE_STILLNESS_H
#define EMG_SENSE_STILLNESS_H

#include "sense/scene.h"

// An imprint is all that those senses can feel of a body. It has no padding.
typedef struct emg_imprint {
    emerge_id id; // none for a vacant slot
    uint64_t priority;
    emg_vec3 position;
    emg_vec3 velocity;
    emg_vec3 preferred_velocity;
    float radius;
    float height;
    uint8_t stance;
    uint8_t hidden_from;
    uint8_t team;
    uint8_t apparent_team;
    uint64_t mode;
} emg_imprint;

typedef struct emg_stillness {
    EMG_ARRAY(emg_imprint) imprints; // by the index of the id
    uint32_t living;                 // how many of those have a body
    EMG_ARRAY(emg_moment) cells;     // when each was last stirred; they wrap round
    uint32_t side;                   // a power of two
    emg_moment now;
    emg_moment all_stirred_at;
    emg_moment vanished_at; // when a body was last destroyed, or changed what it is hidden from
    uint64_t setting;       // a hash of the terrain and of the attitudes of teams
} emg_stillness;

void emg_stillness_free(emg_stillness *stillness, emg_memory *memory);
// Runs before a tick. Returns false if memory ran out.
bool emg_stillness_update(emg_stillness *stillness, const emg_scene *scene);

// Returns whether nothing has changed within `reach` of the observer's middle since a moment.
bool emg_is_still(const emg_stillness *stillness, const emg_observer *observer, float reach,
                  emg_moment since);

// Returns the moment to ask about next time, for a sense that has just felt what it can keep.
static inline emg_moment emg_stillness_mark(const emg_stillness *stillness,
                                            const emg_observer *observer) {
    return observer->knowledge->attitudes.count == 0 ? stillness->now : EMG_NEVER;
}

#endif
