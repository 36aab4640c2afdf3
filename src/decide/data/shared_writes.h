// A brain logs what it writes to its hivemind's blackboard, so that agents can decide in parallel.
// The settle phase replays the logs in order.
#ifndef EMG_DECIDE_DATA_SHARED_WRITES_H
#define EMG_DECIDE_DATA_SHARED_WRITES_H

#include "know/board.h"

enum {
    EMG_MAX_SHARED_WRITES = 1024 // of one agent in one tick
};

typedef struct emg_shared_write {
    emg_value value;   // keyed by the hivemind's name for the entry
    uint8_t operation; // EMG_ASSIGN, or the operator that takes the entry and this value
} emg_shared_write;

typedef EMG_ARRAY(emg_shared_write) emg_shared_writes;

void emg_shared_writes_clear(emg_shared_writes *writes, emg_memory *memory);
void emg_shared_writes_free(emg_shared_writes *writes, emg_memory *memory);
void emg_shared_writes_transfer(emg_shared_writes *writes, emg_stream *stream);

#endif
