// --record: one game, for `libemerge view`.
#ifndef DEMO_COMMON_RECORDING_H
#define DEMO_COMMON_RECORDING_H

#include "common/error.h"

#include <emerge/emerge.h>

// Without a path, each call does nothing.
typedef struct demo_recording {
    const char *path;
    emerge_world *world; // while it is recorded
} demo_recording;

// Starts the file afresh.
void demo_recording_start(demo_recording *recording, emerge_world *world, demo_error *error);
// Chooses whose minds are recorded, newcomers included: all of a few, and a sample of a crowd.
void demo_recording_watch(const demo_recording *recording, demo_error *error);
void demo_recording_stop(demo_recording *recording, demo_error *error);

#endif
