#include "tactics/places/probes.h"

#include "base/stance.h"
#include "tactics/flanking.h"
#include "tactics/line_of_fire.h"
#include "tactics/peek.h"
#include "tactics/places/paths.h"
#include "tactics/places/tests.h"
#include "terrain/doors.h"

#define WIDEST_STEP 0.35F // metres between two points of a margin
#define DOOR_DEPTH 0.02F  // metres to each side of a ray's hit, within which a door has stopped it

enum {
    MOST_DOORS = 8 // that one line is followed through
};

typedef struct watcher {
    emerge_id body;
    emg_vec3 position;
} watcher;

static float shelter_of(const emg_place_run *run, const emg_spot *cover) {
    return emg_cover_shelter(cover, 0, run->query->danger, run->self->radius);
}

// In cover the agent would take the stance and the place along it that hide it.
static emg_vec3 eye_at(const emg_place_run *run, const emg_place_test *test,
                       const emerge_place_candidate *candidate) {
    const emg_spot *cover = emg_cover_of(run, candidate);
    return cover ? emg_eye(emg_cover_point(cover, shelter_of(run, cover)), run->self->height,
                           emg_cover_stance(cover, run->self->height))
                 : emg_eye(candidate->position, run->self->height, test->stance);
}

typedef struct obstacle {
    emg_place_run *run;
    const emerge_place_candidate *candidate;
    emg_vec3 front;
    emg_vec3 back;
    bool will_open;
} obstacle;

static void note_if_opened(void *context, const emg_feature *feature) {
    obstacle *hit = context;
    hit->will_open |= emg_door_stops_line(&feature->door, hit->front, hit->back) >= 0 &&
                      emg_way_passes_door(hit->run, hit->candidate, &feature->door);
}

// A query with no test of the path does not send the agent to its answer.
static bool may_open_doors(const emg_place_run *run) {
    const emg_place_query *query = run->query;
    return run->agent->caster.terrain->features->closed_digest && !run->is_dry &&
           emg_expense_of(&query->tests[query->test_count - 1]) == EMG_PATH;
}

// A door that the agent has to open to get to the candidate will not stop the line any more.
static bool is_clear(emg_place_run *run, const emerge_place_candidate *candidate, uint32_t channel,
                     emg_vec3 from, emg_vec3 to, emerge_id target) {
    const emg_caster *caster = &run->agent->caster;
    for (uint32_t doors = 0; doors <= MOST_DOORS; doors++) {
        const emerge_ray ray = emg_ray_between(from, to);
        const float reach = emg_reach_of(caster, channel, ray, target);
        run->work += EMG_WORK_OF_A_RAY;
        if (reach >= ray.length || !may_open_doors(run)) {
            return reach >= ray.length;
        }
        obstacle hit = {run, candidate, emg_along(from, ray.direction, reach - DOOR_DEPTH),
                        emg_along(from, ray.direction, reach + DOOR_DEPTH), false};
        emg_visit_doors_along(caster->terrain->features, hit.front, hit.back, 0, note_if_opened,
                              &hit);
        if (!hit.will_open || reach + DOOR_DEPTH >= ray.length) {
            return hit.will_open;
        }
        from = hit.back;
    }
    return false;
}

static uint32_t list_watchers(const emg_place_run *run, const emg_place_test *test,
                              const emerge_place_candidate *candidate, watcher *watchers) {
    if (test->watchers == EMG_ONE_WATCHER) {
        watchers[0] = (watcher){test->body, test->place};
        return 1;
    }
    const emg_spot *cover =
        test->watchers == EMG_FACED_THREATS ? emg_cover_of(run, candidate) : NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < run->threats.count; i++) {
        const emg_belief *threat = run->threats.beliefs[i];
        watchers[count] = (watcher){threat->body, threat->position};
        count +=
            threat->body != test->body && threat->body != candidate->found &&
            !(cover && emg_is_outside_arc(emg_arc_of(run, candidate), cover, threat->position));
    }
    return count;
}

// Points to each side, from the outermost in, find a gap between two walls. They may be inside one,
// so their rays start at the watcher. Cover is taken exactly, and needs no margin.
static bool can_see(emg_place_run *run, const emg_place_test *test,
                    const emerge_place_candidate *candidate, watcher other, emg_vec3 eye) {
    const emg_vec3 head = emg_head_over(run->self, other.position);
    const emg_vec3 left = emg_left_of(emg_unit_or(emg_flat(emg_sub(head, eye)), (emg_vec3){0}));
    const bool has_margin =
        test->size > 0 && !run->is_dry && run->query->generator != EMG_AMONG_COVER;
    const uint32_t steps = has_margin ? 1 + (uint32_t)emg_min(test->size / WIDEST_STEP, 7) : 0;
    bool sees = is_clear(run, candidate, test->channel, eye, head, other.body);
    for (uint32_t step = steps; !sees && step > 0; step--) {
        const float aside = test->size * (float)step / (float)steps;
        sees =
            is_clear(run, candidate, test->channel, head, emg_along(eye, left, aside),
                     other.body) ||
            is_clear(run, candidate, test->channel, head, emg_along(eye, left, -aside), other.body);
    }
    return sees;
}

// Returns the share of the watchers for whom `can_see` gives `sees`. It stops at the one who
// settles that the test fails, and names him.
static float share_who(emg_place_run *run, const emg_place_test *test,
                       emerge_place_candidate *candidate, bool sees) {
    watcher watchers[EMERGE_MAX_BELIEFS + 1];
    const uint32_t count = list_watchers(run, test, candidate, watchers);
    const emg_vec3 eye = eye_at(run, test, candidate);
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        found += can_see(run, test, candidate, watchers[i], eye) == sees;
        if (run->is_waiting) {
            return 0;
        }
        const float least = (float)found / (float)count;
        const float most = (float)(found + count - 1 - i) / (float)count;
        if (most < test->min || least > test->max) {
            candidate->other = watchers[i].body;
            return most < test->min ? most : least;
        }
    }
    return count > 0 ? (float)found / (float)count : (float)!sees;
}

float emg_measure_seen(emg_place_run *run, const emg_place_test *test,
                       emerge_place_candidate *candidate) {
    return share_who(run, test, candidate, true);
}

float emg_measure_hidden(emg_place_run *run, const emg_place_test *test,
                         emerge_place_candidate *candidate) {
    return share_who(run, test, candidate, false);
}

float emg_measure_unflanked(emg_place_run *run, const emg_place_test *test,
                            emerge_place_candidate *candidate) {
    const emg_spot *cover = emg_cover_of(run, candidate);
    const uint32_t rays = run->agent->caster.lane->rays;
    const emg_belief *flanker =
        cover ? emg_find_flanker(run->agent, &run->threats, emg_arc_of(run, candidate), cover,
                                 emg_cover_point(cover, shelter_of(run, cover)),
                                 emg_cover_stance(cover, run->self->height))
              : NULL;
    (void)test;
    run->work += (uint64_t)(run->agent->caster.lane->rays - rays) * EMG_WORK_OF_A_RAY;
    candidate->other = flanker ? flanker->body : EMERGE_NONE;
    return flanker ? 0.0F : 1.0F;
}

float emg_measure_line_of_fire(emg_place_run *run, const emg_place_test *test,
                               emerge_place_candidate *candidate) {
    const emg_spot *cover = emg_cover_of(run, candidate);
    if (cover) {
        run->work += 2 * (uint64_t)EMG_WORK_OF_A_RAY;
        return emg_find_peek(run->agent, cover, shelter_of(run, cover), test->place,
                             &(emg_vec3){0});
    }
    return is_clear(run, candidate, EMERGE_CHANNEL_FIRE,
                    emg_muzzle_at(run->agent, candidate->position, test->stance),
                    emg_head_over(run->self, test->place), test->body);
}
