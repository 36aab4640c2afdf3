// A brain's tick notes here what would give the brain something new to do.
#ifndef EMG_DECIDE_DATA_SLEEP_H
#define EMG_DECIDE_DATA_SLEEP_H

#include "base/clock.h"

#include <stdbool.h>

typedef struct emg_sleep {
    emg_time alarm;    // the first deadline that a node waits for
    bool has_moved_on; // A running node has ended, or a state has been left.
} emg_sleep;

static inline void emg_set_alarm(emg_sleep *sleep, emg_time deadline) {
    sleep->alarm = deadline < sleep->alarm ? deadline : sleep->alarm;
}

static inline void emg_move_on(emg_sleep *sleep) {
    sleep->has_moved_on = true;
}

#endif
