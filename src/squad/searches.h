// A hivemind keeps a search for each target that it has lost, or one for nobody after a noise or an
// alarm.
#ifndef EMG_SQUAD_SEARCHES_H
#define EMG_SQUAD_SEARCHES_H

#include "squad/occupancy_map.h"

// All zero is valid and empty. The items past `count` keep their memory for the next search.
typedef struct emg_searches {
    uint32_t count;
    uint32_t begun;                        // ever, which gives each its number
    emg_search items[EMERGE_MAX_SEARCHES]; // in the order begun
} emg_searches;

void emg_searches_free(emg_searches *searches, emg_memory *memory);
void emg_searches_transfer(emg_searches *searches, emg_stream *stream);
void emg_searches_shift(emg_searches *searches, emg_vec3 origin);

// These two return NULL if no such search is on. `body` is none for the search for nobody.
emg_search *emg_search_for(const emg_searches *searches, emerge_id body);
emg_search *emg_search_numbered(const emg_searches *searches, uint32_t number);

// Returns the search for a body, with a new number, for the caller to begin. There must be room.
emg_search *emg_searches_renew(emg_searches *searches, emerge_id body);
// Ends a search, unless that is NULL. Those after it move up.
void emg_searches_end(emg_searches *searches, emg_search *search);

#endif
