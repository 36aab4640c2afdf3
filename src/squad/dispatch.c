#include "squad/squad.h"

// Grants or refuses a member's claims on a permit that are in a state. Returns whether it had any.
static bool judge(const emg_tactician *member, emerge_id permit, emg_claim_state state,
                  bool granted) {
    bool has_any = false;
    for (uint32_t i = 0; i < member->claims->count; i++) {
        emg_claim *claim = &member->claims->items[i];
        if (claim->spot == permit && claim->state == state) {
            claim->state = granted ? EMG_CLAIM_HELD : EMG_CLAIM_REFUSED;
            has_any = true;
        }
    }
    return has_any;
}

// Those who hold one keep it. The rest go round, so that each gets its turn.
static void hand_out_permits(const emg_squad *squad, emg_permit kind, uint32_t limit) {
    emerge_id permit = emg_permit_id(kind);
    uint32_t first = squad->hive->next_permit[kind];
    uint32_t out = 0;
    limit = limit ? limit : UINT32_MAX;
    for (uint32_t i = 0; i < squad->count; i++) {
        out += judge(&squad->members[i], permit, EMG_CLAIM_HELD, out < limit);
    }
    for (uint32_t turn = 0; turn < squad->count; turn++) {
        uint32_t i = (first + turn) % squad->count;
        bool has_room = out < limit;
        if (judge(&squad->members[i], permit, EMG_CLAIM_ASKED, has_room) && has_room) {
            out++;
            squad->hive->next_permit[kind] = (uint8_t)(i + 1);
        }
    }
}

static emg_search_place *place_of(const emg_search *search, const emg_errand *errand) {
    bool is_current = errand->search == search->number && errand->place < search->places.count;
    return is_current ? &search->places.items[errand->place] : NULL;
}

static void hand_out_place(const emg_squad *squad, const emg_tactician *member) {
    const emg_search *search = &squad->hive->search;
    emg_errand *errand = &member->tactics->errand;
    emg_vec3 taken[EMERGE_MAX_MEMBERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < squad->count; i++) {
        const emg_errand *other = &squad->members[i].tactics->errand;
        if (other->question.stage == EMG_GRANTED && place_of(search, other)) {
            taken[count++] = place_of(search, other)->position;
        }
    }
    bool found =
        emg_search_pick(search, member->knowledge->self.position, taken, count, &errand->place);
    errand->question.stage = found ? EMG_GRANTED : EMG_DENIED;
    errand->search = search->number;
    errand->likelihood = found ? search->places.items[errand->place].likelihood : 0;
}

static void note_visit(const emg_squad *squad, emerge_id spot) {
    emg_hivemind *hive = squad->hive;
    uint32_t old = hive->visits.count;
    while (old > 0 && hive->visits.items[old - 1].spot != spot) {
        old--;
    }
    if (old > 0 || hive->visits.count == EMG_MAX_VISITS) {
        EMG_REMOVE(&hive->visits, old - (old > 0));
    }
    const uint32_t usual = 64;
    emg_visit *visit = EMG_RESERVE(squad->memory, &hive->visits, usual)
                           ? EMG_PUSH(squad->memory, &hive->visits)
                           : NULL;
    if (visit) {
        *visit = (emg_visit){spot, squad->now};
    } else {
        EMG_FAULT(squad->events, squad->id, "out of memory for a visit");
    }
}

static void serve(const emg_squad *squad, const emg_tactician *member) {
    emg_tactics *tactics = member->tactics;
    emg_search_place *place = place_of(&squad->hive->search, &tactics->errand);
    if (place && tactics->errand.is_spent) {
        place->likelihood = 0;
    }
    tactics->errand.is_spent = false;
    if (emg_is_asked(tactics->errand.question)) {
        hand_out_place(squad, member);
    }
    if (tactics->call[0]) {
        emg_make_bark(squad, member->knowledge->self.id, tactics->call);
        tactics->call[0] = '\0';
    }
    for (uint32_t i = 0; i < member->claims->count; i++) {
        const emg_claim *claim = &member->claims->items[i];
        if (claim->state == EMG_CLAIM_HELD && emg_id_kind(claim->spot) == EMG_KIND_SPOT) {
            note_visit(squad, claim->spot);
        }
    }
}

static void heed_alarm(const emg_squad *squad, emg_alarm *alarm) {
    if (alarm->alert != EMERGE_ALERT_LOW && alarm->alert >= squad->hive->alert) {
        emg_set_alert(squad, alarm->alert, &alarm->place);
    }
    alarm->alert = EMERGE_ALERT_LOW;
}

void emg_dispatch(const emg_squad *squad) {
    const emerge_hivemind_desc *desc = &squad->hive->desc;
    hand_out_permits(squad, EMG_PERMIT_ATTACK, desc->max_attackers);
    hand_out_permits(squad, EMG_PERMIT_MOVE, desc->max_movers);
    hand_out_permits(squad, EMG_PERMIT_INVESTIGATE, desc->max_investigators);
    for (uint32_t i = 0; i < squad->count; i++) {
        serve(squad, &squad->members[i]);
    }
    // Last, since a new search has no places to hand out until it has spread.
    for (uint32_t i = 0; i < squad->count; i++) {
        heed_alarm(squad, &squad->members[i].tactics->alarm);
    }
}
