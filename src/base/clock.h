// Time is kept as an integer, so that timers are as exact after a year as after a second.
#ifndef EMG_BASE_CLOCK_H
#define EMG_BASE_CLOCK_H

#include <stdint.h>

typedef int64_t emg_time; // microseconds

#define EMG_SECOND INT64_C(1000000)
// This is longer than any game, and short enough that sums of times cannot overflow.
#define EMG_FOREVER (INT64_C(1) << 60)

// Negative and NaN durations count as none.
static inline emg_time emg_time_from(double seconds) {
    double rounded = seconds * (double)EMG_SECOND + 0.5;
    if (rounded >= (double)EMG_FOREVER) {
        return EMG_FOREVER;
    }
    return rounded >= 1 ? (emg_time)rounded : 0;
}

static inline float emg_seconds(emg_time time) {
    return (float)((double)time / (double)EMG_SECOND);
}

#endif
