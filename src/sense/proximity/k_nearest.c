#include "sense/proximity/k_nearest.h"

#define OUT_OF_REACH UINT64_MAX

// The rank is computed with no branch, since none here could be predicted.
static inline emg_rank rank_of_disc(const emg_k_nearest *list, emg_disc disc) {
    float x = disc.x - list->centre.x;
    float y = disc.y - list->centre.y;
    float squared = x * x + y * y;
    float reach = list->reach + disc.radius;
    float gap = emg_max(sqrtf(squared), disc.radius) - disc.radius;
    int is_out =
        (squared > reach * reach) | (disc.bottom > list->top) | (list->centre.z > disc.top);
    return emg_rank_of(gap, disc.slot) | (is_out ? OUT_OF_REACH : 0);
}

// Rounding keeps the order of its inputs, so a node never ranks after any of its bodies.
static inline emg_rank rank_of_node(const emg_k_nearest *list, const emg_kd_node *node) {
    emg_vec3 nearest = emg_least_of(emg_greatest_of(list->centre, node->low), node->high);
    return rank_of_disc(
        list, (emg_disc){nearest.x, nearest.y, node->radius, node->low.z, node->top, node->least});
}

static emg_rank rank_to_beat(const emg_k_nearest *list) {
    return list->count < list->room ? OUT_OF_REACH : list->ranks[list->count - 1];
}

static bool is_listed(const emg_k_nearest *list, emg_rank rank) {
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->ranks[i] == rank) {
            return true;
        }
    }
    return false;
}

// The greatest rank drops off a full list.
static void insert(emg_k_nearest *list, emg_rank rank) {
    emg_rank *ranks = list->ranks;
    if (list->count < list->room) {
        ranks[list->count++] = OUT_OF_REACH;
    }
    for (uint32_t i = 0, count = list->count; i < count; i++) {
        emg_rank held = ranks[i];
        ranks[i] = rank < held ? rank : held;
        rank = rank < held ? held : rank;
    }
}

static inline void offer(emg_k_nearest *list, emg_rank rank) {
    if (rank < rank_to_beat(list) && rank >= list->from) {
        insert(list, rank);
    }
}

void emg_k_nearest_offer(emg_k_nearest *list, uint32_t slot) {
    emg_rank rank = rank_of_disc(list, emg_disc_of(list->bodies, slot));
    if (!is_listed(list, rank)) {
        offer(list, rank);
    }
}

static void visit_leaf(const emg_kd_forest *forest, const emg_kd_node *leaf, emg_k_nearest *list) {
    const emg_rank to_beat = rank_to_beat(list);
    emg_rank contenders[EMG_KD_LEAF_SIZE];
    uint32_t count = 0;
    for (uint32_t i = leaf->first; i < leaf->end; i++) {
        contenders[count] = rank_of_disc(list, forest->discs.items[i]);
        count += contenders[count] < to_beat;
    }
    for (uint32_t i = 0; i < count; i++) {
        offer(list, contenders[i]);
    }
}

static void visit(const emg_kd_forest *forest, const emg_kd_node *node, emg_k_nearest *list) {
    if (!node->second) {
        visit_leaf(forest, node, list);
        return;
    }
    const emg_kd_node *children[2] = {node + 1, &forest->nodes.items[node->second]};
    const emg_rank ranks[2] = {rank_of_node(list, children[0]), rank_of_node(list, children[1])};
    int nearer = ranks[1] < ranks[0];
    if (ranks[nearer] < rank_to_beat(list)) {
        visit(forest, children[nearer], list);
    }
    if (ranks[!nearer] < rank_to_beat(list)) {
        visit(forest, children[!nearer], list);
    }
}

void emg_k_nearest_offer_tree(emg_k_nearest *list, const emg_kd_forest *forest, uint32_t root) {
    visit(forest, &forest->nodes.items[root], list);
}
