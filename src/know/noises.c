#include "know/noises.h"

#include <emerge/belief.h>

enum {
    SPARED = 4 * EMERGE_MAX_NOISES // more than any noise's company
};

void emg_noises_transfer(emg_noises *noises, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, noises, EMERGE_MAX_NOISES);
    for (uint32_t i = 0; i < noises->count; i++) {
        emg_noise *noise = &noises->items[i];
        emg_stream_handle(stream, &noise->maker);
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
    const emg_noise *first; // to go
    uint32_t count;
} noise_kind;

// Returns the new number of kinds.
static inline uint32_t add_to_kinds(noise_kind *kinds, uint32_t count, const emg_noise *noise) {
    for (noise_kind *kind = kinds; kind < kinds + count; kind++) {
        if (is_same_kind(noise, kind->first)) {
            kind->first = goes_before(noise, kind->first, false) ? noise : kind->first;
            kind->count++;
            return count;
        }
    }
    kinds[count] = (noise_kind){noise, 1};
    return count + 1;
}

// Returns how much company a noise of one of the kinds has. The only noise with a wanted tag counts
// less than any other.
static int32_t company_of(const noise_kind *kind, const noise_kind *kinds, uint32_t count,
                          uint64_t wanted) {
    uint32_t company = 2 * (kind->count - 1);
    uint64_t own = kind->count == 1 ? kind->first->tags & wanted : 0;
    for (const noise_kind *other = kinds; other < kinds + count; other++) {
        if (other != kind) {
            company += are_akin(kind->first, other->first) ? other->count : 0;
            own &= ~other->first->tags;
        }
    }
    return (int32_t)company - (own ? SPARED : 0);
}

// Returns the first to go of the newcomer's kind if that has a majority, since no other can then
// have as much company. Otherwise it returns NULL.
static const emg_noise *first_of_majority(const emg_noises *noises, const emg_noise *newcomer) {
    const emg_noise *first = newcomer;
    uint32_t count = 1;
    for (const emg_noise *noise = noises->items + EMERGE_MAX_NOISES; noise-- > noises->items;) {
        if (is_same_kind(noise, newcomer)) {
            first = goes_before(first, noise, false) ? first : noise;
            count++;
        }
    }
    return 2 * count > EMERGE_MAX_NOISES + 1 ? first : NULL;
}

// Returns the noise that must go, which may be the newcomer.
static const emg_noise *least_needed(const emg_noises *noises, const emg_noise *newcomer,
                                     uint64_t wanted) {
    noise_kind kinds[EMERGE_MAX_NOISES + 1];
    uint32_t count = 0;
    for (uint32_t i = 0; i < EMERGE_MAX_NOISES; i++) {
        count = add_to_kinds(kinds, count, &noises->items[i]);
    }
    count = add_to_kinds(kinds, count, newcomer);
    const emg_noise *least = kinds->first;
    int32_t most = company_of(kinds, kinds, count, wanted);
    for (const noise_kind *kind = kinds + 1; kind < kinds + count; kind++) {
        int32_t company = company_of(kind, kinds, count, wanted);
        bool are_unique = company == 0 || company == -SPARED;
        if (company > most || (company == most && goes_before(kind->first, least, are_unique))) {
            least = kind->first;
            most = company;
        }
    }
    return least;
}

bool emg_noises_add(emg_noises *noises, emg_memory *memory, const emg_noise *noise,
                    uint64_t wanted) {
    if (!EMG_RESERVE(memory, noises, EMERGE_MAX_NOISES)) {
        return false;
    }
    if (noises->count == EMERGE_MAX_NOISES) {
        const emg_noise *leaving = first_of_majority(noises, noise);
        leaving = leaving ? leaving : least_needed(noises, noise, wanted);
        if (leaving == noise) {
            return true;
        }
        EMG_REMOVE(noises, (uint32_t)(leaving - noises->items));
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
