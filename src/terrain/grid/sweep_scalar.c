// This file compiles the broad phase of grid rays for the scalar path.
#include "base/wide/scalar.h"
#include "terrain/grid/sweep.h"

#include "terrain/grid/sweep.inc"

const emg_sweeper *emg_sweeper_scalar(void) {
    return &sweeper;
}
