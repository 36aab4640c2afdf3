// This is the one list of the senses. Their kinds of handle, their bits and their table in
// sense/sensors.c are all made from it.
#ifndef EMG_BASE_SENSE_LIST_H
#define EMG_BASE_SENSE_LIST_H

#include <emerge/body.h>

#include <stdbool.h>

// A row names EMERGE_SENSE_<NAME>, EMERGE_KIND_<NAME> and emg_<name>_sense, and gives the words for
// messages. An agent's senses run in this order.
#define EMG_SENSES(ROW)                                                                            \
    ROW(CONE, cone, "a ray cone")                                                                  \
    ROW(HEARING, hearing, "a hearing sensor")                                                      \
    ROW(PROXIMITY, proximity, "a proximity sensor")                                                \
    ROW(SIGHT, sight, "a sight sensor")

#define EMG_SENSE_INDEX(NAME, name, words) EMG_##NAME,
typedef enum emg_sense {
    EMG_SENSES(EMG_SENSE_INDEX) EMG_SENSE_COUNT
} emg_sense;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EMG_SENSE_BIT(NAME, name, words) | EMERGE_SENSE_##NAME
enum {
    EMG_SENSE_BITS = 0 EMG_SENSES(EMG_SENSE_BIT)
};

// EMERGE_SENSE_ALL is frozen at the bits of the first four senses, yet a host that passes it means
// the later ones too.
static inline bool emg_mask_has_sense(uint32_t mask, uint32_t bit) {
    return (mask & bit) || (bit > EMERGE_SENSE_ALL && mask == EMERGE_SENSE_ALL);
}

static inline bool emg_is_sense_mask(uint32_t mask) {
    return (mask & ~(uint32_t)EMG_SENSE_BITS) == 0;
}

#endif
