// This header implements the operations of scalar.h on the 128-bit registers that every x86-64 and
// AArch64 processor has.
#ifndef EMG_BASE_WIDE_128_H
#define EMG_BASE_WIDE_128_H
#include "base/cpu.h"

#define EMG_BOTH(type, name, parameters, half)                                                     \
    static inline type name parameters {                                                           \
        type result;                                                                               \
        int i = 0;                                                                                 \
        result.at[0] = (half);                                                                     \
        i = 1;                                                                                     \
        result.at[i] = (half);                                                                     \
        (void)i;                                                                                   \
        return result;                                                                             \
    }

#if EMG_X86
#include "base/wide/sse2.h"
#elif EMG_ARM64
#include "base/wide/neon.h"
#endif

#include "base/wide/eight.h"

#endif
