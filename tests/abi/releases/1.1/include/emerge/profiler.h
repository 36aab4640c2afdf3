/** @file
 * Callbacks before and after each phase of a tick, for Tracy or for the host's own profiler.
 */
#ifndef EMERGE_PROFILER_H
#define EMERGE_PROFILER_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The phases of a tick, in the order that they run. Later versions may add more, anywhere. */
enum emerge_phase {
    EMERGE_PHASE_INDEX = 1,    /**< Sorts bodies, walls and spots for the later phases. */
    EMERGE_PHASE_SENSE = 2,    /**< Cones, hearing and proximity. */
    EMERGE_PHASE_LOOK = 3,     /**< Sight and its rays. */
    EMERGE_PHASE_APPRAISE = 4, /**< The host's appraiser. */
    EMERGE_PHASE_SHARE = 5,    /**< Hiveminds carry reports, track targets and search. */
    EMERGE_PHASE_DECIDE = 6,   /**< Brains, and the host's leaves. */
    EMERGE_PHASE_SETTLE = 7,   /**< Claims, cover, permits, paths and tickets. */
    EMERGE_PHASE_STEER = 8,    /**< Path following and avoidance. */
    EMERGE_PHASE_REPORT = 9    /**< The recording and the log. */
};

/** The host's profiler. Both callbacks run on the ticking thread, in pairs that do not nest. */
typedef struct emerge_profiler {
    uint64_t size; /**< `sizeof(emerge_profiler)`. */
    void *context; /**< Passed to both callbacks. */
    /** Called as a phase starts.
     * @param phase An @type{emerge_phase}. */
    void (*begin)(void *context, uint32_t phase);
    /** Called when it has ended on all threads.
     * @param phase An @type{emerge_phase}. */
    void (*end)(void *context, uint32_t phase);
} emerge_profiler;

/** Sets the profiler, or removes it for NULL. The table is copied. It changes no result.
 * @param profiler @nullable */
EMERGE_API emerge_status emerge_set_profiler(emerge_world *world, const emerge_profiler *profiler);

/** A phase in a word, such as "decide". Never NULL. The text is static.
 * @param phase An @type{emerge_phase}. */
EMERGE_API const char *emerge_phase_name(uint32_t phase);

#ifdef __cplusplus
}
#endif
#endif
