/** @file
 * The world: its life, its tick, and what it borrows from the host.
 */
#ifndef EMERGE_WORLD_H
#define EMERGE_WORLD_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The host's memory. The library makes one call at a time, but from any of its threads. */
typedef struct emerge_allocator {
    uint64_t size; /**< `sizeof(emerge_allocator)`. */
    void *context; /**< Passed to both callbacks. */
    /** Returns `bytes` aligned as by malloc(), or NULL. */
    void *(*allocate)(void *context, uint64_t bytes);
    /** Takes back a block of `bytes` that `allocate` gave. */
    void (*release)(void *context, void *block, uint64_t bytes);
} emerge_allocator;

/** One piece of a phase's work. */
typedef void (*emerge_job_fn)(void *work, uint32_t index);

/** The host's job system. */
typedef struct emerge_job_system {
    uint64_t size; /**< `sizeof(emerge_job_system)`. */
    void *context; /**< Passed to both callbacks. */
    /** Arranges for `job(work, i)` to run once for each i below `count`, in any order and on any
     * threads. What it returns is passed to `finish`. */
    void *(*enqueue)(void *context, emerge_job_fn job, void *work, uint32_t count);
    /** Returns when all those jobs have run. */
    void (*finish)(void *context, void *batch);
} emerge_job_system;

/** Hears the message of every refused call and every fault, on the thread that met it. An array
 * too short for its records, and asking for a belief that is not held, are too usual to be told.
 * It also hears of what can hardly be meant in a tree file that loads. */
typedef void (*emerge_log_fn)(void *context, const char *message);

/** Which instructions the inner loops use. Every path gives the same bits. */
enum emerge_vector_path {
    EMERGE_VECTOR_BEST = 0,   /**< The widest that this processor has. */
    EMERGE_VECTOR_SCALAR = 1, /**< Plain C. */
    EMERGE_VECTOR_SSE2 = 2,   /**< x86, 4 lanes. */
    EMERGE_VECTOR_AVX2 = 3,   /**< x86, 8 lanes. */
    EMERGE_VECTOR_AVX512 = 4, /**< x86 from Ice Lake and Zen 4 on, 16 lanes. */
    EMERGE_VECTOR_NEON = 5    /**< AArch64, 4 lanes. */
};

/** How to make a world. */
typedef struct emerge_world_desc {
    uint32_t size;        /**< Set by emerge_world_desc_init(). */
    uint32_t threads;     /**< 1 to 64, the ticking one included. Default 1: none is started. */
    uint64_t seed;        /**< Where all random streams come from. Default 0. */
    uint32_t vector_path; /**< An @type{emerge_vector_path}. Default: the best. */
    uint32_t max_events;  /**< Events kept per tick, those of tickets aside. Default 65,536. */
    const emerge_allocator *allocator; /**< Default NULL: malloc() and free(). */
    /** Runs the parallel phases in place of the built-in pool; set `threads` to its number of
     * workers. Default NULL. */
    const emerge_job_system *jobs;
    emerge_log_fn log; /**< Also hears why emerge_world_create() failed. Default NULL. @optional */
    void *log_context; /**< Passed to `log`. */
    /** The most bytes that one emerge_restore() may allocate. Default 0: a limit that grows with
     * the snapshot's size, and is far above what a real game's save needs. */
    uint64_t max_restore_bytes;
} emerge_world_desc;

/** Counts of what a world holds, and of what its last tick did. */
typedef struct emerge_stats {
    uint64_t ticks;          /**< Ticks since the world began. */
    double time;             /**< The sum of their `dt`, in seconds. */
    uint64_t bytes;          /**< Memory held now. */
    uint64_t allocations;    /**< Blocks asked of the allocator so far. */
    uint32_t bodies;         /**< Bodies, agents included. */
    uint32_t agents;         /**< Agents. */
    uint32_t vector_path;    /**< The @type{emerge_vector_path} in use. */
    uint32_t threads;        /**< Threads that share a parallel phase. */
    uint32_t events;         /**< Events of the last tick. */
    uint32_t events_dropped; /**< Events of the last tick that did not fit. */
    uint32_t faults;         /**< Faults of the last tick, dropped ones included. */
    uint32_t rays;           /**< Rays cast in the last tick; a rasterised cone casts none. */
    uint32_t sight_rays;     /**< Those of them that sight cast. */
    uint32_t path_nodes;     /**< Work on agents' paths in the last tick; see ::emerge_budget. */
    float sight_delay;       /**< The longest that any agent has now waited to look, in seconds. */
    float path_delay;     /**< The longest that any agent has now waited for a path, in seconds. */
    uint32_t cover_tests; /**< Candidates for cover that got rays or a path in the last tick. */
    float cover_delay;    /**< The longest that any agent has now waited for cover, in seconds. */
    uint32_t sound_nodes; /**< Work on sounds' paths round corners in the last tick. */
    float sound_delay; /**< The longest that any sound has now waited for its path, in seconds. */
    /** Agents that the last tick visited. It leaves out those that are suspended or dormant. */
    uint32_t agents_visited;
    /** Trees that the last tick ran from the top. The others slept, or ran one node. */
    uint32_t trees_awake;
} emerge_stats;

/** The number of agents above which the limits of ::emerge_budget grow in proportion. */
#define EMERGE_BUDGET_AGENTS 500

/** How much work a tick may do. Agents take turns at what does not fit, so none starves.
 *
 * Above ::EMERGE_BUDGET_AGENTS agents, every limit except `sight_rays` grows in proportion to
 * their number, so that waits do not get longer. */
typedef struct emerge_budget {
    uint32_t size; /**< Set by emerge_budget_init(). */
    /** The rays of sight: at least 4, or 0 for no limit. Every 32 bodies that a scan considers
     * count as one. With a limit, sight runs on the ticking thread. Default 0. */
    uint32_t sight_rays;
    /** The cells that searches of the built-in level look along a row or column from; 0 for no
     * limit. A tick finishes the step that it is in, and a longer search goes on in the next.
     * Besides, each path counts 64, a backend's too. Default 50,000. */
    uint32_t path_nodes;
    /** The candidates for cover that get rays and a path; 0 for no limit. A choice counts one more,
     * and so do each 1,024 `path_nodes` of its paths. One that has begun is finished. Default 64.
     */
    uint32_t cover_tests;
    /** The work on sounds' paths round corners, counted as `path_nodes` is; 0 for no limit. A
     * search that has begun is finished. A sound that has waited for half a second is heard only
     * through the wall. Default 50,000. */
    uint32_t sound_nodes;
    /** The rays that hiveminds cast to rule out places in their searches; 0 for no limit. The
     * searches share them evenly. A place that has been begun is finished. Default 1,000. */
    uint32_t search_rays;
} emerge_budget;

/** The longest `dt` of one tick, in seconds. */
#define EMERGE_MAX_DT 60

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_world_desc_init(emerge_world_desc *desc, uint32_t size);

/** Makes an empty world on an open plain. `desc` may be NULL for the defaults.
 * @param desc @optional */
EMERGE_API emerge_status emerge_world_create(const emerge_world_desc *desc, emerge_world **world);

/** Frees a world and all that it holds, calling no leaf. NULL is allowed.
 * @param world @nullable */
EMERGE_API emerge_status emerge_world_destroy(emerge_world *world);

/** Why the last refused call on this world was refused. Never NULL; valid until the next refusal.
 *
 * A call that takes no world, such as an `_init`, leaves no text: see emerge_status_name(). */
EMERGE_API const char *emerge_last_error(const emerge_world *world);

/** Lets `dt` seconds pass: agents sense, decide and steer.
 *
 * A tick either refuses before it changes anything, or completes and reports its faults as
 * events. `dt` is from 0 to ::EMERGE_MAX_DT, and is rounded to whole microseconds.
 * What is rounded off is carried to the next tick. */
EMERGE_API emerge_status emerge_tick(emerge_world *world, float dt);

/** Restarts every random stream, as in a world that was made with this `seed`. That includes the
 * streams of agents that were given seeds of their own. Call it after a restore to make the game
 * play out differently. */
EMERGE_API emerge_status emerge_set_seed(emerge_world *world, uint64_t seed);

/** Writes the defaults. `size` is `sizeof *budget`. */
EMERGE_API emerge_status emerge_budget_init(emerge_budget *budget, uint32_t size);

/** Changes the budget, which snapshots hold. NULL gives the defaults.
 * @param budget @nullable */
EMERGE_API emerge_status emerge_set_budget(emerge_world *world, const emerge_budget *budget);

/** Reads the budget. `size` is `sizeof *budget`. */
EMERGE_API emerge_status emerge_get_budget(emerge_world *world, emerge_budget *budget,
                                           uint32_t size);

/** Reads the counts. `size` is `sizeof *stats`. */
EMERGE_API emerge_status emerge_get_stats(emerge_world *world, emerge_stats *stats, uint32_t size);

/** Moves the origin to `origin`, which is subtracted from every position that the world stores:
 * bodies, spots, beliefs, blackboard positions, paths and the built-in level. A position written in
 * a tree moves too, whenever the tree is loaded: it is in the frame from before the first shift. */
EMERGE_API emerge_status emerge_shift_origin(emerge_world *world, const emerge_vec3 *origin);

#ifdef __cplusplus
}
#endif
#endif
