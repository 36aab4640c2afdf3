#include "squad/spot_choice.h"

// The spot of the lowest rank wins.
static double rank_of(const emg_spots *spots, const emg_spot_query *query, uint32_t index,
                      uint64_t draw) {
    if (query->preference == EMG_SPOT_RANDOM) {
        emg_random random = emg_hash_add(draw, index);
        return (double)emg_random_unit(&random);
    }
    // An agent with no squad has the spots to itself, so the next in turn is the stalest.
    bool takes_turns = query->preference == EMG_SPOT_NEXT ||
                       (query->preference == EMG_SPOT_STALEST && !query->hive);
    if (takes_turns && emg_spots_find(spots, query->previous)) {
        uint32_t count = spots->pool.ids.count;
        return (double)((index + count - emg_id_index(query->previous) - 1) % count);
    }
    double distance = (double)emg_distance(spots->by_index.items[index].position, query->near);
    bool by_age = query->preference == EMG_SPOT_STALEST && query->hive;
    emg_time visited_at = by_age ? emg_last_visit(query->hive, spots->pool.ids.items[index]) : -1;
    return visited_at < 0 ? distance - 4.0 * EMERGE_MAX_COORDINATE : (double)visited_at;
}

// A cover point fits only a query that asks for tags.
static bool fits(const emg_spot *spot, const emg_spot_query *query) {
    return (spot->height == 0 || query->tags) &&
           emg_tags_fit(spot->tags, query->tags, query->without) &&
           (query->max_distance == 0 ||
            emg_distance(spot->position, query->near) <= query->max_distance);
}

emerge_id emg_pick_spot(const emg_reservations *reservations, const emg_spot_query *query,
                        emg_random *random) {
    const emg_spots *spots = reservations->spots;
    uint64_t draw = query->preference == EMG_SPOT_RANDOM ? emg_random_next(random) : 0;
    emerge_id best = EMERGE_NONE;
    double best_rank = (double)INFINITY;
    for (uint32_t next = 0; next < reservations->index.pickable.count; next++) {
        uint32_t i = reservations->index.pickable.items[next];
        emerge_id id = spots->pool.ids.items[i];
        if (id == query->except || !fits(&spots->by_index.items[i], query)) {
            continue;
        }
        double rank = rank_of(spots, query, i, draw);
        if (rank < best_rank && emg_reservations_has_room(reservations, query->claimant, id)) {
            best = id;
            best_rank = rank;
        }
    }
    return best;
}

bool emg_any_spot_has_tags(const emg_reservations *reservations, const emg_spot_query *query) {
    const emg_spot_query anywhere = {.tags = query->tags, .without = query->without};
    for (uint32_t next = 0; next < reservations->index.pickable.count; next++) {
        uint32_t i = reservations->index.pickable.items[next];
        if (fits(&reservations->spots->by_index.items[i], &anywhere)) {
            return true;
        }
    }
    return false;
}
