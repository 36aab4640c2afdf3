// A stand-in for the host of a kept snapshot, so that a sample outlives the game that it came from.
//
// A host is a folder of tests/world/snapshots/format-N. It holds tree files, samples (NAME.bin, and
// its dump NAME.txt) and setup.txt, whose lines are carried out in order:
//   enum NAME VALUE
//   entry NAME TYPE
//   action NAME PORT...
//   failure NAME PORT...      a leaf that fails
//   counter NAME              a leaf that counts its ticks in its memory, and succeeds on the 21st
//   counting_decorator NAME   the same, with a child
//   trees FILE
// A PORT is four words: `in` or `out`, its name, its type, and its default or `-`.
#ifndef TESTS_SUPPORT_SAMPLES_H
#define TESTS_SUPPORT_SAMPLES_H

#include "support/support.h"

#define SAMPLE_DT 0.1F

typedef struct sample_host {
    emerge_world *world;
    char *setup;
    const char *actions[16]; // up to a NULL
} sample_host;

// Makes an empty world with the folder's declarations and trees.
sample_host open_host(const char *folder);
// The same for the folder of a NAME.bin, which it then restores.
sample_host open_sample(const char *path);
void close_host(sample_host *host);

// Ticks by SAMPLE_DT, moves the agents, and finishes the tickets that are two seconds old. A body
// that was on a link is put at its far end.
void step_sample(emerge_world *world);

// The caller frees it. `length` may be NULL.
char *read_whole_file(const char *path, uint64_t *length);

#endif
