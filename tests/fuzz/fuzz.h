// What the fuzz targets share. A failed check ends the process, which is how libFuzzer hears of it.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "support/calls.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// A small village that has been played for a moment, and its first villager.
emerge_world *fuzz_village(emerge_id *villager);

// Ticks it, reads what there is to read, checks that it can be saved and restored, and destroys it.
void fuzz_finish(emerge_world *world, int ticks);

#endif
