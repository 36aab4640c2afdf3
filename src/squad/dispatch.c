#include "squad/dispatch.h"

#include "squad/permits.h"
#include "tactics/claims.h"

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

static void note_visits(const emg_squad *squad) {
    for (uint32_t i = 0; i < squad->count; i++) {
        EMG_EACH_REQUEST (const emg_claim, claim, squad->members[i].requests, &emg_claim_request) {
            if (emg_claim_is_held(claim)) {
                note_visit(squad, claim->spot);
            }
        }
    }
}

static void serve(emg_squad *squad, emg_queue_id id) {
    emg_queue queue = emg_squad_queue(squad, id);
    emg_queue_serve(&queue);
}

// Alarms come last, since a new search has no places to hand out until it has spread.
void emg_dispatch(emg_squad *squad) {
    emg_hand_out_permits(squad);
    serve(squad, EMG_QUEUE_SQUAD);
    note_visits(squad);
    serve(squad, EMG_QUEUE_ALARMS);
}
