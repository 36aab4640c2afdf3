// A recording under way: when it takes a frame, and where its lines go.
#ifndef EMG_DEBUG_RECORDING_RECORDER_H
#define EMG_DEBUG_RECORDING_RECORDER_H

#include "base/file.h"
#include "debug/recording/journal.h"

#include <emerge/recording.h>

// What each node of an agent's tree last gave since the frame before. A brain itself forgets that
// as soon as the node's parent ends.
typedef struct emg_trail {
    emerge_id agent;
    uint64_t fingerprint; // of the tree
    EMG_ARRAY(uint8_t) outcomes;
} emg_trail;

// All zero is no recording.
typedef struct emg_recorder {
    emerge_recording_desc desc;
    emerge_sink sink;
    emg_file *file;        // the sink's context, if it is our own
    emerge_status failure; // nothing is written after one
    uint32_t wait;         // ticks to let pass before the next frame
    emg_journal journal;
    EMG_ARRAY(emg_trail) trails; // by slot, up to its capacity
} emg_recorder;

// Whether a tick of that number is recorded.
static inline bool emg_recorder_covers(const emg_recorder *recorder, uint64_t tick) {
    const emerge_recording_desc *desc = &recorder->desc;
    return recorder->sink.write && recorder->failure == EMERGE_OK && tick >= desc->first_tick &&
           (tick <= desc->last_tick || desc->last_tick == 0);
}

// These take checked input, in a world that has no recording.
emerge_status emg_recording_start(emerge_world *world, const emerge_recording_desc *desc,
                                  const emerge_sink *sink);
emerge_status emg_recording_start_file(emerge_world *world, const emerge_recording_desc *desc,
                                       const char *path);
// Returns the failure, if there was one. With no recording, this and the calls below do nothing.
emerge_status emg_recording_stop(emerge_world *world);

void emg_recording_name(emerge_world *world, emerge_id subject, const char *name);
void emg_recording_note(emerge_world *world, emerge_id body, const char *text);

// Put these round the phases of a tick.
void emg_recording_before_tick(emerge_world *world);
void emg_recording_after_tick(emerge_world *world);
// Where the brain in a slot leaves its nodes' outcomes in this tick, or NULL.
uint8_t *emg_recording_trail(const emerge_world *world, uint32_t slot);

#endif
