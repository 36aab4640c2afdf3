#include "tactics/places/probes.h"

#include "base/stance.h"
#include "tactics/flanking.h"
#include "tactics/line_of_fire.h"
#include "tactics/peek.h"

#define WIDEST_STEP 0.35F // metres between two points of a margin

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

static bool is_clear(emg_place_run *run, uint32_t channel, emg_vec3 from, emg_vec3 to,
                     emerge_id target) {
    run->work += EMG_WORK_OF_A_RAY;
    return emg_is_clear(&run->agent->caster, channel, from, to, target);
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
static bool can_see(emg_place_run *run, const emg_place_test *test, watcher other, emg_vec3 eye) {
    const emg_vec3 head = emg_head_over(run->self, other.position);
    const emg_vec3 left = emg_left_of(emg_unit_or(emg_flat(emg_sub(head, eye)), (emg_vec3){0}));
    const bool has_margin =
        test->size > 0 && !run->is_dry && run->query->generator != EMG_AMONG_COVER;
    const uint32_t steps = has_margin ? 1 + (uint32_t)emg_min(test->size / WIDEST_STEP, 7) : 0;
    bool sees = is_clear(run, test->channel, eye, head, other.body);
    for (uint32_t step = steps; !sees && step > 0; step--) {
        const float aside = test->size * (float)step / (float)steps;
        sees = is_clear(run, test->channel, head, emg_along(eye, left, aside), other.body) ||
               is_clear(run, test->channel, head, emg_along(eye, left, -aside), other.body);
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
        found += can_see(run, test, watchers[i], eye) == sees;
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
    return is_clear(run, EMERGE_CHANNEL_FIRE,
                    emg_muzzle_at(run->agent, candidate->position, test->stance),
                    emg_head_over(run->self, test->place), test->body);
}
