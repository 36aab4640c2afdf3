#include "tactics/places/allies.h"

#define ELBOW_ROOM 1.0F // metres between two bodies on claimed ground
#define EARSHOT 30.0F   // metres beyond the radius, within which allies' spots count

enum {
    MOST_POSTS = 16,
    CLAIMS_TO_A_NODE = 16 // that are read, in the budget
};

typedef struct listing {
    emg_place_run *run;
    emg_allies *allies;
    emg_vec3 centre;
    float range;
    uint32_t most;
} listing;

static void add(const listing *list, emg_vec3 place) {
    emg_allies *allies = list->allies;
    const float distance = emg_distance(place, list->centre);
    if (distance >= list->range) {
        return;
    }
    uint32_t at = allies->count;
    for (; at > 0 && emg_distance(allies->places[at - 1], list->centre) > distance; at--) {
        allies->places[at] = allies->places[at - 1];
    }
    allies->places[at] = place;
    allies->count += allies->count < list->most;
}

static bool is_ally(const emg_place_run *run, emg_claimant other) {
    return other.agent != run->self->id && emg_team_attitude(run->agent->teams, run->self->team,
                                                             other.team) == EMERGE_ATTITUDE_FRIEND;
}

static void add_holders(void *context, uint32_t spot) {
    const listing *list = context;
    const emg_reservations *reservations = list->run->agent->reservations;
    for (uint32_t number = reservations->holders.items[spot].first; number > 0;) {
        const emg_reservation *entry = &reservations->entries.items[number - 1];
        if (is_ally(list->run, entry->claimant)) {
            add(list, reservations->spots->by_index.items[spot].position);
        }
        number = entry->next;
    }
}

static void add_posts(listing *list) {
    const emg_reservations *reservations = list->run->agent->reservations;
    emg_visit_near_points(&reservations->index.covers, list->centre, list->range, add_holders,
                          list);
    for (uint32_t i = 0; i < reservations->ground.count; i++) {
        if (is_ally(list->run, reservations->ground.items[i].claimant)) {
            add(list, reservations->ground.items[i].position);
        }
    }
    list->run->work += reservations->ground.count / CLAIMS_TO_A_NODE;
}

static void add_bodies(const listing *list) {
    const emg_tactician *agent = list->run->agent;
    const emg_beliefs *beliefs = &agent->knowledge->beliefs;
    for (uint32_t i = 0; i < agent->mate_count; i++) {
        if (agent->mates[i] != list->run->self) {
            add(list, agent->mates[i]->position);
        }
    }
    for (uint32_t i = 0; i < beliefs->count; i++) {
        const emg_belief *belief = &beliefs->items[i];
        if (belief->in_view && emg_is_friend(agent->knowledge, agent->teams, belief)) {
            add(list, belief->position);
        }
    }
}

// Returns false if the list is that of this test already.
static bool start(emg_allies *allies, const emg_place_test *test) {
    const bool is_new = allies->test != test;
    allies->test = test;
    allies->count = is_new ? 0 : allies->count;
    return is_new;
}

const emg_allies *emg_list_posts(emg_place_run *run, const emg_place_test *test) {
    listing list = {run, &run->allies[0], test->place, test->size, MOST_POSTS};
    if (start(list.allies, test)) {
        add_posts(&list);
    }
    return list.allies;
}

const emg_allies *emg_list_allies(emg_place_run *run, const emg_place_test *test) {
    const emg_place_query *query = run->query;
    listing list = {run, &run->allies[1], query->centre, query->radius + EARSHOT, EMG_MOST_ALLIES};
    if (start(list.allies, test)) {
        add_posts(&list);
        emg_visit_near_points(&run->agent->reservations->index.pickable, list.centre, list.range,
                              add_holders, &list);
        add_bodies(&list);
    }
    return list.allies;
}

bool emg_is_claimed(emg_place_run *run, emg_vec3 position) {
    const emg_reservations *reservations = run->agent->reservations;
    run->work += 1 + reservations->ground.count / CLAIMS_TO_A_NODE;
    for (uint32_t i = 0; i < reservations->ground.count; i++) {
        const emg_ground_claim *claim = &reservations->ground.items[i];
        if (emg_distance(claim->position, position) < 2 * run->self->radius + ELBOW_ROOM &&
            is_ally(run, claim->claimant)) {
            return true;
        }
    }
    return false;
}
