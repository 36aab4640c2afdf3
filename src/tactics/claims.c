#include "tactics/claims.h"

void emg_claim_transfer(void *request, emg_stream *stream) {
    emg_claim *claim = request;
    emg_stream_handle(stream, &claim->spot);
    emg_stream_bool(stream, &claim->is_given_up);
}

const emg_claim *emg_claims_held(const emg_requests *requests, const emg_request_type *type,
                                 emerge_id spot) {
    EMG_EACH_REQUEST (const emg_claim, claim, requests, type) {
        if (claim->spot == spot && emg_claim_is_held(claim)) {
            return claim;
        }
    }
    return NULL;
}

// Claims on spots and on permits share the limit.
static bool has_room(const emg_requests *requests) {
    uint32_t count = 0;
    for (const emg_request *request = requests->first; request; request = request->next) {
        count +=
            request->type->queue == EMG_QUEUE_CLAIMS || request->type->queue == EMG_QUEUE_PERMITS;
    }
    return count < EMERGE_MAX_CLAIMS;
}

emg_claim *emg_claims_ask(emg_requests *requests, emg_memory *memory, const emg_request_type *type,
                          emg_owner owner, emerge_id spot, emg_time now) {
    emg_claim *claim = emg_requests_find(requests, type, owner);
    if (claim && claim->spot == spot) {
        return claim;
    }
    if (!claim && has_room(requests)) {
        claim = emg_requests_add(requests, memory, type, owner, now);
    }
    if (claim) {
        // What an outer node holds needs no second answer.
        claim->request.state = emg_claims_held(requests, type, spot) ? EMG_ANSWERED : EMG_ASKED;
        claim->request.asked_at = now;
        claim->spot = spot;
        claim->is_given_up = false;
    }
    return claim;
}
