#include "squad/absentees.h"

#include "base/timer.h"
#include "squad/requests.h"
#include "tactics/claims.h"

static bool misses_at_once(const emg_hivemind *hive) {
    return hive->desc.share_delay == 0 && hive->desc.share_range == 0;
}

bool emg_absentees_reserve(emg_hivemind *hive, emg_memory *memory) {
    uint32_t most = hive->absentees.count + hive->member_count;
    return misses_at_once(hive) || EMG_RESERVE(memory, &hive->absentees, most);
}

static void note_claims(emg_absentee *mate, const emg_requests *requests,
                        const emg_request_type *type) {
    EMG_EACH_REQUEST (const emg_claim, claim, requests, type) {
        if (claim == emg_claims_held(requests, type, claim->spot) &&
            mate->claim_count < EMERGE_MAX_CLAIMS) {
            mate->claims[mate->claim_count++] = claim->spot;
        }
    }
}

static void note_holdings(emg_absentee *mate, const emg_requests *requests) {
    const emg_assignment *assignment = emg_requests_first(requests, &emg_assignment_request);
    note_claims(mate, requests, &emg_claim_request);
    note_claims(mate, requests, &emg_permit_request);
    if (assignment && assignment->request.state == EMG_ANSWERED) {
        mate->search = assignment->search;
        mate->place = assignment->place;
    }
}

// Once a member sees the mate or is in range of it, a report is due within the delay.
static void expect_report(const emg_squad *squad, emg_absentee *mate) {
    for (uint32_t i = 0; i < squad->count && mate->missed_at == EMG_FOREVER; i++) {
        const emg_knowledge *knowledge = squad->members[i].knowledge;
        const emg_belief *belief = emg_beliefs_find(&knowledge->beliefs, mate->self.id);
        if (knowledge->self.id != mate->self.id &&
            ((belief && belief->in_view) ||
             emg_is_in_share_range(squad->hive, knowledge->self.position, mate->self.position))) {
            mate->missed_at = squad->now + emg_time_from((double)squad->hive->desc.share_delay);
        }
    }
}

void emg_note_absence(const emg_squad *squad, const emg_member *member) {
    emg_hivemind *hive = squad->hive;
    emg_duty *held = &hive->duties[emg_member_index(hive, member->knowledge->self.id)];
    const emg_duty duty = *held;
    *held = (emg_duty){0};
    if (misses_at_once(hive)) {
        return;
    }
    if (hive->absentees.count == EMERGE_MAX_MEMBERS) {
        EMG_REMOVE(&hive->absentees, 0);
    }
    emg_absentee *mate = &hive->absentees.items[hive->absentees.count++];
    *mate = (emg_absentee){.self = member->knowledge->self,
                           .silent_since = squad->now,
                           .missed_at = EMG_FOREVER,
                           .place = EMG_NO_SEARCH_PLACE,
                           .duty = duty};
    note_holdings(mate, member->requests);
    expect_report(squad, mate);
}

void emg_forget_absentee(emg_hivemind *hive, emerge_id agent) {
    for (uint32_t i = hive->absentees.count; i-- > 0;) {
        if (hive->absentees.items[i].self.id == agent) {
            EMG_REMOVE(&hive->absentees, i);
        }
    }
}

// Holdings lapse even out of range, or a mate that is never missed would stall its squad for good.
bool emg_has_lapsed(const emg_squad *squad, const emg_absentee *mate) {
    const emerge_hivemind_desc *desc = &squad->hive->desc;
    const emg_time lease = emg_time_from((double)desc->share_delay + (double)desc->search_time);
    return emg_is_due(mate->silent_since + lease, squad->now);
}

// A squad with nobody left has nobody to miss anyone, and starts afresh.
void emg_miss_absentees(const emg_squad *squad) {
    emg_hivemind *hive = squad->hive;
    for (uint32_t i = hive->absentees.count; i-- > 0;) {
        emg_absentee *mate = &hive->absentees.items[i];
        expect_report(squad, mate);
        if (emg_is_due(mate->missed_at, squad->now) || hive->member_count == 0) {
            EMG_REMOVE(&hive->absentees, i);
        } else if (emg_has_lapsed(squad, mate)) {
            mate->duty = (emg_duty){0};
            mate->claim_count = 0;
            mate->place = EMG_NO_SEARCH_PLACE;
        }
    }
}

uint32_t emg_absent_holders(const emg_hivemind *hive, emg_permit permit) {
    uint32_t holders = 0;
    for (uint32_t i = 0; i < hive->absentees.count; i++) {
        const emg_absentee *mate = &hive->absentees.items[i];
        for (uint32_t claim = 0; claim < mate->claim_count; claim++) {
            holders += mate->claims[claim] == emg_permit_id(permit);
        }
    }
    return holders;
}
