// A table of rules validates a description, for the API and for snapshots alike.
#ifndef EMG_BASE_RULES_H
#define EMG_BASE_RULES_H

#include "base/memory.h"

typedef struct emg_rule {
    bool holds; // written so that NaN fails it
    const char *text;
} emg_rule;

// Returns the text of the first rule that does not hold, or NULL.
static inline const char *emg_first_broken(const emg_rule *rules, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (!rules[i].holds) {
            return rules[i].text;
        }
    }
    return NULL;
}

#define EMG_FIRST_BROKEN(rules) emg_first_broken(rules, EMG_COUNT_OF(rules))

// Returns whether a value is a length, speed or duration whose sums and squares fit in a float.
static inline bool emg_is_size(float value) {
    return value >= 0 && value <= EMERGE_MAX_COORDINATE;
}

static inline bool emg_is_share(float value) {
    return value >= 0 && value <= 1;
}

#endif
