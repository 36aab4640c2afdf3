/** @file
 * What every other header builds on: statuses, handles, vectors and the calling conventions.
 *
 * - Units are metres, seconds and radians. z is up.
 * - A call that can fail returns an ::emerge_status. A refusal changes nothing, and
 *   emerge_last_error() names the cause.
 * - A description starts with its size. Call its `_init` function, then change what you need.
 * - An array of records crosses with its element size. A call that fills one takes its `capacity`
 *   and always sets `count` to the number of records there are. If they do not fit, it writes the
 *   first `capacity` and returns ::EMERGE_ERROR_SHORT_BUFFER. To just count, pass a NULL array of
 *   capacity 0.
 * - A call that adds one thing to the world writes its handle to the last argument. Pass NULL if
 *   you have no use for it.
 * - A tag mask matches whatever has any of its tags. With all 64 bits set, it also matches what has
 *   no tags.
 * - Strings are UTF-8, and copied. Text that does not fit a buffer is cut between characters,
 *   terminated, and ::EMERGE_ERROR_SHORT_BUFFER.
 * - `emerge_KIND_verb` makes, changes or reads back one thing of that kind. `emerge_get_` reads
 *   what the world holds, and `emerge_set_` writes to the world, a blackboard or many things.
 *   `emerge_gather_` reads a list for each of many agents or blackboards, into one array.
 * - Arguments come in the order: the world, what the call is about, inputs, outputs. A size follows
 *   its pointer.
 * - A callback may read the world. A call that would change it is refused with
 *   ::EMERGE_ERROR_IN_TICK, except for those on the callback's own ::emerge_call. Saving and
 *   hashing are refused too, since the tick is half done. The intents, events and counts that a
 *   callback reads are those of the tick so far.
 * - While callbacks run on several threads, other agents' minds are changing. A call that reads
 *   many minds is then refused too: emerge_get_intents(), emerge_get_search(), a gather
 *   over several handles, the claims on a spot, and the claims, tickets or shapes of all.
 */
#ifndef EMERGE_TYPES_H
#define EMERGE_TYPES_H

#include <stdint.h>

/** Changes when compatibility breaks. */
#define EMERGE_VERSION_MAJOR 1
/** Changes when features are added. */
#define EMERGE_VERSION_MINOR 1
/** Changes when faults are mended. */
#define EMERGE_VERSION_PATCH 0

/** @def EMERGE_API
 * Marks an exported function. */
#if defined(_WIN32) && defined(EMERGE_BUILD_SHARED)
#define EMERGE_API __declspec(dllexport)
#elif defined(_WIN32) && defined(EMERGE_SHARED)
#define EMERGE_API __declspec(dllimport)
#elif defined(EMERGE_BUILD_SHARED)
#define EMERGE_API __attribute__((visibility("default")))
#else
#define EMERGE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Owns everything. Worlds share nothing; call each from one thread at a time. */
typedef struct emerge_world emerge_world;

/** A handle to something in a world. It is never reused, so a stale one is always caught, unless it
 * comes from another world or from after a save that was restored. It does not fit a float. */
typedef uint64_t emerge_id;

/** The handle of nothing. */
#define EMERGE_NONE 0

/** What a handle names. Later versions may add more. */
enum emerge_kind {
    EMERGE_KIND_NONE = 0,       /**< Nothing, or no handle at all. */
    EMERGE_KIND_BODY = 1,       /**< A body with no mind. */
    EMERGE_KIND_AGENT = 2,      /**< A body with one. */
    EMERGE_KIND_TREE = 3,       /**< A behavior tree or a state tree. */
    EMERGE_KIND_BUILDER = 4,    /**< A tree that is being built. */
    EMERGE_KIND_ACTION = 5,     /**< A declared host action. */
    EMERGE_KIND_TICKET = 6,     /**< One run of such an action. */
    EMERGE_KIND_CONE = 7,       /**< A ray cone. */
    EMERGE_KIND_HEARING = 8,    /**< A hearing sensor. */
    EMERGE_KIND_CALL = 9,       /**< A callback's ::emerge_call. */
    EMERGE_KIND_SIGHT = 10,     /**< A sight sensor. */
    EMERGE_KIND_PROXIMITY = 11, /**< A proximity sensor. */
    EMERGE_KIND_SPOT = 12,      /**< A spot, which may be a cover point. */
    EMERGE_KIND_HIVEMIND = 13,  /**< A hivemind. */
    EMERGE_KIND_LINK = 15,      /**< A link. */
    EMERGE_KIND_DOOR = 16,      /**< A door. */
    EMERGE_KIND_VOLUME = 17     /**< A volume of an area. */
};

/** The senses, as bits. @flags */
enum emerge_sense {
    EMERGE_SENSE_CONE = 1,      /**< The ray cone. */
    EMERGE_SENSE_SIGHT = 2,     /**< Sight. */
    EMERGE_SENSE_HEARING = 4,   /**< Hearing: the sounds that the body makes. */
    EMERGE_SENSE_PROXIMITY = 8, /**< The feel for neighbours that avoidance uses. */
    EMERGE_SENSE_ALL = 15       /**< All of them, those of later versions too. */
};

/** ::EMERGE_OK, or another ::emerge_status_code. */
typedef int32_t emerge_status;

/** The values of ::emerge_status. */
enum emerge_status_code {
    EMERGE_OK = 0,                  /**< The call did its work. */
    EMERGE_ERROR_ARGUMENT = 1,      /**< NULL, NaN, a value out of range or a struct too short. */
    EMERGE_ERROR_STALE_HANDLE = 2,  /**< What the handle named is gone. */
    EMERGE_ERROR_WRONG_KIND = 3,    /**< The handle names another kind of thing. */
    EMERGE_ERROR_OUT_OF_MEMORY = 4, /**< The allocator gave nothing. */
    EMERGE_ERROR_IN_TICK = 5,       /**< A callback tried to change the world under the tick. */
    EMERGE_ERROR_NOT_FOUND = 6,     /**< There is no such name, entry or belief. */
    EMERGE_ERROR_EXISTS = 7,        /**< The name or the place is taken. */
    EMERGE_ERROR_SHORT_BUFFER = 8,  /**< The caller's buffer is too small; see the count. */
    EMERGE_ERROR_WRONG_TYPE = 9,    /**< A value has another type than the one asked for. */
    EMERGE_ERROR_FORMAT = 10,       /**< A tree, a map or a snapshot is malformed. */
    EMERGE_ERROR_FILE = 11,         /**< A file cannot be read or written. */
    EMERGE_ERROR_LIMIT = 12,        /**< A documented limit would be passed. */
    EMERGE_ERROR_UNSUPPORTED = 13   /**< This build, processor or version cannot do that. */
};

/** A position, a direction or a velocity. */
typedef struct emerge_vec3 {
    float x; /**< Along the ground. */
    float y; /**< Along the ground, a quarter turn counter-clockwise from x. */
    float z; /**< Up; 0 in a 2D game. */
} emerge_vec3;

/** No coordinate may be further from the origin than this, in metres. */
#define EMERGE_MAX_COORDINATE 1000000

/** The library's version: major * 10000 + minor * 100 + patch. */
EMERGE_API uint32_t emerge_version(void);

/** The ::emerge_kind of a handle, even of a stale one.
 * @return An @type{emerge_kind}. */
EMERGE_API uint32_t emerge_kind_of(emerge_id id);

/** A status in a few words, such as "stale handle". Never NULL. */
EMERGE_API const char *emerge_status_name(emerge_status status);

#ifdef __cplusplus
}
#endif
#endif
