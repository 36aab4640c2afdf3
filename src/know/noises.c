#include "know/noises.h"

#include <emerge/belief.h>

void emg_noises_transfer(emg_noises *noises, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, noises, EMERGE_MAX_NOISES);
    for (uint32_t i = 0; i < noises->count; i++) {
        emg_noise *noise = &noises->items[i];
        emg_stream_u64(stream, &noise->maker);
        emg_stream_u64(stream, &noise->tags);
        emg_stream_time(stream, &noise->heard_at);
        emg_stream_vec3(stream, &noise->position);
        emg_stream_float(stream, &noise->strength);
        emg_stream_u8(stream, &noise->source);
        emg_stream_bool(stream, &noise->fresh);
    }
}

void emg_noises_shift(emg_noises *noises, emg_vec3 origin) {
    for (uint32_t i = 0; i < noises->count; i++) {
        noises->items[i].position = emg_shifted(noises->items[i].position, origin);
    }
}

void emg_noises_draw(const emg_noises *noises, emg_time now, const emg_pen *pen) {
    for (uint32_t i = 0; i < noises->count; i++) {
        const emg_noise *noise = &noises->items[i];
        uint32_t color = emg_faded(0x66d9e8ff, 1 / (1 + fabsf(emg_seconds(now - noise->heard_at))));
        emg_draw_circle(pen, noise->position, 0.4F, color);
        emg_draw_circle(pen, noise->position, 0.9F, color);
    }
}

// A blow outranks every sound.
static float weight_of(const emg_noise *noise) {
    return noise->strength + (noise->source == EMERGE_SOURCE_DAMAGE ? 2.0F : 0.0F);
}

static uint32_t least_needed(const emg_noises *noises) {
    uint32_t weakest = 0;
    for (uint32_t i = 1; noises->items[0].fresh && i < noises->count; i++) {
        weakest = weight_of(&noises->items[i]) < weight_of(&noises->items[weakest]) ? i : weakest;
    }
    return weakest;
}

bool emg_noises_add(emg_noises *noises, emg_memory *memory, const emg_noise *noise) {
    if (!EMG_RESERVE(memory, noises, EMERGE_MAX_NOISES)) {
        return false;
    }
    if (noises->count == EMERGE_MAX_NOISES) {
        uint32_t leaving = least_needed(noises);
        const emg_noise *old = &noises->items[leaving];
        if (old->fresh && weight_of(old) > weight_of(noise)) {
            return true;
        }
        EMG_REMOVE(noises, leaving);
    }
    noises->items[noises->count++] = *noise;
    return true;
}

void emg_noises_fade(emg_noises *noises, emg_time now, emg_time span) {
    while (span > 0 && noises->count > 0 && !noises->items[0].fresh &&
           emg_is_due(noises->items[0].heard_at + span, now)) {
        EMG_REMOVE(noises, 0);
    }
}

void emg_noises_mark_read(emg_noises *noises) {
    for (uint32_t i = 0; i < noises->count; i++) {
        noises->items[i].fresh = false;
    }
}

const emg_noise *emg_noises_newest(const emg_noises *noises, uint64_t tags) {
    const emg_noise *best = NULL;
    for (uint32_t i = 0; i < noises->count; i++) {
        const emg_noise *noise = &noises->items[i];
        bool matches = emg_tags_fit(noise->tags, tags, 0);
        if (matches &&
            (!best || noise->heard_at > best->heard_at || weight_of(noise) >= weight_of(best))) {
            best = noise;
        }
    }
    return best;
}
