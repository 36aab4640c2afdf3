#include "tactics/cover_use.h"

static bool is_within_a_peek(const emg_self *self, const emg_spot *cover) {
    emg_vec3 nearest = emg_cover_point(cover, emg_cover_offset(cover, self->position));
    return emg_flat_distance(self->position, nearest) <= 1.5F * emg_peek_step(self->radius);
}

// A body that the host has put in cover stays there, so only the agent's own use is told.
bool emg_review_cover(emg_tactics *tactics, const emg_requests *requests, const emg_self *self,
                      const emg_spots *spots) {
    const emg_spot *cover = emg_cover_in_use(spots, tactics->cover);
    if (!cover || !emg_claims_held(requests, &emg_claim_request, tactics->cover) ||
        !is_within_a_peek(self, cover)) {
        tactics->cover = EMERGE_NONE;
    }
    bool must_tell = tactics->cover || tactics->shows_cover;
    tactics->shows_cover = tactics->cover != EMERGE_NONE;
    return must_tell;
}

void emg_leave_cover(emg_tactics *tactics, emg_requests *requests) {
    EMG_EACH_REQUEST (emg_claim, claim, requests, &emg_claim_request) {
        if (claim->spot == tactics->cover) {
            claim->request.state = EMG_ANSWERED;
            claim->is_given_up = true;
        }
    }
    tactics->cover = EMERGE_NONE;
}
