#include "sense/proximity/kd_tree.h"

enum {
    TEAMS = UINT8_MAX + 1, // that a byte can name
    CROWDING = 20 // bodies in the average body's cell of the index, from which the trees pay
};

void emg_kd_forest_free(emg_kd_forest *forest, emg_memory *memory) {
    emg_free(memory, forest->members.items);
    emg_free(memory, forest->discs.items);
    emg_free(memory, forest->nodes.items);
}

static bool is_crowded(const emg_buckets *buckets) {
    const uint32_t *starts = buckets->starts.items;
    uint32_t cells = emg_buckets_everywhere(buckets);
    uint64_t pairs = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint64_t count = starts[cell + 1] - starts[cell];
        pairs += count * count;
    }
    return pairs > (uint64_t)CROWDING * starts[cells];
}

static emg_kd_node bound(const emg_kd_forest *forest, const emg_bodies *bodies, uint32_t first,
                         uint32_t end) {
    emg_kd_node all = {.low = {INFINITY, INFINITY, INFINITY},
                       .high = {-INFINITY, -INFINITY, -INFINITY},
                       .top = -INFINITY,
                       .least = UINT32_MAX,
                       .first = first,
                       .end = end};
    for (uint32_t i = first; i < end; i++) {
        uint32_t slot = emg_rank_item(forest->members.items[i]);
        const emg_body *body = &bodies->items[slot];
        all.low = emg_least_of(all.low, body->position);
        all.high = emg_greatest_of(all.high, body->position);
        all.top = emg_max(all.top, body->position.z + emg_body_height(body));
        all.radius = emg_max(all.radius, body->radius);
        all.least = slot < all.least ? slot : all.least;
    }
    return all;
}

static emg_vec3 longest_axis(const emg_kd_node *node) {
    emg_vec3 size = emg_sub(node->high, node->low);
    if (size.z > emg_max(size.x, size.y)) {
        return (emg_vec3){0, 0, 1};
    }
    return size.y > size.x ? (emg_vec3){0, 1, 0} : (emg_vec3){1, 0, 0};
}

// Returns where the second half starts. Bodies on one point are parted by their slots.
static uint32_t halve(emg_kd_forest *forest, const emg_bodies *bodies, const emg_kd_node *node) {
    emg_vec3 axis = longest_axis(node);
    emg_ranks part = {.items = forest->members.items + node->first,
                      .count = node->end - node->first};
    for (uint32_t i = 0; i < part.count; i++) {
        uint32_t slot = emg_rank_item(part.items[i]);
        emg_vec3 offset = emg_sub(bodies->items[slot].position, node->low);
        part.items[i] = emg_rank_of(emg_dot(offset, axis), slot);
    }
    emg_ranks_keep_least(&part, part.count / 2);
    return node->first + part.count;
}

static uint32_t grow_tree(emg_kd_forest *forest, const emg_bodies *bodies, uint32_t first,
                          uint32_t end) {
    uint32_t root = forest->nodes.count++;
    emg_kd_node *node = &forest->nodes.items[root];
    *node = bound(forest, bodies, first, end);
    if (end - first > EMG_KD_LEAF_SIZE) {
        uint32_t middle = halve(forest, bodies, node);
        grow_tree(forest, bodies, first, middle);
        node->second = grow_tree(forest, bodies, middle, end);
    }
    return root;
}

static bool is_member(const emg_bodies *bodies, uint32_t slot) {
    return !emg_is_hidden_from(&bodies->items[slot], EMERGE_SENSE_PROXIMITY);
}

// Afterwards each team's members lie from its start to that of the next. `starts` must come zeroed.
static void sort_by_team(emg_kd_forest *forest, const emg_bodies *bodies, uint32_t *starts) {
    EMG_EACH_LIVING (slot, &bodies->pool) {
        if (is_member(bodies, slot)) {
            starts[emg_body_apparent_team(&bodies->items[slot])]++;
        }
    }
    for (uint32_t team = 0; team < TEAMS; team++) {
        starts[team + 1] += starts[team];
    }
    EMG_EACH_LIVING (slot, &bodies->pool) {
        if (is_member(bodies, slot)) {
            forest->members.items[--starts[emg_body_apparent_team(&bodies->items[slot])]] = slot;
        }
    }
}

bool emg_kd_forest_update(emg_kd_forest *forest, emg_memory *memory, const emg_index *index,
                          const emg_bodies *bodies) {
    // Room is made at once, so that a tick in which bodies gather allocates nothing.
    size_t most_leaves = bodies->capacity / (EMG_KD_LEAF_SIZE / 2) + EMG_COUNT_OF(forest->trees);
    forest->tree_count = 0;
    forest->nodes.count = 0;
    if (!EMG_RESERVE(memory, &forest->members, bodies->capacity) ||
        !EMG_RESERVE(memory, &forest->discs, bodies->capacity) ||
        !EMG_RESERVE(memory, &forest->nodes, 2 * most_leaves)) {
        return false;
    }
    if (!is_crowded(&index->buckets)) {
        return true;
    }
    uint32_t starts[TEAMS + 1] = {0};
    sort_by_team(forest, bodies, starts);
    for (uint32_t team = 0; team < TEAMS; team++) {
        if (starts[team] < starts[team + 1]) {
            uint32_t root = grow_tree(forest, bodies, starts[team], starts[team + 1]);
            forest->trees[forest->tree_count++] = (emg_team_tree){team, root};
        }
    }
    for (uint32_t i = 0; i < starts[TEAMS]; i++) {
        forest->discs.items[i] = emg_disc_of(bodies, emg_rank_item(forest->members.items[i]));
    }
    return true;
}
