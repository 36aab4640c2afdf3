#include "sense/always_known.h"

// While sight shows the body, the point to aim at stays the part that shows.
static void renew(const emg_beliefs *beliefs, emg_belief *belief, const emg_body *body,
                  emg_time now) {
    belief->point = belief->shows
                        ? emg_shifted(belief->point, emg_sub(belief->position, body->position))
                        : emg_chest(body->position, body->height, body->stance);
    emg_perceive_tags(beliefs, belief, body->tags);
    belief->perceived_at = now;
    belief->position = body->position;
    belief->velocity = body->velocity;
    belief->awareness = 1;
    belief->team = body->team;
    belief->source = EMERGE_SOURCE_ALWAYS_KNOWN;
    belief->noticed = true;
}

bool emg_pin_belief(const emg_observer *observer, emerge_id body) {
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &observer->scene->minds,
                       &observer->learner);
    emg_belief *belief = emg_attention_force(&attention, body);
    if (belief) {
        belief->in_view |= EMG_PINNED;
        observer->knowledge->beliefs.has_pinned = true;
        renew(&observer->knowledge->beliefs, belief, emg_bodies_find(observer->scene->bodies, body),
              observer->learner.now);
    }
    return belief != NULL;
}

void emg_unpin_belief(emg_beliefs *beliefs, emerge_id body) {
    emg_belief *belief = emg_beliefs_find(beliefs, body);
    if (belief) {
        belief->in_view &= (uint8_t)~EMG_PINNED;
    }
}

void emg_renew_pinned_beliefs(const emg_observer *observer) {
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    beliefs->has_pinned = false;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_belief *belief = &beliefs->items[i];
        const emg_body *body = emg_belief_is_pinned(belief)
                                   ? emg_bodies_find(observer->scene->bodies, belief->body)
                                   : NULL;
        if (body) {
            renew(beliefs, belief, body, observer->learner.now);
            beliefs->has_pinned = true;
        } else {
            belief->in_view &= (uint8_t)~EMG_PINNED;
        }
    }
}
