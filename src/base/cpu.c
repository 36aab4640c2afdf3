#include "base/cpu.h"

#if EMG_X86 && defined(_MSC_VER)
#include <intrin.h>

static uint32_t cpu_register(int leaf, int index) {
    int registers[4];
    __cpuidex(registers, leaf, 0);
    return (uint32_t)registers[index];
}

static uint64_t saved_registers(void) {
    return _xgetbv(0);
}
#elif EMG_X86
#include <cpuid.h>

static uint32_t cpu_register(unsigned leaf, int index) {
    unsigned registers[4];
    __cpuid_count(leaf, 0, registers[0], registers[1], registers[2], registers[3]);
    return registers[index];
}

static uint64_t saved_registers(void) {
    uint32_t low = 0;
    uint32_t high = 0;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (uint64_t)high << 32 | low;
}
#endif

static bool has_avx2(void) {
#if EMG_X86
    // The operating system must also keep the wide registers across a thread switch.
    const uint32_t avx_and_xsave = 3U << 27;
    const uint32_t sse_and_avx_state = 6;
    const uint32_t avx2 = 1U << 5;
    return cpu_register(0, 0) >= 7 && (cpu_register(1, 2) & avx_and_xsave) == avx_and_xsave &&
           (saved_registers() & sse_and_avx_state) == sse_and_avx_state &&
           (cpu_register(7, 1) & avx2) != 0;
#else
    return false;
#endif
}

// The library does not use VBMI2, but it marks the processors that keep their clock speed under
// 512-bit code.
static bool has_avx512(void) {
#if EMG_X86
    const uint32_t mask_and_wide_state = 0xe0;
    const uint32_t f_dq_bw_vl = 3U << 16 | 3U << 30;
    const uint32_t vbmi2 = 1U << 6;
    return has_avx2() && (saved_registers() & mask_and_wide_state) == mask_and_wide_state &&
           (cpu_register(7, 1) & f_dq_bw_vl) == f_dq_bw_vl && (cpu_register(7, 2) & vbmi2) != 0;
#else
    return false;
#endif
}

bool emg_cpu_has(uint32_t vector_path) {
    switch (vector_path) {
    case EMERGE_VECTOR_SCALAR:
        return true;
    case EMERGE_VECTOR_SSE2:
        return EMG_X86;
    case EMERGE_VECTOR_AVX2:
        return has_avx2();
    case EMERGE_VECTOR_AVX512:
        return has_avx512();
    case EMERGE_VECTOR_NEON:
        return EMG_ARM64;
    default:
        return false;
    }
}

uint32_t emg_cpu_best_path(void) {
    uint32_t path = EMERGE_VECTOR_NEON;
    while (!emg_cpu_has(path)) {
        path--;
    }
    return path;
}
