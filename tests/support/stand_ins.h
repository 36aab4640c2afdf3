// Runs a tree file that was written for another host.
#ifndef TESTS_SUPPORT_STAND_INS_H
#define TESTS_SUPPORT_STAND_INS_H

#include "support/support.h"

// Declares whatever node, enum or entry a load misses, then ticks each tree that can run alone.
// Prints how it went, and returns whether the file loaded .
bool try_with_stand_ins(const char *path);

#endif
