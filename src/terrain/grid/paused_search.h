// A paused search is what a snapshot holds of a search of the level that takes several ticks.
//
// The search goes on among the walls with which it began. So an edit costs it none of its work, and
// it ends however often the level changes.
#ifndef EMG_TERRAIN_GRID_PAUSED_SEARCH_H
#define EMG_TERRAIN_GRID_PAUSED_SEARCH_H

#include "terrain/grid/paths.h"

// All zero is no search.
typedef struct emg_paused_search {
    emg_effort effort;
    EMG_ARRAY(uint32_t) flips; // the cells that have turned to wall or to floor since it began
    bool is_wanted;            // It has been worked on in this tick.
} emg_paused_search;

void emg_paused_search_transfer(emg_paused_search *search, const emg_grid *grid,
                                emg_stream *stream);
// Forgets the search, and keeps its memory.
void emg_paused_search_end(emg_paused_search *search);

// Tells so many searches that a cell is about to flip. It tells none, and returns false, if memory
// ran out.
bool emg_paused_searches_note(emg_paused_search *searches, uint32_t count, emg_memory *memory,
                              uint32_t cell);
// Puts the walls back as they were when the search began. A second call undoes that.
void emg_paused_search_swap_walls(const emg_paused_search *search, emg_walls *walls);

static inline bool emg_is_paused(const emg_paused_search *search) {
    return search->effort.spent > 0;
}

#endif
