#include "tactics/places/tests.h"

#include "base/assert.h"
#include "tactics/places/allies.h"

#define FAR 100.0F     // metres, which stand for the distance to nobody
#define SAME_SIDE 0.7F // the cosine within which two places lie the same way from a third

static float distance(emg_place_run *run, const emg_place_test *test,
                      emerge_place_candidate *candidate) {
    (void)run;
    return emg_distance(candidate->position, test->place);
}

static float threat_distance(emg_place_run *run, const emg_place_test *test,
                             emerge_place_candidate *candidate) {
    float least = run->threats.count > 0 ? EMG_BOUNDLESS : FAR;
    (void)test;
    for (uint32_t i = 0; i < run->threats.count; i++) {
        least =
            emg_min(least, emg_distance(candidate->position, run->threats.beliefs[i]->position));
    }
    run->work += run->threats.count / 8;
    return least;
}

static float ally_distance(emg_place_run *run, const emg_place_test *test,
                           emerge_place_candidate *candidate) {
    const emg_allies *allies = emg_list_allies(run, test);
    float least = FAR;
    for (uint32_t i = 0; i < allies->count; i++) {
        least = emg_min(least, emg_distance(candidate->position, allies->places[i]));
    }
    run->work += allies->count / 8;
    return least;
}

static emg_vec3 side_of(emg_vec3 position, emg_vec3 centre) {
    return emg_unit_or(emg_flat(emg_sub(position, centre)), (emg_vec3){0, 0, 0});
}

static float crowding(emg_place_run *run, const emg_place_test *test,
                      emerge_place_candidate *candidate) {
    const emg_allies *posts = emg_list_posts(run, test);
    const emg_vec3 side = side_of(candidate->position, test->place);
    float sum = 0;
    for (uint32_t i = 0; i < posts->count; i++) {
        sum += emg_max(emg_dot(side, side_of(posts->places[i], test->place)) - SAME_SIDE, 0) /
               (1 - SAME_SIDE);
    }
    return sum;
}

static float direction(emg_place_run *run, const emg_place_test *test,
                       emerge_place_candidate *candidate) {
    const emg_vec3 side = side_of(candidate->position, test->place);
    const emg_vec3 toward = side_of(test->toward, test->place);
    (void)run;
    return (float)emg_atan2((double)fabsf(emg_cross_z(toward, side)),
                            (double)emg_dot(toward, side));
}

static float height(emg_place_run *run, const emg_place_test *test,
                    emerge_place_candidate *candidate) {
    (void)run;
    return candidate->position.z - test->place.z;
}

static float area(emg_place_run *run, const emg_place_test *test,
                  emerge_place_candidate *candidate) {
    const emg_walker walker = emg_tactician_walker(run->agent);
    const emg_filter filter = emg_filter_of(&walker);
    return emg_is_in_area(&filter, candidate->position, (uint32_t)test->size);
}

static float jitter(emg_place_run *run, const emg_place_test *test,
                    emerge_place_candidate *candidate) {
    const emg_vec3 offset = emg_sub(candidate->position, run->query->centre);
    emg_stream place = {.mode = EMG_HASHING, .hash = run->query->draw};
    emg_stream_vec3(&place, &(emg_vec3){offset.x, offset.y, offset.z});
    emg_random random = candidate->found
                            ? emg_hash_add(run->query->draw, emg_id_index(candidate->found))
                            : place.hash;
    (void)test;
    return emg_random_unit(&random);
}

static float judged(emg_place_run *run, const emg_place_test *test,
                    emerge_place_candidate *candidate) {
    const emg_judge *judge = &run->agent->judge;
    run->work += EMG_WORK_OF_AN_EXPRESSION;
    return judge->measure ? judge->measure(judge->context, run->agent, test, candidate) : INFINITY;
}

static float loyalty(emg_place_run *run, const emg_place_test *test,
                     emerge_place_candidate *candidate) {
    (void)run;
    return candidate->found ? candidate->found == test->body
                            : emg_distance(candidate->position, test->place) < 0.01F;
}

static float tags(emg_place_run *run, const emg_place_test *test,
                  emerge_place_candidate *candidate) {
    const emg_query *filter = &run->query->filter;
    const emg_spot *spot = emg_spots_find(run->agent->spots, candidate->found);
    (void)test;
    return spot && candidate->found != filter->except &&
           (run->query->generator == EMG_AMONG_COVER
                ? emg_tags_fit(spot->tags, filter->tags, filter->without)
                : emg_spot_fits(spot, filter));
}

static float room(emg_place_run *run, const emg_place_test *test,
                  emerge_place_candidate *candidate) {
    (void)test;
    return emg_reservations_has_room(run->agent->reservations, emg_claimant_in(run),
                                     candidate->found);
}

static float unclaimed(emg_place_run *run, const emg_place_test *test,
                       emerge_place_candidate *candidate) {
    (void)test;
    return !emg_is_claimed(run, candidate->position);
}

// This counts the spots that come between the test's and the candidate, going round.
static float turn(emg_place_run *run, const emg_place_test *test,
                  emerge_place_candidate *candidate) {
    const uint32_t count = run->agent->spots->pool.ids.count;
    const uint32_t ahead = emg_id_index(candidate->found) + count - emg_id_index(test->body) - 1;
    return count > 0 ? (float)(ahead % count) : 0;
}

static float cover_height(emg_place_run *run, const emg_place_test *test,
                          emerge_place_candidate *candidate) {
    const emg_spot *cover = emg_cover_of(run, candidate);
    (void)test;
    return cover && emg_cover_stance(cover, run->self->height) <= EMERGE_STANCE_PRONE;
}

static float facing(emg_place_run *run, const emg_place_test *test,
                    emerge_place_candidate *candidate) {
    const emg_spot *cover = emg_cover_of(run, candidate);
    const bool faces = cover && !emg_is_outside_arc(emg_arc_of(run, candidate), cover, test->place);
    candidate->other = faces ? EMERGE_NONE : test->body;
    return faces;
}

const emg_test_type emg_test_types[EMG_TEST_KINDS] = {
    [EMG_TEST_DISTANCE] = {"Distance", distance, EMG_ARITHMETIC, false},
    [EMG_TEST_THREAT_DISTANCE] = {"ThreatDistance", threat_distance, EMG_ARITHMETIC, false},
    [EMG_TEST_ALLY_DISTANCE] = {"AllyDistance", ally_distance, EMG_ARITHMETIC, false},
    [EMG_TEST_CROWDING] = {"Crowding", crowding, EMG_ARITHMETIC, false},
    [EMG_TEST_DIRECTION] = {"Direction", direction, EMG_ARITHMETIC, false},
    [EMG_TEST_HEIGHT] = {"Height", height, EMG_ARITHMETIC, false},
    [EMG_TEST_AREA] = {"InArea", area, EMG_ARITHMETIC, false},
    [EMG_TEST_JITTER] = {"Jitter", jitter, EMG_ARITHMETIC, false},
    [EMG_TEST_EXPRESSION] = {"Test", judged, EMG_DEFERRED, false},
    [EMG_TEST_SEEN] = {"Seen", emg_measure_seen, EMG_RAYS, true},
    [EMG_TEST_HIDDEN] = {"Hidden", emg_measure_hidden, EMG_RAYS, true},
    [EMG_TEST_LINE_OF_FIRE] = {"LineOfFire", emg_measure_line_of_fire, EMG_RAYS, true},
    [EMG_TEST_PATH_COST] = {"PathCost", emg_measure_path_cost, EMG_PATH, false},
    [EMG_TEST_PATH_DANGER] = {"PathDanger", emg_measure_path_danger, EMG_PATH, false},
    [EMG_TEST_LOYALTY] = {"Loyalty", loyalty, EMG_ARITHMETIC, false},
    [EMG_TEST_TAGS] = {"Tags", tags, EMG_ARITHMETIC, false},
    [EMG_TEST_ROOM] = {"Room", room, EMG_ARITHMETIC, false},
    [EMG_TEST_UNCLAIMED] = {"Unclaimed", unclaimed, EMG_DEFERRED, false},
    [EMG_TEST_TURN] = {"Turn", turn, EMG_ARITHMETIC, false},
    [EMG_TEST_STALENESS] = {"Staleness", judged, EMG_ARITHMETIC, false},
    [EMG_TEST_COVER_HEIGHT] = {"CoverHeight", cover_height, EMG_ARITHMETIC, false},
    [EMG_TEST_FACING] = {"Facing", facing, EMG_ARITHMETIC, false},
    [EMG_TEST_UNFLANKED] = {"Unflanked", emg_measure_unflanked, EMG_DEFERRED, true},
};

void emg_add_test(emg_place_query *query, emg_place_test test) {
    EMG_ASSERT(query->test_count < EMG_MAX_TESTS);
    uint32_t at = query->test_count++;
    for (; at > 0 && emg_expense_of(&query->tests[at - 1]) > emg_expense_of(&test); at--) {
        query->tests[at] = query->tests[at - 1];
    }
    query->tests[at] = test;
}
