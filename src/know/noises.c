#include "know/noises.h"

#include "base/bits.h"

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
        EMG_STREAM_SINCE(stream, 2, bool, &noise->is_mates, false);
        EMG_STREAM_SINCE(stream, 2, bool, &noise->is_reported, true);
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

static bool is_same_kind(const emg_noise *a, const emg_noise *b) {
    return a->tags == b->tags && a->source == b->source && a->is_mates == b->is_mates;
}

// Noises of different kinds that have a tag in common are half the company to each other.
static bool are_akin(const emg_noise *a, const emg_noise *b) {
    return a->source == b->source && (a->tags & b->tags) != 0;
}

// Of equally common noises, the older goes first. But the only one of its kind may not have been
// read yet, and then the weaker goes.
static bool goes_before(const emg_noise *a, const emg_noise *b, bool are_unique) {
    bool by_weight = a->heard_at == b->heard_at || (are_unique && a->fresh && b->fresh);
    return by_weight ? weight_of(a) < weight_of(b) : a->heard_at < b->heard_at;
}

// There are seldom many kinds, so they are compared in place of the noises.
typedef struct noise_kind {
    uint32_t count;
    uint32_t first; // the place of the one that would go first
} noise_kind;

static const emg_noise *noise_at(const emg_noises *noises, const emg_noise *newcomer, uint32_t at) {
    return at < EMERGE_MAX_NOISES ? &noises->items[at] : newcomer;
}

static uint32_t list_kinds(const emg_noises *noises, const emg_noise *newcomer, noise_kind *kinds) {
    uint32_t count = 0;
    for (uint32_t left = (2U << EMERGE_MAX_NOISES) - 1; left; count++) {
        noise_kind kind = {1, (uint32_t)emg_lowest_bit(left)};
        const emg_noise *first = noise_at(noises, newcomer, kind.first);
        left &= left - 1;
        for (uint32_t others = left; others; others &= others - 1) {
            uint32_t at = (uint32_t)emg_lowest_bit(others);
            const emg_noise *noise = noise_at(noises, newcomer, at);
            if (is_same_kind(noise, first)) {
                left &= ~(1U << at);
                kind.count++;
                if (goes_before(noise, first, false)) {
                    first = noise;
                    kind.first = at;
                }
            }
        }
        kinds[count] = kind;
    }
    return count;
}

// Returns the place of the noise that must go, which is past the end for the newcomer.
static uint32_t least_needed(const emg_noises *noises, const emg_noise *newcomer) {
    noise_kind kinds[EMERGE_MAX_NOISES + 1];
    uint32_t count = list_kinds(noises, newcomer, kinds);
    uint32_t least = 0;
    uint32_t most_company = 0;
    for (uint32_t i = 0; i < count; i++) {
        const emg_noise *noise = noise_at(noises, newcomer, kinds[i].first);
        uint32_t company = 2 * (kinds[i].count - 1);
        for (uint32_t j = 0; j < count; j++) {
            if (j != i && are_akin(noise, noise_at(noises, newcomer, kinds[j].first))) {
                company += kinds[j].count;
            }
        }
        if (i == 0 || company > most_company ||
            (company == most_company &&
             goes_before(noise, noise_at(noises, newcomer, least), company == 0))) {
            least = kinds[i].first;
            most_company = company;
        }
    }
    return least;
}

bool emg_noises_add(emg_noises *noises, emg_memory *memory, const emg_noise *noise) {
    if (!EMG_RESERVE(memory, noises, EMERGE_MAX_NOISES)) {
        return false;
    }
    if (noises->count == EMERGE_MAX_NOISES) {
        uint32_t leaving = least_needed(noises, noise);
        if (leaving == EMERGE_MAX_NOISES) {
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
