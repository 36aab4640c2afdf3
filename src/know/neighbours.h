// The nameless bodies that an agent feels beside it. Sensed afresh in each tick, so not saved.
#ifndef EMG_KNOW_NEIGHBOURS_H
#define EMG_KNOW_NEIGHBOURS_H

#include "base/stream.h"

typedef enum emg_manner {
    EMG_MANNER_FIXED,    // it takes no notice of others
    EMG_MANNER_IDLE,     // it stands, but makes way
    EMG_MANNER_WALKING,  // it does its half of getting past
    EMG_MANNER_INSISTING // it is held up, and those of less right must make way
} emg_manner;

// The body language by which those who are close settle who goes first.
typedef struct emg_bearing {
    uint64_t right; // of way; the greater goes first
    emg_vec3 wish;  // the velocity that it would have if others made way
    uint8_t manner;
} emg_bearing;

typedef struct emg_neighbour {
    emg_vec3 position;
    emg_vec3 velocity;
    float radius;
    emg_bearing bearing;
} emg_neighbour;

typedef EMG_ARRAY(emg_neighbour) emg_neighbours;

static inline void emg_bearing_transfer(emg_bearing *bearing, emg_stream *stream) {
    emg_stream_u8(stream, &bearing->manner);
    if (bearing->manner != EMG_MANNER_FIXED) {
        emg_stream_u64(stream, &bearing->right);
        emg_stream_vec3(stream, &bearing->wish);
        emg_stream_check(stream,
                         bearing->manner <= EMG_MANNER_INSISTING && emg_in_bounds(bearing->wish),
                         "bearing");
    }
}

#endif
