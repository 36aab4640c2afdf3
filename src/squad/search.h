// A search clears the places of an occupancy map that its party sees, and picks where to look next.
#ifndef EMG_SQUAD_SEARCH_H
#define EMG_SQUAD_SEARCH_H

#include "squad/search_spread.h"
#include "squad/searches.h"

// Spreads the searches, and refills the places whose review is due. One with no ground ends.
void emg_searches_advance(emg_searches *searches, const emg_search_party *party);
// Clears those of them that are in view, for a budget of rays. A place that is begun is finished.
// Which rays it casts does not depend on their answers, and a blocked one changes nothing.
void emg_searches_clear(const emg_searches *searches, const emg_search_party *party,
                        int64_t budget);

// Finds the best place of one search to go to from `from`, away from those that others have taken.
// It returns false if all is clear or ruled out.
bool emg_search_pick(const emg_searches *searches, const emg_search *search,
                     const emg_place_set *ruled_out, emg_vec3 from, const emg_vec3 *taken,
                     uint32_t taken_count, uint32_t *place);

#endif
