// A position query says where to look for a place, and how to judge each candidate. An instance is
// a query with its progress. Both are plain data: run.h has what works on them.
#ifndef EMG_TACTICS_PLACES_QUERY_H
#define EMG_TACTICS_PLACES_QUERY_H

#include "base/requests.h"
#include "know/query.h"

#include <emerge/place.h>

#define EMG_BOUNDLESS 1e9F // No measure goes beyond this.

enum {
    EMG_MAX_TESTS = EMERGE_MAX_PLACE_TESTS + 4, // with those that a node adds
    EMG_MAX_CANDIDATES = 1 << 20,
    EMG_MAX_SPACINGS = 64 // within the radius of a grid or of rings
};

// Snapshots hold the numbers of the next four enums.

typedef enum emg_generator {
    EMG_AMONG_GRID,
    EMG_AMONG_RINGS,
    EMG_AMONG_PATH,
    EMG_AMONG_SPOTS,
    EMG_AMONG_COVER,
    EMG_AMONG_BODIES
} emg_generator;

typedef enum emg_test_kind {
    EMG_TEST_DISTANCE,
    EMG_TEST_THREAT_DISTANCE,
    EMG_TEST_ALLY_DISTANCE,
    EMG_TEST_CROWDING,
    EMG_TEST_DIRECTION,
    EMG_TEST_HEIGHT,
    EMG_TEST_AREA,
    EMG_TEST_JITTER,
    EMG_TEST_EXPRESSION,
    EMG_TEST_SEEN,
    EMG_TEST_HIDDEN,
    EMG_TEST_LINE_OF_FIRE,
    EMG_TEST_PATH_COST,
    EMG_TEST_PATH_DANGER,
    // Nodes add the rest by themselves.
    EMG_TEST_LOYALTY,
    EMG_TEST_TAGS,
    EMG_TEST_ROOM,
    EMG_TEST_UNCLAIMED,
    EMG_TEST_TURN,
    EMG_TEST_STALENESS,
    EMG_TEST_COVER_HEIGHT,
    EMG_TEST_FACING,
    EMG_TEST_UNFLANKED,
    EMG_TEST_KINDS
} emg_test_kind;

typedef enum emg_curve {
    EMG_CURVE_LINEAR,
    EMG_CURVE_SQUARE,
    EMG_CURVE_ROOT,
    EMG_CURVE_CAPPED
} emg_curve;

// A test of sight, or of a path's danger, is about one of these.
typedef enum emg_watchers {
    EMG_ONE_WATCHER,
    EMG_ALL_THREATS,
    EMG_FACED_THREATS // those within the arc of the cover, but for the test's own body
} emg_watchers;

// A test measures a candidate, rejects it unless that is from `min` to `max`, and scores it.
typedef struct emg_place_test {
    emerge_id body; // that it is about, or none
    emg_vec3 place;
    emg_vec3 toward;
    float min;
    float max;
    float best;
    float weight;
    float scale;
    float size; // a margin, a range or the number of an area
    uint32_t line;
    uint16_t node; // that evaluates an expression
    uint8_t kind;
    uint8_t curve;
    uint8_t watchers;
    uint8_t stance;
    uint8_t channel;
    bool has_best;
} emg_place_test;

typedef struct emg_place_query {
    emg_query filter; // of bodies; spots go by its tags and its exception
    uint64_t draw;
    emg_vec3 start; // where the agent stood as it asked
    emg_vec3 centre;
    emg_vec3 danger; // from which cover has to shelter
    float radius;
    float min_radius;
    float spacing;
    float rise;
    float longest_path; // in metres, whatever they cost
    float tolerance;    // below the best score, for a random pick
    uint32_t max_tests; // candidates that get rays or a path
    uint8_t generator;
    bool is_random;
    bool claims;
    uint32_t test_count;
    emg_place_test tests[EMG_MAX_TESTS]; // cheapest first
} emg_place_query;

typedef enum emg_query_stage {
    EMG_GENERATING,
    EMG_RATING,
    EMG_TESTING,
    EMG_DRAWING, // The best is known, and one of those near it is being drawn.
    EMG_FINISHED
} emg_query_stage;

// While a candidate is in the running its verdict is "outscored", and its score an upper bound.
typedef struct emg_candidate {
    emerge_place_candidate shown;
    float earned; // by the tests that it has passed
} emg_candidate;

typedef struct emg_query_instance {
    emg_place_query query;
    emg_owner owner;
    uint8_t stage;
    uint32_t cursor;   // the next row to generate, or the next candidate to rate
    uint32_t tested;   // candidates that have got rays or a path
    float least_score; // that may be drawn
    EMG_ARRAY(emg_candidate) candidates;
    // For a watched agent, a row for each candidate, with NaN where a test was not run. Not saved.
    EMG_ARRAY(float) measures;
} emg_query_instance;

// Returns a test that passes everything and scores nothing.
static inline emg_place_test emg_test_of(emg_test_kind kind) {
    return (emg_place_test){
        .kind = (uint8_t)kind, .min = -EMG_BOUNDLESS, .max = EMG_BOUNDLESS, .scale = 1};
}

// Returns what a test adds to the score for a measure.
float emg_test_score(const emg_place_test *test, float measure);
// Returns the most that it could add for a measure from `low` to `high`.
float emg_test_bound(const emg_place_test *test, float low, float high);

static inline bool emg_is_among_spots(const emg_place_query *query) {
    return query->generator == EMG_AMONG_SPOTS || query->generator == EMG_AMONG_COVER;
}

static inline bool emg_is_on_bare_ground(const emg_place_query *query) {
    return query->generator < EMG_AMONG_SPOTS;
}

// Returns the first rule that the sizes of a query break, or NULL.
const char *emg_validate_place_query(const emg_place_query *query);

// Starts again from the query, and keeps the memory.
void emg_instance_restart(emg_query_instance *instance);
void emg_instance_free(emg_query_instance *instance, emg_memory *memory);
void emg_instance_transfer(emg_query_instance *instance, emg_stream *stream);
void emg_instance_shift(emg_query_instance *instance, emg_vec3 origin);

#endif
