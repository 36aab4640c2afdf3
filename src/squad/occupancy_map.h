// An occupancy map says where a lost target may be. Its places spread from the last known position
// at the target's speed.
//
// The places lie on a grid that follows the ground, joined where one can walk or a link leads. So
// it needs only navigation and rays, and works across storeys. A new place is nearly as likely as
// the best beside it, so nothing spreads past ground that is being watched. Cleared ground slowly
// fills again.
#ifndef EMG_SQUAD_OCCUPANCY_MAP_H
#define EMG_SQUAD_OCCUPANCY_MAP_H

#include "base/pen.h"
#include "base/stream.h"

#include <emerge/hivemind.h>

#define EMG_MIN_LIKELIHOOD 0.01F // the least likelihood of a place that has not been cleared

enum {
    EMG_SEARCH_STEPS = 8,
    EMG_SEARCH_BUCKETS = 1024,
    EMG_MAX_DEAD_ENDS = 256
};

typedef struct emg_search_place {
    emerge_id link; // the first that was found to lead here, or none
    emg_vec3 position;
    float distance; // along the ground from the start
    float likelihood;
    int16_t column;
    int16_t row;
    uint16_t beside[EMG_SEARCH_STEPS]; // each a place plus 1, or 0
    uint16_t across;                   // the place that `link` leads from, plus 1
    uint16_t next;                     // in its bucket, plus 1; derived
    bool is_reached;
} emg_search_place;

typedef struct emg_place_set {
    uint64_t words[EMERGE_MAX_SEARCH_PLACES / 64];
} emg_place_set;

static inline bool emg_has_place(const emg_place_set *set, uint32_t place) {
    return set->words[place / 64] >> place % 64 & 1;
}

// A dead end is a place that a member has found no way to.
typedef struct emg_dead_end {
    emerge_id agent;
    emg_time found_at;
    uint32_t place;
} emg_dead_end;

typedef struct emg_search {
    EMG_ARRAY(emg_search_place) places;
    EMG_ARRAY(emg_dead_end) dead_ends; // the oldest first
    uint16_t *buckets;
    emerge_id body;  // that it is for, or none
    uint32_t number; // No other search of its hivemind has had it.
    emg_time since;
    emg_vec3 start;
    emg_vec3 heading; // of the target when it was lost, or zero
    emg_vec3 anchor;  // the middle of the grid
    float spacing;
    bool is_wanted; // A member has asked it for a place.
} emg_search;

void emg_search_free(emg_search *search, emg_memory *memory);
void emg_search_transfer(emg_search *search, emg_stream *stream);
void emg_search_shift(emg_search *search, emg_vec3 origin);
void emg_search_draw(const emg_search *search, uint32_t color, const emg_pen *pen);

void emg_search_begin(emg_search *search, emg_vec3 start, emg_vec3 velocity, emg_time since,
                      float spacing);
void emg_search_empty(emg_search *search);
// Returns whether it has spread as far as it can, and all of it has been cleared.
bool emg_search_is_exhausted(const emg_search *search);

// Makes the buckets that find a place by its square. It returns false if memory ran out.
bool emg_occupancy_map_open(emg_search *search, emg_memory *memory);
uint16_t *emg_search_bucket(const emg_search *search, int32_t column, int32_t row);
// Puts a place into its bucket.
void emg_occupancy_map_insert(const emg_search *search, uint32_t index);

// Returns a place that leads to this one, plus 1, or 0. The way after the steps is that by link.
static inline uint32_t emg_way_into(const emg_search_place *place, int way) {
    return way < EMG_SEARCH_STEPS ? place->beside[way] : place->across;
}

// Returns the likelihood that a place gets from the best of those beside it.
float emg_occupancy_map_inflow(const emg_search *search, const emg_search_place *place);

#endif
