// Hearing turns the sounds that arrive, and blows, into one agent's noises.
#ifndef EMG_SENSE_HEARING_H
#define EMG_SENSE_HEARING_H

#include "sense/scene.h"
#include "sense/sound_paths.h"

typedef struct emg_hearing {
    emerge_hearing_desc desc;
    emg_sound_paths paths;
} emg_hearing;

// A listener lasts while one agent takes in a run of sounds.
typedef struct emg_listener {
    emg_observer observer;
    emg_hearing *hearing; // NULL for an agent that only feels blows
    emg_ear ear;
    emg_attention attention;
} emg_listener;

// The handle must be that of a living agent.
void emg_listener_open(emg_listener *listener, const emg_scene *scene, emerge_id agent,
                       emg_lane *lane);

// Reach is measured to the nearest height of the listener, so that it hears a step at its feet.
static inline float emg_sound_distance(const emg_listener *listener, const emerge_sound *sound) {
    emg_vec3 nearest = listener->ear.position;
    nearest.z = emg_clamp(sound->position.z, listener->observer.body->position.z, nearest.z);
    return emg_distance(sound->position, nearest);
}

static inline float emg_sound_reach(const emg_listener *listener, const emerge_sound *sound) {
    return sound->loudness * listener->hearing->desc.sensitivity;
}

// Returns whether the sound was loud enough to leave a noise. It sets `is_crowded_out`.
bool emg_hear(emg_listener *listener, const emerge_sound *sound, emg_passage *passage);
void emg_feel_blow(emg_listener *listener, const emerge_sound *blow);

#endif
