/** @file
 * Recording a run for the inspector, to a file, to the host's own sink or into memory.
 *
 * A recording holds the level, the spots, the hiveminds and every body, and the minds of the
 * watched agents: see emerge_agent_watch(). Each tick is handed over before emerge_tick() returns,
 * so a crash loses one frame at most. Recording is in neither the hash nor a snapshot, and goes on
 * across a restore. docs/recordings.md describes the format.
 */
#ifndef EMERGE_RECORDING_H
#define EMERGE_RECORDING_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The version of the format that this library writes. */
#define EMERGE_RECORDING_FORMAT 2
/** The most bodies for which a recording says why one agent does or does not see them. */
#define EMERGE_MAX_SIGHT_REPORTS 32
/** The most points in the outline of a level. */
#define EMERGE_MAX_OUTLINE_POINTS 2000000

/** What to record. The first tick of a world is number 1. */
typedef struct emerge_recording_desc {
    uint32_t size; /**< Set by emerge_recording_desc_init(). */
    /** @bool Not 0 watches every agent while it records, later ones too. 0 records the minds of
     * those that emerge_agent_watch() has chosen. Default 1. */
    uint32_t every_agent;
    uint64_t first_tick; /**< The first tick to record. Default 0: the next. */
    uint64_t last_tick;  /**< The last tick to record. Default 0: there is no last. */
    /** Ticks between recorded frames. Decisions in between are kept too. Default 1. */
    uint32_t period;
    /** Explains an agent's sight of so many bodies, up to ::EMERGE_MAX_SIGHT_REPORTS: the
     * nearest, with foes before others and props last. That casts rays, so give 0 if asking the
     * raycast backend changes its later answers. Default 4. */
    uint32_t sight_reports;
    /** The seconds of game time that a flight recorder keeps, at least. Default 30. */
    float keep_seconds;
    /** It keeps fewer seconds if they would take more than about so many bytes. Default
     * 64,000,000. */
    uint32_t keep_bytes;
} emerge_recording_desc;

/** Where a recording goes: a buffer, a compressor or an engine's own files. */
typedef struct emerge_sink {
    uint64_t size; /**< `sizeof(emerge_sink)`. */
    void *context; /**< Passed to `write`. */
    /** Takes `length` bytes of whole lines, on the calling thread. Returns 0 if it could not.
     * @return @bool */
    uint32_t (*write)(void *context, const void *bytes, uint64_t length);
} emerge_sink;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_recording_desc_init(emerge_recording_desc *desc, uint32_t size);

/** Starts recording into a sink. `desc` may be NULL for the defaults.
 *
 * A world has one recording at a time: a second is refused with ::EMERGE_ERROR_EXISTS.
 * @param desc @optional */
EMERGE_API emerge_status emerge_recording_start(emerge_world *world,
                                                const emerge_recording_desc *desc,
                                                const emerge_sink *sink);

/** The same into a file, which it replaces. `desc` may be NULL.
 * @param desc @optional */
EMERGE_API emerge_status emerge_recording_start_file(emerge_world *world,
                                                     const emerge_recording_desc *desc,
                                                     const char *path);

/** Starts a flight recorder, which keeps only the last seconds, in memory, until
 * emerge_recording_write() asks for them. `desc` may be NULL.
 * @param desc @optional */
EMERGE_API emerge_status emerge_recording_start_in_memory(emerge_world *world,
                                                          const emerge_recording_desc *desc);

/** Writes what the flight recorder holds, as a whole recording. The flight recorder goes on.
 *
 * With no flight recorder it returns ::EMERGE_ERROR_NOT_FOUND. */
EMERGE_API emerge_status emerge_recording_write(emerge_world *world, const emerge_sink *sink);

/** Writes what the flight recorder holds into a file, which it replaces. */
EMERGE_API emerge_status emerge_recording_write_file(emerge_world *world, const char *path);

/** Ends the recording, if there is one. Destroying the world does so too.
 *
 * If writing failed or memory ran out, the recording ended there and the game went on. This call
 * then returns ::EMERGE_ERROR_FILE or ::EMERGE_ERROR_OUT_OF_MEMORY, and a new one can start. */
EMERGE_API emerge_status emerge_recording_stop(emerge_world *world);

/** Gives a body, a spot, a hivemind, a link, a door or a volume the name that the inspector shows.
 * With no recording it does nothing. */
EMERGE_API emerge_status emerge_recording_set_name(emerge_world *world, emerge_id subject,
                                                   const char *name);

/** Gives the inspector the outline of the host's own level, as line segments of two points each.
 *
 * It replaces any earlier outline, and follows shifts of the origin. `count` is even, and at most
 * ::EMERGE_MAX_OUTLINE_POINTS. With no recording it does nothing.
 * @param points @array{count} */
EMERGE_API emerge_status emerge_recording_set_outline(emerge_world *world,
                                                      const emerge_vec3 *points, uint32_t count);

/** Adds an event of the game's own, such as "was shot", about a body that may be gone, or about
 * ::EMERGE_NONE. With no recording it does nothing.
 * @param body @stale */
EMERGE_API emerge_status emerge_recording_note(emerge_world *world, emerge_id body,
                                               const char *text);

#ifdef __cplusplus
}
#endif
#endif
