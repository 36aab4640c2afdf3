// Sounds and blows wait in this list until the next tick delivers them.
#ifndef EMG_SENSE_SOUNDS_H
#define EMG_SENSE_SOUNDS_H

#include "base/stream.h"

#include <emerge/hearing.h>

typedef struct emg_sound {
    emerge_sound made;
    emerge_id victim; // of a blow; none for a sound
} emg_sound;

typedef EMG_ARRAY(emg_sound) emg_sounds;

enum {
    EMG_MAX_SOUNDS = 1 << 20
};

// Returns the first rule that a sound breaks, or NULL.
const char *emg_validate_sound(const emerge_sound *sound);
void emg_sounds_transfer(emg_sounds *sounds, emg_stream *stream);
void emg_sounds_shift(emg_sounds *sounds, emg_vec3 origin);

#endif
