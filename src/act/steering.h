// Turns an agent's move into the velocity of its intent.
#ifndef EMG_ACT_STEERING_H
#define EMG_ACT_STEERING_H

#include "act/mover.h"

typedef enum emg_courtesy {
    EMG_BLUNDERS, // it has no proximity
    EMG_AVOIDS,   // while it moves
    EMG_MAKES_WAY // also when it is idle
} emg_courtesy;

// For the next `dt`. Returns what its neighbours will feel of it in the next tick.
emg_bearing emg_steer(const emg_mover *mover, emg_courtesy courtesy, emg_time dt);

#endif
