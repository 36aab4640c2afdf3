#include "base/cpu.h"
#include "sense/raster.h"

#if EMG_X86
#include "base/wide_sse2.h"
#include "sense/raster.inc"
#else
#define rasteriser (*emg_rasteriser_scalar())
#endif

const emg_rasteriser *emg_rasteriser_sse2(void) {
    return &rasteriser;
}
