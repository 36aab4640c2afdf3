// An envelope holds what is saved: a header that says what it is, its format and its size, then the
// contents, then a checksum.
#ifndef EMG_WORLD_ENVELOPE_H
#define EMG_WORLD_ENVELOPE_H

#include "world/world.h"

typedef enum emg_contents {
    EMG_WHOLE_WORLD = 0x47524d45, // "EMRG"
    EMG_ONE_AGENT = 0x41524d45    // "EMRA"
} emg_contents;

// Returns a stream to which to transfer the contents.
emg_stream emg_envelope_begin(emerge_world *world, void *buffer, uint64_t capacity);
// Returns the size of the whole, which has been written only if it fits.
uint64_t emg_envelope_seal(emg_stream *stream, emg_contents contents);

// Checks the header and the checksum, and gives a stream of the contents.
emerge_status emg_envelope_open(emerge_world *world, const void *buffer, uint64_t size,
                                emg_contents contents, emg_stream *stream);
// Returns the checksum of an envelope that has been sealed or opened.
uint64_t emg_envelope_checksum(const void *buffer, uint64_t size);

// Put these round a load, which may then take only so much memory as its size warrants.
void emg_limit_load(emerge_world *world, emg_stream *stream);
void emg_end_limit(emerge_world *world);

#endif
