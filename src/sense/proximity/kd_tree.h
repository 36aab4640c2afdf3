// The k-d trees make it cheap to find an agent's nearest neighbours in a crowd, where listing all
// the bodies in range for each agent would take quadratic time.
//
// There is a k-d tree for each apparent team, so that an agent passes over all its unnoticed foes
// at once. A limit on the bodies tried would be simpler, but those foes would then use it up.
#ifndef EMG_SENSE_PROXIMITY_KD_TREE_H
#define EMG_SENSE_PROXIMITY_KD_TREE_H

#include "bodies/index.h"

enum {
    EMG_KD_LEAF_SIZE = 16 // the most bodies in one
};

// A node bounds some bodies, which are a range of the members. Its children each have half of them.
typedef struct emg_kd_node {
    emg_vec3 low; // of their positions
    emg_vec3 high;
    float top; // of the highest head
    float radius;
    uint32_t least;  // slot, which settles ties
    uint32_t second; // child, or 0 for a leaf; the first follows its parent
    uint32_t first;
    uint32_t end;
} emg_kd_node;

// A disc copies what a search needs of a body, so that neighbours lie together in memory.
typedef struct emg_disc {
    float x;
    float y;
    float radius;
    float bottom;
    float top;
    uint32_t slot;
} emg_disc;

typedef struct emg_team_tree {
    uint32_t team;
    uint32_t root;
} emg_team_tree;

// The forest is derived in each tick. A zeroed one is valid.
typedef struct emg_kd_forest {
    emg_ranks members;         // the items are the slots of bodies
    EMG_ARRAY(emg_disc) discs; // in the order of the members
    EMG_ARRAY(emg_kd_node) nodes;
    emg_team_tree trees[EMERGE_MAX_TEAMS + 1]; // one more for the unknown team
    uint32_t tree_count;                       // 0 unless bodies are crowded
} emg_kd_forest;

void emg_kd_forest_free(emg_kd_forest *forest, emg_memory *memory);
// Builds the trees if that pays. They leave out the bodies that are hidden from proximity. Returns
// false if memory ran out.
bool emg_kd_forest_update(emg_kd_forest *forest, emg_memory *memory, const emg_index *index,
                          const emg_bodies *bodies);

static inline emg_disc emg_disc_of(const emg_bodies *bodies, uint32_t slot) {
    const emg_body *body = &bodies->items[slot];
    return (emg_disc){body->position.x,
                      body->position.y,
                      body->radius,
                      body->position.z,
                      body->position.z + emg_body_height(body),
                      slot};
}

#endif
