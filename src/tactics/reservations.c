#include "tactics/reservations.h"

#include "tactics/tactician.h"

void emg_reservations_free(emg_reservations *reservations, emg_memory *memory) {
    emg_spot_index_free(&reservations->index, memory);
    emg_free(memory, reservations->firsts.items);
    emg_free(memory, reservations->entries.items);
}

static bool clear(emg_reservations *reservations, emg_memory *memory) {
    uint32_t spots = reservations->spots->pool.ids.count;
    if (!EMG_RESERVE(memory, &reservations->firsts, spots) ||
        !EMG_RESERVE(memory, &reservations->entries, spots)) {
        return false;
    }
    for (uint32_t i = 0; i < spots; i++) {
        reservations->firsts.items[i] = 0;
    }
    reservations->firsts.count = spots;
    reservations->entries.count = 0;
    return true;
}

static const emg_reservation *entry_at(const emg_reservations *reservations, uint32_t number) {
    return number ? &reservations->entries.items[number - 1] : NULL;
}

// A ticket's port may ask between ticks, about a spot that is newer than the reservations.
static const emg_reservation *first_entry(const emg_reservations *reservations, emerge_id spot) {
    uint32_t index = emg_id_index(spot);
    return entry_at(reservations,
                    index < reservations->firsts.count ? reservations->firsts.items[index] : 0);
}

#define EACH_ENTRY(entry, reservations, spot)                                                      \
    for (const emg_reservation *(entry) = first_entry(reservations, spot); entry;                  \
         (entry) = entry_at(reservations, (entry)->next))

bool emg_reservations_has_room(const emg_reservations *reservations, emg_claimant claimant,
                               emerge_id spot) {
    const emg_spot *found = emg_spot_in_use(reservations->spots, spot);
    if (!found) {
        return false;
    }
    uint32_t allies = 0;
    EACH_ENTRY(entry, reservations, spot) {
        if (entry->claimant.agent == claimant.agent) {
            return true;
        }
        allies += emg_team_attitude(reservations->teams, claimant.team, entry->claimant.team) ==
                  EMERGE_ATTITUDE_FRIEND;
    }
    return allies < found->capacity;
}

// An agent whose nested nodes claim one spot is entered once.
bool emg_reservations_add(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                          emerge_id spot) {
    uint32_t *first = &reservations->firsts.items[emg_id_index(spot)];
    EACH_ENTRY(entry, reservations, spot) {
        if (entry->claimant.agent == claimant.agent) {
            return true;
        }
    }
    emg_reservation *added = EMG_PUSH(memory, &reservations->entries);
    if (added) {
        *added = (emg_reservation){claimant, spot, *first};
        *first = reservations->entries.count;
    }
    return added != NULL;
}

// The cover that an agent has taken by itself is among its claims, and is entered with them.
bool emg_reservations_open(emg_reservations *reservations, emg_memory *memory,
                           const struct emg_scene *scene, emg_tactics *const *tactics) {
    bool has_room = clear(reservations, memory);
    emg_occupant occupant = {0};
    while (has_room && reservations->firsts.count > 0 && emg_next_occupant(scene, &occupant)) {
        const emg_tactics *own =
            emg_id_kind(occupant.body) == EMG_KIND_AGENT ? tactics[occupant.slot] : NULL;
        has_room =
            (own && own->shows_cover) ||
            emg_reservations_add(reservations, memory, (emg_claimant){occupant.body, occupant.team},
                                 occupant.cover);
    }
    return has_room;
}

bool emg_reservations_enter(emg_reservations *reservations, emg_memory *memory,
                            emg_claimant claimant, const emg_requests *requests) {
    EMG_EACH_REQUEST (const emg_claim, claim, requests, &emg_claim_request) {
        if (emg_claim_is_held(claim) && emg_spot_in_use(reservations->spots, claim->spot) &&
            !emg_reservations_add(reservations, memory, claimant, claim->spot)) {
            return false;
        }
    }
    return true;
}

static bool serve_claim(void *tactician, void *request, int64_t *budget) {
    const emg_tactician *agent = tactician;
    emg_claim *claim = request;
    const emg_claimant claimant = {agent->knowledge->self.id, agent->knowledge->self.team};
    (void)budget;
    emg_request_answer(
        &claim->request,
        claim->is_given_up ||
            (emg_reservations_has_room(agent->reservations, claimant, claim->spot) &&
             emg_reservations_add(agent->reservations, agent->memory, claimant, claim->spot)));
    return true;
}

const emg_request_type emg_claim_request = {
    .id = 10,
    .queue = EMG_QUEUE_CLAIMS,
    .size = sizeof(emg_claim),
    .max_count = EMERGE_MAX_CLAIMS,
    .serve = serve_claim,
    .transfer = emg_claim_transfer,
};
