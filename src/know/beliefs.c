#include "know/beliefs.h"

#include "base/assert.h"

enum {
    COVER_IN_VIEW_OF_FORMAT_1 = 16
};

void emg_beliefs_free(emg_beliefs *beliefs, emg_memory *memory) {
    emg_free(memory, beliefs->items);
}

bool emg_beliefs_reserve(emg_beliefs *beliefs, emg_memory *memory) {
    if (!beliefs->items) {
        beliefs->items = emg_alloc(memory, beliefs->limit, sizeof *beliefs->items);
    }
    return beliefs->items != NULL;
}

void emg_belief_transfer(emg_belief *belief, emg_stream *stream) {
    emg_stream_u64(stream, &belief->body);
    emg_stream_u64(stream, &belief->tags);
    emg_stream_time(stream, &belief->perceived_at);
    emg_stream_vec3(stream, &belief->position);
    emg_stream_vec3(stream, &belief->velocity);
    emg_stream_vec3(stream, &belief->point);
    emg_stream_float(stream, &belief->awareness);
    emg_stream_u8(stream, &belief->team);
    emg_stream_u8(stream, &belief->source);
    emg_stream_u8(stream, &belief->in_view);
    if (stream->version == 1 && (belief->in_view & COVER_IN_VIEW_OF_FORMAT_1)) {
        belief->in_view ^= COVER_IN_VIEW_OF_FORMAT_1 | EMG_COVER_IN_VIEW;
    }
    emg_stream_bool(stream, &belief->shows);
    emg_stream_bool(stream, &belief->noticed);
    emg_stream_bool(stream, &belief->hostile);
    emg_stream_check(stream, belief->team < EMERGE_MAX_TEAMS || belief->team == EMERGE_UNKNOWN_TEAM,
                     "believed team");
}

void emg_beliefs_transfer(emg_beliefs *beliefs, emg_stream *stream) {
    emg_stream_time(stream, &beliefs->span);
    emg_stream_u32(stream, &beliefs->limit);
    emg_stream_check(stream, beliefs->limit <= EMERGE_MAX_BELIEFS && beliefs->span >= 0,
                     "bounds on beliefs");
    emg_stream_count(stream, &beliefs->count, beliefs->limit);
    if (beliefs->count > 0 &&
        !emg_stream_allocated(stream, emg_beliefs_reserve(beliefs, stream->memory))) {
        beliefs->count = 0;
    }
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_belief_transfer(&beliefs->items[i], stream);
    }
}

void emg_beliefs_shift(emg_beliefs *beliefs, emg_vec3 origin) {
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_belief_shift(&beliefs->items[i], origin);
    }
}

void emg_beliefs_draw(const emg_beliefs *beliefs, emg_time now, const emg_pen *pen) {
    for (uint32_t i = 0; i < beliefs->count; i++) {
        const emg_belief *belief = &beliefs->items[i];
        emg_pen marker = {pen->shapes, pen->layer, belief->body};
        float strength = 0.25F + 0.75F * emg_belief_awareness(beliefs, belief, now);
        uint32_t color = emg_faded(belief->in_view ? 0xffe066ff : 0xb197fcff, strength);
        emg_draw_circle(&marker, belief->position, 0.7F, color);
    }
}

emg_belief *emg_beliefs_find(const emg_beliefs *beliefs, emerge_id body) {
    for (uint32_t i = 0; i < beliefs->count; i++) {
        if (beliefs->items[i].body == body) {
            return &beliefs->items[i];
        }
    }
    return NULL;
}

// Returns when the body was last perceived, or the end of time for a live belief.
static inline emg_time unseen_since(const emg_belief *belief) {
    return emg_belief_is_live(belief) ? INT64_MAX : belief->perceived_at;
}

static emg_belief *stalest_out_of_view(const emg_beliefs *beliefs) {
    emg_belief *stalest = NULL;
    emg_time oldest = INT64_MAX;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        emg_time since = unseen_since(&beliefs->items[i]);
        stalest = since < oldest ? &beliefs->items[i] : stalest;
        oldest = since < oldest ? since : oldest;
    }
    return stalest;
}

void emg_belief_raise_event(const emg_belief *belief, const emg_learner *learner,
                            uint32_t event_type) {
    emerge_event event = {.type = event_type,
                          .agent = learner->agent,
                          .other = belief->body,
                          .position = belief->position};
    emg_events_raise(learner->events, &event, NULL);
}

// The host was never told of a mere glimpse, so it is not told when one is forgotten.
void emg_beliefs_forget(emg_beliefs *beliefs, const emg_learner *learner,
                        const emg_belief *belief) {
    if (belief->noticed) {
        emg_belief_raise_event(belief, learner, EMERGE_EVENT_FORGOTTEN);
    }
    EMG_REMOVE(beliefs, (uint32_t)(belief - beliefs->items));
}

emg_belief *emg_beliefs_admit(emg_beliefs *beliefs, const emg_learner *learner, emerge_id body) {
    emg_belief *belief = emg_beliefs_find(beliefs, body);
    return belief ? belief : emg_beliefs_add(beliefs, learner, body);
}

emg_belief *emg_beliefs_add(emg_beliefs *beliefs, const emg_learner *learner, emerge_id body) {
    if (beliefs->count == beliefs->limit) {
        emg_belief *stalest = stalest_out_of_view(beliefs);
        if (!stalest) {
            return NULL;
        }
        emg_beliefs_forget(beliefs, learner, stalest);
    }
    if (!emg_beliefs_reserve(beliefs, learner->memory)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for beliefs");
        return NULL;
    }
    EMG_ASSERT(beliefs->count < beliefs->limit && !emg_beliefs_find(beliefs, body));
    emg_belief *belief = &beliefs->items[beliefs->count++];
    *belief = (emg_belief){.body = body, .perceived_at = learner->now, .team = EMERGE_UNKNOWN_TEAM};
    return belief;
}

void emg_beliefs_erase(emg_beliefs *beliefs, emerge_id body) {
    const emg_belief *belief = emg_beliefs_find(beliefs, body);
    if (belief) {
        EMG_REMOVE(beliefs, (uint32_t)(belief - beliefs->items));
    }
}

void emg_beliefs_lose_view(emg_beliefs *beliefs, uint32_t sense) {
    emg_belief *items = beliefs->items;
    for (uint32_t i = 0, count = beliefs->count; i < count; i++) {
        items[i].in_view &= (uint8_t)~sense;
    }
}

void emg_beliefs_fade(emg_beliefs *beliefs, const emg_learner *learner) {
    const emg_time faded = learner->now - beliefs->span;
    const emg_belief *belief = beliefs->items;
    for (uint32_t left = beliefs->span > 0 ? beliefs->count : 0; left > 0; left--) {
        if (emg_is_due(belief->perceived_at, faded) && !emg_belief_is_live(belief)) {
            emg_beliefs_forget(beliefs, learner, belief); // The next belief moves up.
        } else {
            belief++;
        }
    }
}

float emg_belief_awareness(const emg_beliefs *beliefs, const emg_belief *belief, emg_time now) {
    if (beliefs->span == 0 || emg_belief_is_live(belief)) {
        return belief->awareness;
    }
    float faded = emg_seconds(now - belief->perceived_at) / emg_seconds(beliefs->span);
    return belief->awareness * emg_clamp(1 - faded, 0, 1);
}
