// A navigator holds what one agent brings to planning: what it can do, and what it has learnt about
// doors, links and places. All zero is valid.
#ifndef EMG_TERRAIN_NAVIGATOR_H
#define EMG_TERRAIN_NAVIGATOR_H

#include "terrain/features.h"

// A note is a belief about a door, or else a link or a disc of ground to shun for a while.
typedef struct emg_ground_note {
    emerge_id subject; // none for a disc
    emg_time noted_at;
    emg_vec3 position;
    float radius;     // of a disc
    uint8_t state;    // of a door; unknown if it was locked, and is worth another try
    bool is_surprise; // The agent itself found the door not as it expected.
    bool is_unreported;
    bool is_jammed; // The host has failed to open the door, so it is shunned.
} emg_ground_note;

typedef struct emg_navigator {
    EMG_ARRAY(emg_ground_note) notes; // the oldest first
    uint64_t abilities;
    uint8_t walker_kind;
    bool has_news; // that its route has yet to be checked against
} emg_navigator;

void emg_navigator_transfer(emg_navigator *navigator, emg_stream *stream);
void emg_navigator_shift(emg_navigator *navigator, emg_vec3 origin);

static inline void emg_navigator_equip(emg_navigator *navigator, uint64_t abilities,
                                       uint32_t walker_kind) {
    navigator->has_news |=
        abilities != navigator->abilities || walker_kind != navigator->walker_kind;
    navigator->abilities = abilities;
    navigator->walker_kind = (uint8_t)walker_kind;
}

// Returns NULL if there is no note about a door or link.
const emg_ground_note *emg_find_note(const emg_navigator *navigator, emerge_id subject);
// The note replaces any about the same door or link, or else the oldest if there is no room.
// Returns false if memory ran out.
bool emg_take_note(emg_navigator *navigator, emg_memory *memory, const emg_ground_note *note);
// Stops shunning what was noted long enough ago, and comes to doubt old locks.
void emg_age_notes(emg_navigator *navigator, const emg_features *features, emg_time now);
// An agent that has found no way doubts locks sooner, and the nearest first.
void emg_doubt_locks(emg_navigator *navigator, const emg_features *features, emg_vec3 position,
                     emg_time now);

// Returns the door that the agent has last found not as it expected, or NULL.
const emg_ground_note *emg_last_surprise(const emg_navigator *navigator);

static inline uint32_t emg_noted_state(const emg_ground_note *note) {
    return note->state == EMERGE_DOOR_UNKNOWN ? EMERGE_DOOR_SHUT : note->state;
}

// With no navigator, this is the truth.
uint32_t emg_believed_state(const emg_navigator *navigator, const emg_feature *door);

// Returns whether an agent with some abilities could pass a door in a state.
static inline bool emg_can_pass_door(const emerge_door_desc *door, uint32_t state,
                                     uint64_t abilities) {
    const bool has_key = door->key != 0 && (door->key & ~abilities) == 0;
    return state == EMERGE_DOOR_OPEN || (door->action && (door->abilities & ~abilities) == 0 &&
                                         (state == EMERGE_DOOR_SHUT || has_key));
}

#endif
