#include "squad/radios.h"

// Of the messages on one subject within this time, only the first and the last are kept.
#define BURST (EMG_SECOND / 5)

enum {
    MAX_MESSAGES = 1 << 14 // on one radio
};

void emg_radios_free(emg_radios *radios, emg_memory *memory) {
    for (uint32_t i = 0; i < radios->count; i++) {
        emg_free(memory, radios->items[i].messages.items);
    }
    emg_free(memory, radios->items);
}

static void transfer_message(emg_message *message, emg_stream *stream) {
    emg_belief *facts = &message->facts;
    emg_stream_u32(stream, &message->alert);
    if (message->alert == EMERGE_ALERT_LOW) {
        emg_belief_transfer(facts, stream);
    } else {
        emg_stream_vec3(stream, &facts->position);
        emg_stream_time(stream, &facts->perceived_at);
    }
    emg_stream_time(stream, &message->sent_at);
    emg_stream_float(stream, &message->period);
    emg_stream_bool(stream, &message->is_threat);
    emg_stream_count(stream, &message->hops, EMERGE_MAX_RADIO_HOPS);
    for (uint32_t i = 0; i < message->hops; i++) {
        emg_stream_u64(stream, &message->senders[i]);
    }
    emg_stream_check(stream,
                     message->alert <= EMERGE_ALERT_COMBAT && emg_in_bounds(facts->position) &&
                         emg_is_radio_delay(message->period),
                     "message of a radio");
}

void emg_radios_transfer(emg_radios *radios, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, radios, EMERGE_MAX_RADIOS);
    for (uint32_t i = 0; i < radios->count; i++) {
        emg_radio *radio = &radios->items[i];
        emg_stream_u64(stream, &radio->listener);
        emg_stream_float(stream, &radio->delay);
        emg_stream_check(stream, emg_is_radio_delay(radio->delay), "radio");
        EMG_STREAM_ARRAY(stream, &radio->messages, MAX_MESSAGES);
        for (uint32_t message = 0; message < radio->messages.count; message++) {
            transfer_message(&radio->messages.items[message], stream);
        }
    }
}

void emg_radios_shift(emg_radios *radios, emg_vec3 origin) {
    for (uint32_t i = 0; i < radios->count; i++) {
        for (uint32_t message = 0; message < radios->items[i].messages.count; message++) {
            emg_belief_shift(&radios->items[i].messages.items[message].facts, origin);
        }
    }
}

emg_radio *emg_radios_find(const emg_radios *radios, emerge_id listener) {
    for (uint32_t i = 0; i < radios->count; i++) {
        if (radios->items[i].listener == listener) {
            return &radios->items[i];
        }
    }
    return NULL;
}

void emg_radios_remove(emg_radios *radios, emg_memory *memory, emg_radio *radio) {
    emg_free(memory, radio->messages.items);
    EMG_REMOVE(radios, (uint32_t)(radio - radios->items));
}

static bool has_come_through(const emg_message *message, emerge_id hivemind) {
    for (uint32_t i = 0; i < message->hops; i++) {
        if (message->senders[i] == hivemind) {
            return true;
        }
    }
    return false;
}

// This makes way for a message, so that what a radio holds does not grow with the frame rate.
static void thin_out(emg_radio *radio, const emg_message *next) {
    const emg_message *messages = radio->messages.items;
    uint32_t last = UINT32_MAX;
    for (uint32_t i = radio->messages.count;
         i-- > 0 && !emg_is_due(messages[i].sent_at + BURST, next->sent_at);) {
        if (messages[i].facts.body != next->facts.body || messages[i].alert != next->alert) {
            continue;
        }
        if (last != UINT32_MAX) {
            EMG_REMOVE(&radio->messages, last);
            return;
        }
        last = i;
    }
}

void emg_radios_send(emg_radios *radios, const emg_learner *sender, emg_message message) {
    if (message.hops == EMERGE_MAX_RADIO_HOPS) {
        return;
    }
    message.senders[message.hops++] = sender->agent;
    message.sent_at = sender->now;
    for (uint32_t i = 0; i < radios->count; i++) {
        emg_radio *radio = &radios->items[i];
        if (has_come_through(&message, radio->listener)) {
            continue;
        }
        thin_out(radio, &message);
        emg_message *added = radio->messages.count < MAX_MESSAGES
                                 ? EMG_PUSH(sender->memory, &radio->messages)
                                 : NULL;
        if (added) {
            *added = message;
        } else {
            EMG_FAULT(sender->events, sender->agent,
                      "%d messages are on their way by one radio, or memory ran out", MAX_MESSAGES);
        }
    }
}

void emg_radios_withdraw(emg_radios *radios, emerge_id body) {
    for (uint32_t i = 0; i < radios->count; i++) {
        emg_radio *radio = &radios->items[i];
        uint32_t kept = 0;
        for (uint32_t message = 0; message < radio->messages.count; message++) {
            if (radio->messages.items[message].facts.body != body) {
                radio->messages.items[kept++] = radio->messages.items[message];
            }
        }
        radio->messages.count = kept;
    }
}
