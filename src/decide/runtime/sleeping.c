#include "decide/runtime/sleeping.h"

// Most of what a calm agent knows is of one team, whose attitude is then looked up once.
// A harmless body is awaited only by its tags.
static bool knows_awaited_body(const emg_tick_context *context, const emg_sleep *sleep) {
    const emg_knowledge *knowledge = context->knowledge;
    uint32_t cleared_team = UINT32_MAX;
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        const emg_belief *belief = &knowledge->beliefs.items[i];
        if (belief->tags & sleep->tags) {
            return true;
        }
        if (belief->team == cleared_team || emg_is_harmless(knowledge, belief)) {
            continue;
        }
        uint32_t attitude =
            emg_attitude_toward(knowledge, context->teams, belief->body, belief->team);
        if (sleep->attitudes & (1U << attitude | 1U << EMERGE_ATTITUDE_DEFAULT)) {
            return true;
        }
        cleared_team = knowledge->attitudes.count == 0 ? belief->team : cleared_team;
    }
    return false;
}

static bool has_fresh_noise(const emg_noises *noises) {
    for (uint32_t i = 0; i < noises->count; i++) {
        if (noises->items[i].fresh) {
            return true;
        }
    }
    return false;
}

static bool is_under_way(const emg_tick_context *context) {
    return emg_move_has_place(context->actor->move.kind) &&
           emg_actor_progress(context->actor, &context->knowledge->self, context->has_paths) ==
               EMG_UNDER_WAY;
}

static bool lacks_a_grant(const emg_requests *requests) {
    EMG_EACH_REQUEST (const emg_claim, claim, requests, &emg_claim_request) {
        if (claim->request.state != EMG_ANSWERED) {
            return true;
        }
    }
    return false;
}

static bool has_found_door(const emg_tick_context *context) {
    const emg_ground_note *note = emg_last_surprise(&context->knowledge->navigator);
    return note && note->noted_at >= context->now - context->elapsed;
}

static bool is_surprised(const emg_tick_context *context) {
    const emg_recollections *all = &context->knowledge->beliefs.recollections;
    return all->count > 0 && all->surprised_at >= context->now - context->elapsed;
}

bool emg_has_awaited_come(const emg_tick_context *context) {
    const emg_sleep *sleep = &context->brain->sleep;
    return (sleep->awaited & EMG_AWAITS_ALERT && !emg_is_calm(context->hive)) ||
           (sleep->awaited & EMG_AWAITS_NOISE && has_fresh_noise(&context->knowledge->noises)) ||
           (sleep->awaited & EMG_AWAITS_ARRIVAL && !is_under_way(context)) ||
           (sleep->awaited & EMG_AWAITS_DOOR && has_found_door(context)) ||
           (sleep->awaited & EMG_AWAITS_SURPRISE && is_surprised(context)) ||
           (sleep->awaited & EMG_AWAITS_REFUSAL && lacks_a_grant(context->requests)) ||
           ((sleep->tags || sleep->attitudes) && knows_awaited_body(context, sleep));
}
