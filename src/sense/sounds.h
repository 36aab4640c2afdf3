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

// A sound that a wall has muffled waits for the search of its way round corners to one listener.
typedef struct emg_muffled_sound {
    emerge_sound made;
    emerge_id listener;
    emg_time made_at;
    float share; // of its reach, that is left along the straight line
} emg_muffled_sound;

typedef EMG_ARRAY(emg_muffled_sound) emg_muffled_sounds; // oldest first

enum {
    EMG_MAX_SOUNDS = 1 << 20
};

// Returns the first rule that a sound breaks, or NULL.
const char *emg_validate_sound(const emerge_sound *sound);
void emg_sounds_transfer(emg_sounds *sounds, emg_stream *stream);
void emg_sounds_shift(emg_sounds *sounds, emg_vec3 origin);
void emg_muffled_sounds_transfer(emg_muffled_sounds *sounds, emg_stream *stream);
void emg_muffled_sounds_shift(emg_muffled_sounds *sounds, emg_vec3 origin);

#endif
