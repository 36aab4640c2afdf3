#include "tactics/reservations.h"

#include "base/random.h"
#include "tactics/tactician.h"

#include <string.h>

void emg_reservations_free(emg_reservations *reservations, emg_memory *memory) {
    emg_spot_index_free(&reservations->index, memory);
    emg_free(memory, reservations->holders.items);
    emg_free(memory, reservations->buckets.items);
    emg_free(memory, reservations->entries.items);
    emg_free(memory, reservations->ground.items);
}

static emg_reservation *entry_at(const emg_reservations *reservations, uint32_t link) {
    return link ? &reservations->entries.items[link - 1] : NULL;
}

static uint32_t *bucket_of(const emg_reservations *reservations, emerge_id agent, emerge_id spot) {
    const uint64_t mixed = emg_scramble(agent ^ (uint64_t)emg_id_index(spot) << 32) >> 32;
    return &reservations->buckets.items[mixed * reservations->buckets.count >> 32];
}

static void put_in_bucket(const emg_reservations *reservations, uint32_t link) {
    emg_reservation *entry = entry_at(reservations, link);
    uint32_t *bucket = bucket_of(reservations, entry->claimant.agent, entry->spot);
    entry->next_in_bucket = *bucket;
    *bucket = link;
}

// There is a bucket for each entry that there is room for.
static bool make_room(emg_reservations *reservations, emg_memory *memory, uint32_t entries) {
    if (entries <= reservations->buckets.count) {
        return true;
    }
    if (!EMG_RESERVE(memory, &reservations->entries, entries) ||
        !EMG_RESERVE(memory, &reservations->buckets, reservations->entries.capacity)) {
        return false;
    }
    reservations->buckets.count = reservations->entries.capacity;
    memset(reservations->buckets.items, 0, reservations->buckets.count * sizeof(uint32_t));
    for (uint32_t link = 1; link <= reservations->entries.count; link++) {
        put_in_bucket(reservations, link);
    }
    return true;
}

// This costs what was reserved, however many spots there are.
static bool clear(emg_reservations *reservations, emg_memory *memory) {
    const uint32_t spots = reservations->spots->pool.ids.count;
    if (!EMG_RESERVE(memory, &reservations->holders, spots) ||
        !make_room(reservations, memory, spots)) {
        return false;
    }
    for (; reservations->entries.count > 0; reservations->entries.count--) {
        const emg_reservation *entry = entry_at(reservations, reservations->entries.count);
        reservations->holders.items[emg_id_index(entry->spot)] = (emg_holders){0};
        *bucket_of(reservations, entry->claimant.agent, entry->spot) = 0;
    }
    reservations->holders.count = spots;
    return true;
}

// A ticket's port may ask between ticks, about a spot that is newer than the reservations.
static emg_reservation *first_team(const emg_reservations *reservations, emerge_id spot) {
    const uint32_t index = emg_id_index(spot);
    return index < reservations->holders.count
               ? entry_at(reservations, reservations->holders.items[index].first_team)
               : NULL;
}

static bool holds(const emg_reservations *reservations, emerge_id agent, emerge_id spot) {
    const emg_reservation *entry =
        first_team(reservations, spot)
            ? entry_at(reservations, *bucket_of(reservations, agent, spot))
            : NULL;
    while (entry &&
           (entry->claimant.agent != agent || emg_id_index(entry->spot) != emg_id_index(spot))) {
        entry = entry_at(reservations, entry->next_in_bucket);
    }
    return entry != NULL;
}

bool emg_reservations_has_room(const emg_reservations *reservations, emg_claimant claimant,
                               emerge_id spot) {
    const emg_spot *found = emg_spot_in_use(reservations->spots, spot);
    if (!found) {
        return false;
    }
    uint32_t allies = 0;
    for (const emg_reservation *team = first_team(reservations, spot); team;
         team = entry_at(reservations, team->next_team)) {
        if (emg_team_attitude(reservations->teams, claimant.team, team->claimant.team) ==
            EMERGE_ATTITUDE_FRIEND) {
            allies += team->team_count;
        }
    }
    return allies < found->capacity || holds(reservations, claimant.agent, spot);
}

// An agent whose nested nodes claim one spot is entered once.
bool emg_reservations_add(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                          emerge_id spot) {
    if (holds(reservations, claimant.agent, spot)) {
        return true;
    }
    if (!make_room(reservations, memory, reservations->entries.count + 1)) {
        return false;
    }
    emg_holders *holders = &reservations->holders.items[emg_id_index(spot)];
    emg_reservation *team = first_team(reservations, spot);
    while (team && team->claimant.team != claimant.team) {
        team = entry_at(reservations, team->next_team);
    }
    const uint32_t link = ++reservations->entries.count;
    *entry_at(reservations, link) =
        (emg_reservation){claimant, spot, holders->first, 0, holders->first_team, 1};
    put_in_bucket(reservations, link);
    holders->first = link;
    if (team) {
        team->team_count++;
    } else {
        holders->first_team = link;
    }
    return true;
}

// The cover that an agent has taken by itself is among its claims, and is entered with them.
bool emg_reservations_open(emg_reservations *reservations, emg_memory *memory,
                           const struct emg_scene *scene, emg_tactics *const *tactics) {
    bool has_room = clear(reservations, memory);
    emg_occupant occupant = {0};
    while (has_room && reservations->holders.count > 0 && emg_next_occupant(scene, &occupant)) {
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

bool emg_reserve_ground(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                        emg_vec3 position) {
    emg_ground_claim *claim = EMG_PUSH(memory, &reservations->ground);
    if (claim) {
        *claim = (emg_ground_claim){claimant, position};
    }
    return claim != NULL;
}

bool emg_enter_ground(emg_reservations *reservations, emg_memory *memory, emg_claimant claimant,
                      const emg_requests *requests) {
    EMG_EACH_REQUEST (const emg_place_answer, answer, requests, &emg_place_request) {
        if (answer->holds_ground &&
            !emg_reserve_ground(reservations, memory, claimant, answer->place)) {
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
