// Compares a stored dump of a world with a fresh one. dump.h describes their text.
#ifndef TESTS_SUPPORT_DUMP_DIFFERENCES_H
#define TESTS_SUPPORT_DUMP_DIFFERENCES_H

#include "support/support.h"

// Counts the records of `stored` that `fresh` lacks or has another value in. It names the first few
// on standard error if `tells`.
uint32_t count_differences(const char *stored, const char *fresh, bool tells);

#endif
