#include "sense/sounds.h"

#include "base/id.h"
#include "base/rules.h"

const char *emg_validate_sound(const emerge_sound *sound) {
    const emg_rule rules[] = {
        {sound->maker == EMERGE_NONE || emg_id_is_body(sound->maker), "maker must be a body"},
        {emg_in_bounds(sound->position),
         "position must be finite and within EMERGE_MAX_COORDINATE"},
        {emg_is_size(sound->loudness), "loudness must be from 0 to a million"},
        {sound->reserved == 0, "reserved must be 0"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static void transfer_sound(emerge_sound *sound, emg_stream *stream) {
    emg_stream_u64(stream, &sound->maker);
    emg_stream_u64(stream, &sound->tags);
    emg_stream_vec3(stream, &sound->position);
    emg_stream_float(stream, &sound->loudness);
    emg_stream_u32(stream, &sound->names_maker);
    emg_stream_check(stream, !emg_validate_sound(sound), "sound");
}

void emg_sounds_transfer(emg_sounds *sounds, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, sounds, EMG_MAX_SOUNDS);
    for (uint32_t i = 0; i < sounds->count; i++) {
        emg_stream_u64(stream, &sounds->items[i].victim);
        transfer_sound(&sounds->items[i].made, stream);
    }
}

void emg_sounds_shift(emg_sounds *sounds, emg_vec3 origin) {
    for (uint32_t i = 0; i < sounds->count; i++) {
        emg_vec3 *position = &sounds->items[i].made.position;
        *position = emg_shifted(*position, origin);
    }
}

void emg_muffled_sounds_transfer(emg_muffled_sounds *sounds, emg_stream *stream) {
    if (stream->version < 2) {
        return;
    }
    EMG_STREAM_ARRAY(stream, sounds, EMG_MAX_SOUNDS);
    for (uint32_t i = 0; i < sounds->count; i++) {
        emg_muffled_sound *sound = &sounds->items[i];
        transfer_sound(&sound->made, stream);
        emg_stream_u64(stream, &sound->listener);
        emg_stream_time(stream, &sound->made_at);
        emg_stream_float(stream, &sound->share);
        emg_stream_check(stream, emg_is_share(sound->share), "muffled sound");
    }
}

void emg_muffled_sounds_shift(emg_muffled_sounds *sounds, emg_vec3 origin) {
    for (uint32_t i = 0; i < sounds->count; i++) {
        emg_vec3 *position = &sounds->items[i].made.position;
        *position = emg_shifted(*position, origin);
    }
}
