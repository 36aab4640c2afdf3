// Assertions state the library's own invariants, so that a test stops where one first breaks.
//
// They are compiled only with EMERGE_ASSERTIONS, which the tests' presets set: a release never
// aborts. A host's input is never asserted. It is validated and refused in every build.
#ifndef EMG_BASE_ASSERT_H
#define EMG_BASE_ASSERT_H

#ifdef EMG_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define EMG_HAS_ASSERTIONS 1
#define EMG_ASSERT(invariant) assert(invariant)
#else
#define EMG_HAS_ASSERTIONS 0
#define EMG_ASSERT(invariant) ((void)sizeof(!(invariant)))
#endif

#endif
