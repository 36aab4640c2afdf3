#include "tactics/places/paths.h"

#include "tactics/places/probes.h"
#include "terrain/doors.h"

emerge_navigation_answer emg_find_path_in(emg_place_run *run, emg_walker *walker, emg_vec3 goal,
                                          emg_vec3 *corners, emerge_id *links) {
    emg_effort effort = {.allowed = UINT64_MAX};
    const emerge_navigation_answer path =
        emg_find_path(walker, run->query->start, goal,
                      (emg_path_request){.finder = &run->agent->chooser->finder,
                                         .effort = &effort,
                                         .memory = run->agent->memory,
                                         .corners = corners,
                                         .links = links,
                                         .capacity = EMERGE_MAX_PATH});
    run->work += EMG_WORK_OF_A_PATH + effort.spent;
    run->is_waiting = run->can_wait && path.outcome == EMERGE_PATH_PENDING;
    run->has_path |= path.outcome != EMERGE_PATH_PENDING;
    return path;
}

// A backend that cannot tell in time gets the benefit of the doubt, as does a path of more corners
// than there is room for.
static float cost_of(const emg_place_run *run, emerge_navigation_answer path, emg_vec3 goal) {
    const float straight = emg_distance(run->query->start, goal);
    const float gap = emg_distance(path.point, goal);
    const float allowed =
        run->self->radius + (run->query->generator == EMG_AMONG_BODIES ? 2 : 0.5F);
    if (path.outcome == EMERGE_PATH_PENDING) {
        return straight;
    }
    if (path.outcome == EMERGE_PATH_PARTIAL && path.count == EMERGE_MAX_PATH) {
        return emg_max(path.cost + gap, straight);
    }
    return path.outcome != EMERGE_PATH_NONE && gap <= allowed &&
                   path.length <= run->query->longest_path
               ? emg_max(path.cost, straight)
               : INFINITY;
}

// This bounds the search, and rules out no way that the query would take.
static float cost_limit(const emg_place_run *run, const emg_walker *walker) {
    const emg_place_query *query = run->query;
    const emg_filter filter = emg_filter_of(walker);
    float limit = query->longest_path * emg_greatest_cost(&filter, query->start);
    for (uint32_t i = 0; i < query->test_count; i++) {
        if (query->tests[i].kind == EMG_TEST_PATH_COST) {
            limit = emg_min(limit, query->tests[i].max / emg_min(emg_least_cost(&filter), 1));
        }
    }
    return emg_max(limit, 0.01F);
}

static const emg_way *find_way(emg_place_run *run, const emerge_place_candidate *candidate) {
    emg_way *way = &run->way;
    if (way->to == candidate) {
        return way;
    }
    emg_walker walker = emg_tactician_walker(run->agent);
    walker.query.max_length = cost_limit(run, &walker);
    const emerge_navigation_answer path =
        emg_find_path_in(run, &walker, candidate->position, way->corners, NULL);
    way->to = candidate;
    way->count = path.count;
    way->cost = cost_of(run, path, candidate->position);
    return way;
}

float emg_measure_path_cost(emg_place_run *run, const emg_place_test *test,
                            emerge_place_candidate *candidate) {
    (void)test;
    return find_way(run, candidate)->cost;
}

// A way is safe while it keeps four fifths of the distance of its nearer end.
static float danger_from(const emg_place_run *run, const emg_way *way, emg_vec3 threat) {
    const emg_vec3 start = run->query->start;
    const float safe =
        0.8F * emg_min(emg_distance(start, threat), emg_distance(way->to->position, threat));
    float nearest = safe;
    for (uint32_t i = 0; i < way->count; i++) {
        nearest =
            emg_min(nearest, emg_distance_to_segment(threat, i > 0 ? way->corners[i - 1] : start,
                                                     way->corners[i]));
    }
    return safe - nearest;
}

float emg_measure_path_danger(emg_place_run *run, const emg_place_test *test,
                              emerge_place_candidate *candidate) {
    const emg_way *way = find_way(run, candidate);
    if (way->cost == INFINITY) {
        return INFINITY;
    }
    if (test->watchers == EMG_ONE_WATCHER) {
        return danger_from(run, way, test->place);
    }
    float worst = 0;
    for (uint32_t i = 0; i < run->threats.count; i++) {
        worst = emg_max(worst, danger_from(run, way, run->threats.beliefs[i]->position));
    }
    run->work += run->threats.count * way->count / 8;
    return worst;
}

bool emg_way_passes_door(emg_place_run *run, const emerge_place_candidate *candidate,
                         const emerge_door_desc *door) {
    const emg_way *way = find_way(run, candidate);
    bool passes = false;
    for (uint32_t i = 0; !passes && i < way->count; i++) {
        passes = emg_walk_through_door(door, i > 0 ? way->corners[i - 1] : run->query->start,
                                       way->corners[i], run->self->radius) >= 0;
    }
    return passes && way->cost < INFINITY;
}
