#include "tactics/claims.h"

void emg_claims_transfer(emg_claims *claims, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, claims, EMERGE_MAX_CLAIMS);
    for (uint32_t i = 0; i < claims->count; i++) {
        emg_stream_u64(stream, &claims->items[i].spot);
        emg_stream_u32(stream, &claims->items[i].owner);
        emg_stream_u8(stream, &claims->items[i].state);
        emg_stream_check(stream, claims->items[i].state <= EMG_CLAIM_GIVEN_UP, "claim");
    }
}

emg_claim *emg_claims_find(const emg_claims *claims, uint32_t owner) {
    for (uint32_t i = 0; i < claims->count; i++) {
        if (claims->items[i].owner == owner) {
            return &claims->items[i];
        }
    }
    return NULL;
}

const emg_claim *emg_claims_held(const emg_claims *claims, emerge_id spot) {
    for (uint32_t i = 0; i < claims->count; i++) {
        if (claims->items[i].spot == spot && claims->items[i].state == EMG_CLAIM_HELD) {
            return &claims->items[i];
        }
    }
    return NULL;
}

emg_claim *emg_claims_ask(emg_claims *claims, emg_memory *memory, uint32_t owner, emerge_id spot) {
    emg_claim *claim = emg_claims_find(claims, owner);
    if (claim && claim->spot == spot) {
        return claim;
    }
    if (!claim && claims->count < EMERGE_MAX_CLAIMS &&
        EMG_RESERVE(memory, claims, EMERGE_MAX_CLAIMS)) {
        claim = &claims->items[claims->count++];
    }
    if (claim) {
        claim->spot = EMERGE_NONE;
        bool is_held = emg_claims_held(claims, spot) != NULL;
        *claim = (emg_claim){spot, owner, is_held ? EMG_CLAIM_HELD : EMG_CLAIM_ASKED};
    }
    return claim;
}

void emg_claims_release(emg_claims *claims, uint32_t owner) {
    const emg_claim *claim = emg_claims_find(claims, owner);
    if (claim) {
        EMG_REMOVE(claims, (uint32_t)(claim - claims->items));
    }
}

void emg_claims_give_up(emg_claims *claims, emerge_id spot) {
    for (uint32_t i = 0; i < claims->count; i++) {
        if (claims->items[i].spot == spot) {
            claims->items[i].state = EMG_CLAIM_GIVEN_UP;
        }
    }
}
