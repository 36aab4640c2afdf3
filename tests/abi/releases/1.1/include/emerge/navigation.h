/** @file
 * Navigation: where one can walk. The built-in level answers, unless the host's backend does.
 *
 * With neither, the world is an open plain and every move is a straight line.
 */
#ifndef EMERGE_NAVIGATION_H
#define EMERGE_NAVIGATION_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most corners that an agent keeps of a path. It asks for the rest when it gets there. */
#define EMERGE_MAX_PATH 64

/** What a question about walking is for, as bits. @flags */
enum emerge_navigation_flag {
    /** The way of a sound. It is asked once, so ::EMERGE_PATH_PENDING counts as none. A walk
     * with this flag goes from mouth to mouth or from ear to ear, up to `height` above ground. */
    EMERGE_NAVIGATION_SOUND = 1,
    /** The built-in level's path from cell to cell, with no corner cut short. */
    EMERGE_NAVIGATION_UNSMOOTHED = 2,
    /** If the goal cannot be reached, a path to the nearest place that can counts as whole. A
     * backend may ignore this, and give a partial path or none. */
    EMERGE_NAVIGATION_NEAREST = 4
};

/** A question about walking. */
typedef struct emerge_navigation_query {
    uint32_t size;  /**< Set by emerge_navigation_query_init(). */
    uint32_t flags; /**< @type{emerge_navigation_flag} bits. Default 0. */
    /** Who would walk or hear, and whose beliefs about doors apply. Default ::EMERGE_NONE: the true
     * states of doors apply. */
    emerge_id agent;
    emerge_vec3 from; /**< The start. Default: the origin. */
    emerge_vec3 to;   /**< The goal. Default: the origin. */
    float radius;     /**< The walker's, in metres. Default 0.4. */
    float height;     /**< The walker's, in metres. Default 1.8. */
    float reach;      /**< How far from a point to look for ground, in metres. Default 2. */
    /** The limit on the length and the cost of a path, in metres. Default 0: no limit. */
    float max_length;
    uint64_t abilities;   /**< The walker's, for links and doors. Default 0. */
    uint32_t walker_kind; /**< Selects the table of area costs. Default 0. */
    uint32_t reserved;    /**< 0. */
} emerge_navigation_query;

/** How much of the way there is. */
enum emerge_path_outcome {
    EMERGE_PATH_NONE = 0,    /**< None of it. */
    EMERGE_PATH_WHOLE = 1,   /**< All of it, to the goal or to the ground nearest the goal. */
    EMERGE_PATH_PARTIAL = 2, /**< A part. An agent walks it and asks again. */
    EMERGE_PATH_PENDING = 3  /**< Not known yet. The same query comes again in a later tick. */
};

/** The answer to a question about walking. */
typedef struct emerge_navigation_answer {
    uint32_t size;      /**< Set by the library. A backend writes no field past it. */
    uint32_t outcome;   /**< An @type{emerge_path_outcome}. */
    uint32_t count;     /**< The corners of a path, its end included and its start left out. */
    float length;       /**< Metres along the path or the walk. A backend need not set it. */
    emerge_vec3 point;  /**< The ground that was found, or where a walk or a path ends. */
    emerge_vec3 normal; /**< Level, and away from what stopped a walk; zero if that is unknown. */
    /** A path's cost, in metres of plain ground. If a backend leaves it 0, the library works it out
     * from volumes, doors and links. */
    float cost;
    uint32_t link_corner; /**< The number of the corner at which `link` starts, from 0. */
    emerge_id link; /**< The path's first link, or ::EMERGE_NONE. A backend need not set it. */
} emerge_navigation_answer;

/** A corner of a route, which is a path that names the links that it crosses. */
typedef struct emerge_corner {
    /** The link that leads from here to the next corner, or ::EMERGE_NONE if one walks there. */
    emerge_id link;
    emerge_vec3 position; /**< Where it is. */
    uint32_t reserved;    /**< 0. */
} emerge_corner;

/** The host's answer to questions about walking. Each answer starts out as zero.
 *
 * Any status but ::EMERGE_OK, or an answer out of range, is a fault and counts as no way. */
typedef struct emerge_navigation_backend {
    uint64_t size; /**< `sizeof(emerge_navigation_backend)`. */
    void *context; /**< Passed to the callbacks. */
    /** Sets `outcome` and `count`, and writes up to `capacity` corners. A path with more corners
     * than that is partial. */
    emerge_status (*find_path)(void *context, const emerge_navigation_query *query,
                               emerge_vec3 *corners, uint32_t capacity,
                               emerge_navigation_answer *answer);
    /** Sets `point` to the walkable point nearest `to`, within `reach`, and `outcome` to whole; or
     * leaves it none. Here and for paths a point may be up to `height` above its ground, as that of
     * a sound is, so prefer the floor under it to the storey above. */
    emerge_status (*find_ground)(void *context, const emerge_navigation_query *query,
                                 emerge_navigation_answer *answer);
    /** Walks straight from `from` toward `to`, and sets `point` to where that ends. `outcome` is
     * whole if it gets there, and else partial, with a `normal`. To end on another storey than
     * `to` is partial. Without this, the library asks for the ground a step at a time. @nullable */
    emerge_status (*walk)(void *context, const emerge_navigation_query *query,
                          emerge_navigation_answer *answer);
    uint64_t thread_safe; /**< @bool Not 0 if the callbacks may run on several threads at once. */
    /** Replaces `find_path` in a backend that plans over links. Its corners are `corner_size` bytes
     * apart and start out as zero. It may call emerge_get_step_cost() and emerge_get_link_cost().
     * @nullable */
    emerge_status (*find_route)(void *context, emerge_world *world,
                                const emerge_navigation_query *query, emerge_corner *corners,
                                uint32_t corner_size, uint32_t capacity,
                                emerge_navigation_answer *answer);
} emerge_navigation_backend;

/** Lets the host answer in place of the built-in level. NULL gives that back.
 * @param backend @nullable */
EMERGE_API emerge_status emerge_set_navigation_backend(emerge_world *world,
                                                       const emerge_navigation_backend *backend);

/** Makes every agent that the library steers plan again, as editing the built-in level does. */
EMERGE_API emerge_status emerge_navigation_changed(emerge_world *world);

/** Writes the defaults. `size` is `sizeof *query`. */
EMERGE_API emerge_status emerge_navigation_query_init(emerge_navigation_query *query,
                                                      uint32_t size);

/** Finds a path at once, outside the budget. If `corners` cannot hold it all, it is partial.
 *
 * Here and below, `size` is `sizeof *answer`. That there is no way is an answer, not an error.
 * @irregular */
EMERGE_API emerge_status emerge_find_path(emerge_world *world, const emerge_navigation_query *query,
                                          emerge_vec3 *corners, uint32_t capacity,
                                          emerge_navigation_answer *answer, uint32_t size);

/** Does what emerge_find_path() does, with corners that also name their links.
 * @irregular */
EMERGE_API emerge_status emerge_find_route(emerge_world *world,
                                           const emerge_navigation_query *query,
                                           emerge_corner *corners, uint32_t element_size,
                                           uint32_t capacity, emerge_navigation_answer *answer,
                                           uint32_t size);

/** Reads what it costs the query's walker to go straight from `from` to `to`, in metres of plain
 * ground, or ::EMERGE_IMPASSABLE. It is for the search in a backend's `find_route`.
 *
 * Painted cells, volumes, doors and the places that the agent shuns count. Walls do not. */
EMERGE_API emerge_status emerge_get_step_cost(emerge_world *world,
                                              const emerge_navigation_query *query, float *cost);

/** Reads what a link costs the query's walker, in metres and with its length, or
 * ::EMERGE_IMPASSABLE. It is for the search in a backend's `find_route`. */
EMERGE_API emerge_status emerge_get_link_cost(emerge_world *world,
                                              const emerge_navigation_query *query, emerge_id link,
                                              float *cost);

/** Finds the walkable point nearest the query's `to`. */
EMERGE_API emerge_status emerge_find_ground(emerge_world *world,
                                            const emerge_navigation_query *query,
                                            emerge_navigation_answer *answer, uint32_t size);

/** Finds how far one can walk straight from the query's `from` toward its `to`. */
EMERGE_API emerge_status emerge_walk(emerge_world *world, const emerge_navigation_query *query,
                                     emerge_navigation_answer *answer, uint32_t size);

/** Reads the corners that an agent has yet to pass. */
EMERGE_API emerge_status emerge_get_path(emerge_world *world, emerge_id agent, emerge_vec3 *corners,
                                         uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
