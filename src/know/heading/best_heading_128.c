// This file compiles the choice of heading for SSE2 or NEON.
#include "base/cpu.h"
#include "know/heading/best_heading.h"

#if EMG_X86 || EMG_ARM64
#include "base/wide/128.h"
#include "know/heading/best_heading.inc"

emerge_heading emg_weigh_headings_128(const emg_heading_question *question) {
    return weigh_headings(question);
}
#endif
