#include "squad/permits.h"

#include "squad/absentees.h"
#include "squad/requests.h"

// A member whose nested nodes claim one permit takes it once, so they are all answered together.
static void answer_alike(const emg_member *member, const emg_claim *first, bool is_granted) {
    const uint8_t state = first->request.state;
    EMG_EACH_REQUEST (emg_claim, claim, member->requests, &emg_permit_request) {
        if (claim->spot == first->spot && claim->request.state == state) {
            emg_request_answer(&claim->request, is_granted);
        }
    }
}

static bool serve(void *agent, void *request, int64_t *budget) {
    const emg_member *member = agent;
    const emg_claim *claim = request;
    emg_squad *squad = member->squad;
    const bool is_new = emg_is_pending(&claim->request);
    (void)budget;
    if (claim->spot != emg_permit_id(squad->permit) ||
        !(is_new || claim == emg_claims_held(member->requests, &emg_permit_request, claim->spot))) {
        return true;
    }
    const bool is_granted = squad->permits_left > 0;
    answer_alike(member, claim, is_granted);
    squad->permits_left -= is_granted;
    if (is_granted && is_new) {
        squad->hive->next_permit[squad->permit] = (uint8_t)(member - squad->members + 1);
    }
    return true;
}

const emg_request_type emg_permit_request = {
    .id = 50,
    .queue = EMG_QUEUE_PERMITS,
    .size = sizeof(emg_claim),
    .max_count = EMERGE_MAX_CLAIMS,
    .serve = serve,
    .transfer = emg_claim_transfer,
};

// Returns a bit for each kind of permit that a member claims.
static uint32_t claimed_permits(const emg_squad *squad) {
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < squad->count; i++) {
        EMG_EACH_REQUEST (const emg_claim, claim, squad->members[i].requests, &emg_permit_request) {
            kinds |= 1U << emg_id_index(claim->spot) % EMG_PERMIT_COUNT;
        }
    }
    return kinds;
}

// A mate that has not been missed yet keeps its permit.
static uint32_t permits_for_members(const emg_hivemind *hive, emg_permit permit, uint32_t limit) {
    if (limit == 0) {
        return UINT32_MAX;
    }
    uint32_t absent = emg_absent_holders(hive, permit);
    return limit > absent ? limit - absent : 0;
}

// Members that hold a permit keep it. The other permits go round, so that each member gets its
// turn.
void emg_hand_out_permits(emg_squad *squad) {
    const emerge_hivemind_desc *desc = &squad->hive->desc;
    const uint32_t limits[EMG_PERMIT_COUNT] = {desc->max_attackers, desc->max_movers,
                                               desc->max_investigators};
    const uint32_t claimed = claimed_permits(squad);
    for (emg_permit permit = 0; permit < EMG_PERMIT_COUNT; permit++) {
        if (claimed >> permit & 1) {
            emg_queue queue = emg_squad_queue(squad, EMG_QUEUE_PERMITS);
            queue.first = squad->hive->next_permit[permit] % squad->count;
            squad->permit = permit;
            squad->permits_left = permits_for_members(squad->hive, permit, limits[permit]);
            emg_queue_review(&queue);
            emg_queue_serve(&queue);
        }
    }
}
