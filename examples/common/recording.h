// --record: one game, for `libemerge view`.
#ifndef DEMO_COMMON_RECORDING_H
#define DEMO_COMMON_RECORDING_H

#include "common/game.h"

void demo_recording_start(emerge_world *world, const char *path, demo_error *error);
// Chooses whose minds are recorded, newcomers included: all of a few, and a sample of a crowd.
void demo_recording_watch(emerge_world *world, demo_error *error);

#endif
