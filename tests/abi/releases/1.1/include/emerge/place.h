/** @file
 * Position queries: how a host runs one, and asks why each candidate won or lost.
 *
 * A query is a `FindPlace` node with its tests, in a tree file or made by the builder calls.
 */
#ifndef EMERGE_PLACE_H
#define EMERGE_PLACE_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most tests that one `FindPlace` holds. */
#define EMERGE_MAX_PLACE_TESTS 16

/** How a candidate fared. */
enum emerge_place_verdict {
    EMERGE_PLACE_NONE = 0,      /**< No candidate passed. Only emerge_find_place() gives this. */
    EMERGE_PLACE_CHOSEN = 1,    /**< It won. */
    EMERGE_PLACE_OUTSCORED = 2, /**< Another scored higher, or won a random draw. */
    EMERGE_PLACE_UNTESTED = 3,  /**< Left untested when the cover policy's `max_tests` ran out. */
    EMERGE_PLACE_REJECTED = 4   /**< It failed a test. */
};

/** One candidate of a query. */
typedef struct emerge_place_candidate {
    emerge_id found;      /**< The spot or the body, or ::EMERGE_NONE for bare ground. */
    emerge_id other;      /**< The threat that it was rejected for, or ::EMERGE_NONE. */
    emerge_vec3 position; /**< Where it is. */
    /** The sum of its terms. A test that was not run counts as its best possible score. */
    float score;
    uint32_t verdict; /**< An @type{emerge_place_verdict}. */
    /** How many tests it passed. If it was rejected, this is the number of the term that failed. */
    uint32_t passed;
} emerge_place_candidate;

/** A term: one test's result for one candidate. */
typedef struct emerge_place_term {
    uint32_t test; /**< Its kind, for emerge_place_test_name(). */
    uint32_t line; /**< Its line in the tree file, or 0 for a test that the node adds itself. */
    /** @bool 1 if the test was run while the agent was watched. If not, the rest is 0. */
    uint32_t measured;
    float measure; /**< What it found: metres, radians, a share, or the expression's value. */
    float score;   /**< What that added to the score. */
} emerge_place_term;

/** Runs a query for an agent at once, outside the budget, and gives the winner.
 *
 * `tree` is a behavior tree that holds one `FindPlace`. It reads the agent's beliefs and
 * blackboard, changes neither, and claims nothing. `size` is `sizeof *winner`. */
EMERGE_API emerge_status emerge_find_place(emerge_world *world, emerge_id agent, emerge_id tree,
                                           emerge_place_candidate *winner, uint32_t size);

/** Reads the candidates of a watched agent's last query, which may be a `FindCover` or a
 * `PickSpot`. */
EMERGE_API emerge_status emerge_get_place_candidates(emerge_world *world, emerge_id agent,
                                                     emerge_place_candidate *candidates,
                                                     uint32_t element_size, uint32_t capacity,
                                                     uint32_t *count);

/** Reads the terms of a watched agent's candidate, with the cheapest test first. `candidate` is an
 * index into what emerge_get_place_candidates() gives. */
EMERGE_API emerge_status emerge_get_place_terms(emerge_world *world, emerge_id agent,
                                                uint32_t candidate, emerge_place_term *terms,
                                                uint32_t element_size, uint32_t capacity,
                                                uint32_t *count);

/** The name of a term's `test`, such as "Hidden". Never NULL. */
EMERGE_API const char *emerge_place_test_name(uint32_t test);

#ifdef __cplusplus
}
#endif

#endif
