// This file compiles the broad phase of grid rays for SSE2 or NEON.
#include "base/cpu.h"
#include "terrain/grid/sweep.h"

#if EMG_X86 || EMG_ARM64
#include "base/wide/128.h"
#include "terrain/grid/sweep.inc"

const emg_sweeper *emg_sweeper_128(void) {
    return &sweeper;
}
#endif
