// Where a lost target may be: places that spread from its last known position at its speed.
//
// The places lie on a lattice that follows the ground, joined where one can walk. So it needs only
// navigation and rays, and works across storeys. A new place is nearly as likely as the best beside
// it, so nothing spreads past ground that is being watched. Cleared ground slowly fills again.
#ifndef EMG_SQUAD_SEARCH_H
#define EMG_SQUAD_SEARCH_H

#include "base/pen.h"
#include "base/stream.h"
#include "terrain/navigation.h"

enum {
    EMG_SEARCH_LINKS = 8,
    EMG_SEARCH_BUCKETS = 1024
};

typedef struct emg_search_place {
    emg_vec3 position;
    float distance; // along the ground from the start
    float likelihood;
    int16_t column;
    int16_t row;
    uint16_t links[EMG_SEARCH_LINKS]; // each a place plus 1, or 0
    uint16_t next;                    // in its bucket, plus 1; derived
    bool is_reached;
} emg_search_place;

// All zero is no search.
typedef struct emg_search {
    EMG_ARRAY(emg_search_place) places;
    uint16_t *buckets;
    uint32_t number; // of searches begun
    uint32_t cursor; // the next place to review
    emg_time since;
    emg_vec3 start;
    emg_vec3 heading; // of the target when it was lost, or zero
    emg_vec3 anchor;  // the middle of the lattice
    float spacing;
    bool is_on;
} emg_search;

// What one searcher's eyes cover.
typedef struct emg_searcher {
    emerge_id agent;
    emg_vec3 eye;
    emg_vec3 facing; // level
    float least_cosine;
    float range;
    float notice_time;
    float crouched; // the height at which it expects a hider to show
} emg_searcher;

// Who searches, and with what, for the length of one tick.
typedef struct emg_search_party {
    const emg_terrain *terrain;
    emg_lane *lane;
    emg_memory *memory;
    const emg_searcher *searchers; // at least one
    uint32_t searcher_count;
    uint32_t most_places;
    float speed;
    emg_time now;
    emg_time dt;
} emg_search_party;

void emg_search_free(emg_search *search, emg_memory *memory);
void emg_search_transfer(emg_search *search, emg_stream *stream);
void emg_search_shift(emg_search *search, emg_vec3 origin);
void emg_search_draw(const emg_search *search, const emg_pen *pen);

void emg_search_begin(emg_search *search, emg_vec3 start, emg_vec3 velocity, emg_time since,
                      float spacing);
void emg_search_end(emg_search *search);

// Spreads it, and clears what is in view.
void emg_search_advance(emg_search *search, const emg_search_party *party);

// The best place to go to from `from`, away from those that others have taken. False if all is
// clear.
bool emg_search_pick(const emg_search *search, emg_vec3 from, const emg_vec3 *taken,
                     uint32_t taken_count, uint32_t *place);

#endif
