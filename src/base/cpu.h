// This header says which vector paths the build and the processor have, and dispatches to them.
#ifndef EMG_BASE_CPU_H
#define EMG_BASE_CPU_H

#include <emerge/world.h>

#include <stdbool.h>

// The tests define EMG_NO_VECTORS to compile as for a processor of any other kind. 32-bit x86
// counts only where floats are computed in SSE2 registers.
#if defined(EMG_NO_VECTORS)
#define EMG_X86 0
#elif defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||                          \
    (defined(__i386__) && defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define EMG_X86 1
#else
#define EMG_X86 0
#endif

#if !defined(EMG_NO_VECTORS) && (defined(__aarch64__) || defined(_M_ARM64))
#define EMG_ARM64 1
#else
#define EMG_ARM64 0
#endif

// Code over base/wide/ is built three times, as NAME_scalar, NAME_128 and NAME_avx2.
#if EMG_X86
#define EMG_FOR_PATH(name, path)                                                                   \
    ((path) >= EMERGE_VECTOR_AVX2   ? name##_avx2                                                  \
     : (path) == EMERGE_VECTOR_SSE2 ? name##_128                                                   \
                                    : name##_scalar)
#elif EMG_ARM64
#define EMG_FOR_PATH(name, path) ((path) == EMERGE_VECTOR_NEON ? name##_128 : name##_scalar)
#else
#define EMG_FOR_PATH(name, path) ((void)(path), name##_scalar)
#endif

// This macro dispatches to code that is also built as NAME_avx512.
#if EMG_X86
#define EMG_FOR_WIDEST_PATH(name, path)                                                            \
    ((path) == EMERGE_VECTOR_AVX512 ? name##_avx512 : EMG_FOR_PATH(name, path))
#else
#define EMG_FOR_WIDEST_PATH EMG_FOR_PATH
#endif

// The widest vector has this many lanes.
enum {
    EMG_MOST_LANES = 16
};

bool emg_cpu_has(uint32_t vector_path);
uint32_t emg_cpu_best_path(void);

#endif
