// Which agent sits in which slot of the per-agent arrays, and on which ticks it thinks.
#ifndef EMG_WORLD_ROSTER_H
#define EMG_WORLD_ROSTER_H

#include "base/id.h"

enum {
    EMG_MAX_THINK_PERIOD = 1024
};

typedef struct emg_seat {
    emerge_id agent; // none while vacant
    emg_time thought_at;
    emg_time elapsed; // between its last two thoughts
    uint16_t period;
    uint16_t wait; // ticks to let pass before it next thinks
    bool suspended;
    bool thinking; // in this tick
    bool watched;  // not saved
} emg_seat;

typedef struct emg_roster {
    EMG_ARRAY(emg_seat) seats;
    EMG_ARRAY(uint32_t) vacant;
    EMG_ARRAY(uint16_t) next_turn; // by period: deals that period's agents round its ticks
} emg_roster;

void emg_roster_free(emg_roster *roster, emg_memory *memory);
void emg_roster_transfer(emg_roster *roster, emg_stream *stream);

// The slot that the agent seated after `ahead` others will get.
uint32_t emg_roster_upcoming(const emg_roster *roster, uint32_t ahead);
// After this, seating agents up to `slots` with periods up to `period`, and unseating, cannot fail.
bool emg_roster_reserve(emg_roster *roster, emg_memory *memory, uint32_t slots, uint32_t period);
uint32_t emg_roster_seat(emg_roster *roster, emerge_id agent, emg_time now);
void emg_roster_unseat(emg_roster *roster, uint32_t slot);
// `ticks` is the number of ticks so far.
void emg_roster_schedule(emg_roster *roster, uint32_t slot, uint32_t period, uint64_t ticks);

static inline uint32_t emg_roster_living(const emg_roster *roster) {
    return roster->seats.count - roster->vacant.count;
}

static inline bool emg_seat_is_active(const emg_seat *seat) {
    return seat->agent && !seat->suspended;
}

// Settles whether the agent thinks in the tick that ends at `now`.
static inline void emg_seat_advance(emg_seat *seat, emg_time now) {
    seat->thinking = seat->wait == 0;
    seat->wait = (uint16_t)((seat->thinking ? seat->period : seat->wait) - 1);
    if (seat->thinking) {
        seat->elapsed = now - seat->thought_at;
        seat->thought_at = now;
    }
}

#endif
