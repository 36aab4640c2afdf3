// The recorder follows a world's ticks, and writes a frame whenever one is due.
#ifndef EMG_DEBUG_RECORDING_RECORDER_H
#define EMG_DEBUG_RECORDING_RECORDER_H

#include "world/world.h"

#include <emerge/recording.h>

// These two take valid input, in a world that has no recording.
emerge_status emg_recording_start(emerge_world *world, const emerge_recording_desc *desc,
                                  const emerge_sink *sink);
emerge_status emg_recording_start_file(emerge_world *world, const emerge_recording_desc *desc,
                                       const char *path);
// Returns the failure, if there was one. With no recording, this and the calls below do nothing.
emerge_status emg_recording_stop(emerge_world *world);

void emg_recording_name(emerge_world *world, emerge_id subject, const char *name);
void emg_recording_note(emerge_world *world, emerge_id body, const char *text);

#endif
