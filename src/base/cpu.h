// Which vector paths this build and this processor have.
#ifndef EMG_BASE_CPU_H
#define EMG_BASE_CPU_H

#include <emerge/world.h>

#include <stdbool.h>

// 32-bit x86 counts only where floats are computed in SSE2 registers.
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||                            \
    (defined(__i386__) && defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define EMG_X86 1
#else
#define EMG_X86 0
#endif

bool emg_cpu_has(uint32_t vector_path);
uint32_t emg_cpu_best_path(void);

#endif
