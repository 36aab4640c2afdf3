// A radio carries messages from one hivemind to another, one way and after a delay.
#ifndef EMG_SQUAD_RADIOS_H
#define EMG_SQUAD_RADIOS_H

#include "know/beliefs.h"

#include <emerge/hivemind.h>

// A message is a report of a target, or an alarm, whose `facts` have only a place and a time.
typedef struct emg_message {
    emg_belief facts;
    emg_time sent_at;
    float period;   // The hivemind that began it reports so often.
    uint32_t alert; // of an alarm, and low for a report
    bool is_threat;
    uint32_t hops;
    emerge_id senders[EMERGE_MAX_RADIO_HOPS]; // It is never sent back to any of them.
} emg_message;

typedef struct emg_radio {
    emerge_id listener;
    float delay;
    EMG_ARRAY(emg_message) messages; // on their way, the oldest first
} emg_radio;

// All zero is valid and empty.
typedef EMG_ARRAY(emg_radio) emg_radios;

static inline bool emg_is_radio_delay(float delay) {
    return delay >= 0 && delay <= 60;
}

void emg_radios_free(emg_radios *radios, emg_memory *memory);
void emg_radios_transfer(emg_radios *radios, emg_stream *stream);
void emg_radios_shift(emg_radios *radios, emg_vec3 origin);

// Returns NULL if there is no radio to that listener.
emg_radio *emg_radios_find(const emg_radios *radios, emerge_id listener);
void emg_radios_remove(emg_radios *radios, emg_memory *memory, emg_radio *radio);

// Sends a message to each listener that it has not come through. The sender is the learner's agent.
void emg_radios_send(emg_radios *radios, const emg_learner *sender, emg_message message);
// Withdraws all reports of a body.
void emg_radios_withdraw(emg_radios *radios, emerge_id body);

#endif
