#include "terrain/navigator.h"

#include "base/rules.h"

#define SHUN_TIME (20 * EMG_SECOND)
#define LOCK_MEMORY (60 * EMG_SECOND)
// One who walks off from a locked door must not be drawn straight back, so the wait grows faster
// than a slow walker gets away.
#define LOCK_MEMORY_PER_METRE 2.0F // seconds

void emg_navigator_transfer(emg_navigator *navigator, emg_stream *stream) {
    emg_stream_u64(stream, &navigator->abilities);
    emg_stream_u8(stream, &navigator->walker_kind);
    emg_stream_bool(stream, &navigator->has_news);
    emg_stream_check(stream, navigator->walker_kind < EMERGE_MAX_WALKER_KINDS, "kind of walker");
    EMG_STREAM_ARRAY(stream, &navigator->notes, EMERGE_MAX_KNOWN_DOORS);
    for (uint32_t i = 0; i < navigator->notes.count; i++) {
        emg_ground_note *note = &navigator->notes.items[i];
        emg_stream_handle(stream, &note->subject);
        emg_stream_time(stream, &note->noted_at);
        emg_stream_vec3(stream, &note->position);
        emg_stream_float(stream, &note->radius);
        emg_stream_u8(stream, &note->state);
        emg_stream_bool(stream, &note->is_surprise);
        emg_stream_bool(stream, &note->is_unreported);
        emg_stream_bool(stream, &note->is_jammed);
        emg_stream_check(stream, note->state <= EMERGE_DOOR_LOCKED && emg_is_size(note->radius),
                         "note about the ground");
    }
}

void emg_navigator_shift(emg_navigator *navigator, emg_vec3 origin) {
    for (uint32_t i = 0; i < navigator->notes.count; i++) {
        navigator->notes.items[i].position =
            emg_shifted(navigator->notes.items[i].position, origin);
    }
}

const emg_ground_note *emg_find_note(const emg_navigator *navigator, emerge_id subject) {
    for (uint32_t i = 0; subject && i < navigator->notes.count; i++) {
        if (navigator->notes.items[i].subject == subject) {
            return &navigator->notes.items[i];
        }
    }
    return NULL;
}

bool emg_take_note(emg_navigator *navigator, emg_memory *memory, const emg_ground_note *note) {
    const emg_ground_note *old = emg_find_note(navigator, note->subject);
    if (old || navigator->notes.count == EMERGE_MAX_KNOWN_DOORS) {
        EMG_REMOVE(&navigator->notes, old ? (uint32_t)(old - navigator->notes.items) : 0);
    }
    emg_ground_note *added = EMG_PUSH(memory, &navigator->notes);
    if (added) {
        *added = *note;
        navigator->has_news = true;
    }
    return added != NULL;
}

static bool is_open_to_doubt(const emg_ground_note *note, const emg_feature *door) {
    return door && note->state == EMERGE_DOOR_LOCKED && door->door.presumed != EMERGE_DOOR_LOCKED;
}

void emg_age_notes(emg_navigator *navigator, const emg_features *features, emg_time now) {
    for (uint32_t i = navigator->notes.count; i-- > 0;) {
        emg_ground_note *note = &navigator->notes.items[i];
        const emg_feature *door = emg_features_find(features, EMG_KIND_DOOR, note->subject);
        const bool is_forgiven = emg_is_due(note->noted_at + SHUN_TIME, now);
        note->is_jammed &= !is_forgiven;
        if (!door && is_forgiven) {
            EMG_REMOVE(&navigator->notes, i);
        } else if (is_open_to_doubt(note, door) && emg_is_due(note->noted_at + LOCK_MEMORY, now)) {
            note->state = EMERGE_DOOR_UNKNOWN;
        }
    }
}

void emg_doubt_locks(emg_navigator *navigator, const emg_features *features, emg_vec3 position,
                     emg_time now) {
    for (uint32_t i = 0; i < navigator->notes.count; i++) {
        emg_ground_note *note = &navigator->notes.items[i];
        const emg_feature *door = emg_features_find(features, EMG_KIND_DOOR, note->subject);
        const float wait = LOCK_MEMORY_PER_METRE * (1 + emg_distance(position, note->position));
        if (is_open_to_doubt(note, door) && emg_seconds(now - note->noted_at) >= wait &&
            !emg_can_pass_door(&door->door, EMERGE_DOOR_LOCKED, navigator->abilities)) {
            note->state = EMERGE_DOOR_UNKNOWN;
        }
    }
}

uint32_t emg_believed_state(const emg_navigator *navigator, const emg_feature *door) {
    if (!navigator) {
        return door->door.state;
    }
    const emg_ground_note *note = emg_find_note(navigator, door->id);
    return note ? emg_noted_state(note) : door->door.presumed;
}

const emg_ground_note *emg_last_surprise(const emg_navigator *navigator) {
    for (uint32_t i = navigator->notes.count; i-- > 0;) {
        if (navigator->notes.items[i].is_surprise) {
            return &navigator->notes.items[i];
        }
    }
    return NULL;
}
