// A k-nearest search finds the few bodies nearest an agent in the k-d trees of a crowd.
#ifndef EMG_SENSE_PROXIMITY_K_NEAREST_H
#define EMG_SENSE_PROXIMITY_K_NEAREST_H

#include "sense/proximity/kd_tree.h"

// The list holds the nearest bodies so far, ranked as by emg_index_find().
typedef struct emg_k_nearest {
    const emg_bodies *bodies;
    emg_vec3 centre;
    float reach;
    float top;       // a body must show between the centre's height and this
    emg_rank from;   // lesser ranks are left out
    emg_rank *ranks; // in order
    uint32_t count;
    uint32_t room;
} emg_k_nearest;

// Offers those bodies of a tree that could get on the list.
void emg_k_nearest_offer_tree(emg_k_nearest *list, const emg_kd_forest *forest, uint32_t root);
// Offers one body, which may be on the list already. Call it after all trees have been offered.
void emg_k_nearest_offer(emg_k_nearest *list, uint32_t slot);

#endif
