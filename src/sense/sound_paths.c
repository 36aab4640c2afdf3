#include "sense/sound_paths.h"

#include "base/rules.h"

// Between them, the two ends may have moved by this share of their distance.
#define SLACK 0.2F
// An end may rise or sink by this many metres and keep its ray.
#define BOB 0.1F

enum {
    FEWEST_PATHS = 8 // that room is made for
};

void emg_sound_paths_transfer(emg_sound_paths *paths, emg_stream *stream) {
    if (stream->version < 2) {
        return;
    }
    emg_stream_u64(stream, &paths->level_hash);
    EMG_STREAM_ARRAY(stream, &paths->known, EMG_MAX_SOUND_PATHS);
    for (uint32_t i = 0; i < paths->known.count; i++) {
        emg_sound_path *path = &paths->known.items[i];
        emg_stream_time(stream, &path->found_at);
        emg_stream_handle(stream, &path->maker);
        emg_stream_vec3(stream, &path->from);
        emg_stream_vec3(stream, &path->ear);
        emg_stream_float(stream, &path->passage.share);
        emg_stream_float(stream, &path->passage.detour);
        emg_stream_vec3(stream, &path->passage.corner);
        emg_stream_bool(stream, &path->passage.is_crowded_out);
        emg_stream_check(stream, emg_is_share(path->passage.share), "path of a sound");
        if (emg_stream_loading(stream)) {
            paths->fingerprints[i] = (uint8_t)path->maker;
        }
    }
}

void emg_sound_paths_shift(emg_sound_paths *paths, emg_vec3 origin) {
    for (uint32_t i = 0; i < paths->known.count; i++) {
        emg_sound_path *path = &paths->known.items[i];
        path->from = emg_shifted(path->from, origin);
        path->ear = emg_shifted(path->ear, origin);
        path->passage.corner = emg_shifted(path->passage.corner, origin);
    }
}

// A backend's wall can move unannounced, so its answers are soon asked for again.
static bool has_expired(const emg_ear *ear, const emg_sound_path *path) {
    const emg_terrain *terrain = ear->walker.terrain;
    bool has_backend = terrain->backend.cast || emg_has_navigation_backend(terrain);
    return emg_is_due(path->found_at + (has_backend ? EMG_SECOND / 2 : 3 * EMG_SECOND), ear->now);
}

static emg_sound_path *find(const emg_ear *ear, const emerge_sound *sound) {
    const emg_sound_paths *paths = ear->paths;
    uint32_t count = sound->maker && paths->level_hash == ear->level_hash ? paths->known.count : 0;
    uint32_t at = emg_find_by_fingerprint(paths->fingerprints, paths->known.items,
                                          sizeof(emg_sound_path), count, sound->maker);
    return at < count ? &paths->known.items[at] : NULL;
}

static float moved(emg_vec3 from, emg_vec3 to) {
    return emg_length(emg_flat(emg_sub(to, from)));
}

// An end that has passed no wall leaves the old way open, and about as long.
static bool still_holds(emg_ear *ear, const emg_sound_path *path, emg_vec3 from) {
    float maker_moved = moved(path->from, from);
    float ear_moved = moved(path->ear, ear->position);
    return !has_expired(ear, path) &&
           maker_moved + ear_moved <= SLACK * emg_distance(from, ear->position) &&
           (maker_moved == 0 || emg_can_walk(&ear->walker, path->from, from)) &&
           (ear_moved == 0 || emg_can_walk(&ear->walker, path->ear, ear->position));
}

emg_recall emg_ear_recall(emg_ear *ear, const emerge_sound *sound, emg_passage *passage) {
    const emg_sound_path *path = find(ear, sound);
    if (!path || !still_holds(ear, path, sound->position)) {
        return EMG_RECALLS_NOTHING;
    }
    *passage = path->passage;
    if (passage->corner.x == path->from.x && passage->corner.y == path->from.y) {
        passage->corner = sound->position;
    }
    bool is_level = fabsf(sound->position.z - path->from.z) <= BOB &&
                    fabsf(ear->position.z - path->ear.z) <= BOB;
    return is_level ? EMG_RECALLS_ALL : EMG_RECALLS_DETOUR;
}

// No live path makes way, or more makers than there is room for would push each other out in turn.
static emg_sound_path *find_room(const emg_ear *ear, emg_memory *memory) {
    emg_sound_paths *paths = ear->paths;
    for (uint32_t i = 0; i < paths->known.count; i++) {
        emg_sound_path *path = &paths->known.items[i];
        if (has_expired(ear, path)) {
            return path;
        }
    }
    if (paths->known.count == EMG_MAX_SOUND_PATHS) {
        return NULL;
    }
    uint32_t count = paths->known.count;
    if (!EMG_RESERVE(memory, &paths->known, count < FEWEST_PATHS ? FEWEST_PATHS : count + 1)) {
        EMG_FAULT(ear->walker.events, ear->walker.query.agent, "out of memory for hearing");
        return NULL;
    }
    return &paths->known.items[paths->known.count++];
}

void emg_ear_remember(const emg_ear *ear, emg_memory *memory, const emerge_sound *sound,
                      const emg_passage *passage) {
    if (!sound->maker) {
        return;
    }
    if (ear->paths->level_hash != ear->level_hash) {
        ear->paths->level_hash = ear->level_hash;
        ear->paths->known.count = 0;
    }
    emg_sound_path *path = find(ear, sound);
    path = path ? path : find_room(ear, memory);
    if (path) {
        *path = (emg_sound_path){sound->maker, ear->now, sound->position, ear->position, *passage};
        ear->paths->fingerprints[path - ear->paths->known.items] = (uint8_t)sound->maker;
    }
}

void emg_ear_revise(const emg_ear *ear, const emerge_sound *sound, float share) {
    emg_sound_path *path = find(ear, sound);
    if (path) {
        path->from.z = sound->position.z;
        path->ear.z = ear->position.z;
        path->passage.share = share;
    }
}
