// Noises are what an agent has heard lately, listed oldest first. A zeroed list is valid and empty.
#ifndef EMG_KNOW_NOISES_H
#define EMG_KNOW_NOISES_H

#include "base/pen.h"
#include "base/stream.h"

#include <emerge/hearing.h>

typedef struct emg_noise {
    emerge_id maker;
    uint64_t tags;
    emg_time heard_at;
    emg_vec3 position;
    float strength;
    uint8_t source;
    bool fresh;       // the brain has not decided since, so it can miss none
    bool is_mates;    // a member of the agent's hivemind made it
    bool is_reported; // to that hivemind
} emg_noise;

typedef EMG_ARRAY(emg_noise) emg_noises;

void emg_noises_transfer(emg_noises *noises, emg_stream *stream);
void emg_noises_shift(emg_noises *noises, emg_vec3 origin);
void emg_noises_draw(const emg_noises *noises, emg_time now, const emg_pen *pen);

// Adds a noise. When the list is full one of the commonest kind makes way, but not the only one
// with a `wanted` tag. Returns false if memory ran out.
bool emg_noises_add(emg_noises *noises, emg_memory *memory, const emg_noise *noise,
                    uint64_t wanted);
// Forgets the noises that are as old as `span`, unless that is 0.
void emg_noises_fade(emg_noises *noises, emg_time now, emg_time span);
void emg_noises_mark_read(emg_noises *noises);

// Returns the newest noise with any of the tags, or the newest of all if `tags` is 0. Of noises
// heard together, it returns the strongest.
const emg_noise *emg_noises_newest(const emg_noises *noises, uint64_t tags);

#endif
