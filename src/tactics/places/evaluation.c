#include "tactics/places/evaluation.h"

#include "tactics/places/generators.h"
#include "tactics/places/tests.h"

#define FLANK_MARGIN 0.26F // radians, so that a step of the target does not undo a choice

enum {
    INDEX_BITS = 20,
    FARTHEST = 4095 // quarters of a metre, by which ties are broken
};

void emg_chooser_free(emg_chooser *chooser, emg_memory *memory) {
    emg_instance_free(&chooser->instance, memory);
    emg_free(memory, chooser->contenders.items);
    emg_pathfinder_free(&chooser->finder, memory);
}

void emg_open_run(emg_place_run *run, const emg_tactician *agent, const emg_place_query *query) {
    run->agent = agent;
    run->self = &agent->knowledge->self;
    run->query = query;
    run->work = run->tests = run->threats.count = 0;
    run->is_out_of_memory = run->has_fault = run->is_dry = false;
    run->allies[0].test = run->allies[1].test = NULL;
    run->can_wait = run->is_waiting = run->has_path = false;
    run->way.to = NULL;
    run->most_tests = UINT32_MAX;
    if (agent->tactics) {
        const emerge_cover_policy *policy = &agent->tactics->policy;
        emg_list_threats(agent->knowledge, agent->teams, policy, agent->now, &run->threats);
        run->arcs[0] = emg_cover_arc_of(policy, FLANK_MARGIN);
        run->arcs[1] = emg_cover_arc_of(policy, 0);
    }
}

// One candidate.

static emg_candidate candidate_at(emg_vec3 position, emerge_id found) {
    return (emg_candidate){{found, EMERGE_NONE, position, 0, EMERGE_PLACE_OUTSCORED, 0}, 0};
}

static void reject(emerge_place_candidate *candidate) {
    candidate->verdict = EMERGE_PLACE_REJECTED;
    candidate->score = 0;
}

// No way is cheaper than the straight line. Any other dear measure starts from 0.
static float best_term(const emg_place_run *run, const emg_place_test *test, emg_vec3 position) {
    const float straight = emg_distance(run->query->start, position);
    const float low = test->kind == EMG_TEST_PATH_COST ? straight : 0;
    const bool has_one_target =
        test->kind == EMG_TEST_PATH_DANGER && test->watchers == EMG_ONE_WATCHER;
    const float high = emg_expense_of(test) != EMG_PATH ? 1
                       : has_one_target                 ? emg_distance(position, test->place)
                                                        : EMG_BOUNDLESS;
    const float least = emg_max(low, test->min);
    return emg_test_bound(test, least, emg_max(emg_min(high, test->max), least));
}

static void bound(const emg_place_run *run, emg_candidate *candidate) {
    emerge_place_candidate *shown = &candidate->shown;
    shown->score = candidate->earned;
    for (uint32_t i = shown->passed; i < run->query->test_count; i++) {
        const emg_place_test *test = &run->query->tests[i];
        shown->score += test->weight != 0 ? best_term(run, test, shown->position) : 0;
    }
}

// Runs the candidate's next test, and notes the measure in a row that may be NULL.
static bool passes(emg_place_run *run, emg_candidate *candidate, float *measures) {
    const emg_place_test *test = &run->query->tests[candidate->shown.passed];
    const float measure = emg_test_types[test->kind].measure(run, test, &candidate->shown);
    if (run->is_waiting) {
        return false;
    }
    if (measures) {
        measures[candidate->shown.passed] = measure;
    }
    if (!(measure >= test->min && measure <= test->max)) {
        run->has_fault |= isnan(measure) != 0;
        reject(&candidate->shown);
        return false;
    }
    candidate->earned += test->weight != 0 ? emg_test_score(test, measure) : 0;
    candidate->shown.passed++;
    return true;
}

// Returns one past the dearest expense if no test is left.
static emg_expense next_expense(const emg_place_run *run, const emg_candidate *candidate) {
    const uint32_t next = candidate->shown.passed;
    return next < run->query->test_count ? emg_expense_of(&run->query->tests[next]) : EMG_PATH + 1;
}

static void rate(emg_place_run *run, emg_candidate *candidate, float *measures) {
    run->work += 2;
    while (next_expense(run, candidate) < EMG_DEFERRED) {
        if (!passes(run, candidate, measures)) {
            return;
        }
    }
    bound(run, candidate);
}

// The tests of a path share it, so they run together.
static void test_further(emg_place_run *run, emg_candidate *candidate, float *measures) {
    const bool takes_path = next_expense(run, candidate) == EMG_PATH;
    do {
        if (!passes(run, candidate, measures)) {
            return;
        }
    } while (takes_path && next_expense(run, candidate) == EMG_PATH);
    bound(run, candidate);
}

// The stages.

typedef struct evaluation {
    emg_place_run *run;
    emg_query_instance *instance;
    uint64_t work; // at which to pause
} evaluation;

static bool may_go_on(const evaluation *at) {
    return at->run->work < at->work && at->run->tests <= at->run->most_tests &&
           !at->run->is_waiting && !at->run->is_out_of_memory && !at->run->has_fault;
}

static float *measures_of(const emg_query_instance *instance, uint32_t index) {
    return instance->measures.count > 0
               ? &instance->measures.items[(size_t)index * instance->query.test_count]
               : NULL;
}

static void enlist(void *context, emg_vec3 position, emerge_id found) {
    const evaluation *at = context;
    emg_query_instance *instance = at->instance;
    emg_candidate *added = instance->candidates.count < EMG_MAX_CANDIDATES
                               ? EMG_PUSH(at->run->agent->memory, &instance->candidates)
                               : NULL;
    at->run->is_out_of_memory |= !added;
    if (added) {
        *added = candidate_at(position, found);
    }
}

// The last answer competes again, unless the centre has left it behind.
static void enlist_last_answer(evaluation *at) {
    const emg_place_query *query = at->run->query;
    for (uint32_t i = 0; emg_is_on_bare_ground(query) && i < query->test_count; i++) {
        const emg_place_test *test = &query->tests[i];
        const float distance = emg_flat_distance(test->place, query->centre);
        if (test->kind == EMG_TEST_LOYALTY && distance >= query->min_radius - query->spacing &&
            distance <= query->radius + query->spacing) {
            enlist(at, test->place, EMERGE_NONE);
        }
    }
}

static void generate(evaluation *at) {
    emg_query_instance *instance = at->instance;
    const uint32_t listed = instance->candidates.count;
    if (instance->cursor == 0) {
        enlist_last_answer(at);
    }
    const bool has_more = emg_generate_row(at->run, instance->cursor, (emg_sink){enlist, at});
    if (at->run->is_waiting) {
        instance->candidates.count = listed;
    } else if (has_more) {
        instance->cursor++;
    } else {
        instance->stage = EMG_RATING;
        instance->cursor = 0;
    }
}

// Reasons are no part of the answer, so a lack of memory for them is no fault.
static void open_measures(const evaluation *at) {
    emg_query_instance *instance = at->instance;
    const uint32_t count = instance->candidates.count * instance->query.test_count;
    if (at->run->agent->is_watched && instance->measures.count == 0 &&
        EMG_RESERVE(at->run->agent->memory, &instance->measures, count)) {
        for (; instance->measures.count < count; instance->measures.count++) {
            instance->measures.items[instance->measures.count] = NAN;
        }
    }
}

static void rate_all(const evaluation *at) {
    emg_query_instance *instance = at->instance;
    open_measures(at);
    for (; instance->cursor < instance->candidates.count && may_go_on(at); instance->cursor++) {
        rate(at->run, &instance->candidates.items[instance->cursor],
             measures_of(instance, instance->cursor));
    }
    instance->stage = instance->cursor < instance->candidates.count ? EMG_RATING : EMG_TESTING;
}

// The highest score comes first, and then the nearest. In a draw the order is random.
static emg_rank rank_of(const emg_query_instance *instance, uint32_t index) {
    const emerge_place_candidate *candidate = &instance->candidates.items[index].shown;
    if (instance->stage == EMG_DRAWING) {
        return emg_hash_add(instance->query.draw, index) << INDEX_BITS | index;
    }
    const float score = candidate->score + 0.0F; // This turns -0 into 0.
    uint32_t bits;
    memcpy(&bits, &score, sizeof bits);
    const uint64_t falling = score < 0 ? bits : 0x7fffffff - bits;
    const float quarters = 4 * emg_distance(candidate->position, instance->query.start);
    return falling << 32 | (uint64_t)emg_min(quarters, FARTHEST) << INDEX_BITS | index;
}

static uint32_t take_index(emg_ranks *contenders) {
    return (uint32_t)(emg_ranks_take(contenders) & (EMG_MAX_CANDIDATES - 1));
}

static bool is_contender(const emg_query_instance *instance, uint32_t index) {
    const emerge_place_candidate *candidate = &instance->candidates.items[index].shown;
    return candidate->verdict == EMERGE_PLACE_OUTSCORED &&
           candidate->score >= instance->least_score;
}

static emg_ranks *list_contenders(emg_place_run *run, const emg_query_instance *instance) {
    emg_ranks *contenders = &run->agent->chooser->contenders;
    run->is_out_of_memory |=
        !EMG_RESERVE(run->agent->memory, contenders, instance->candidates.count);
    contenders->count = 0;
    for (uint32_t i = 0; !run->is_out_of_memory && i < instance->candidates.count; i++) {
        if (is_contender(instance, i)) {
            contenders->items[contenders->count++] = rank_of(instance, i);
        }
    }
    emg_ranks_order(contenders);
    return contenders;
}

// An instance may take several ticks, in which an ally can claim what was free.
static bool is_still_free(emg_place_run *run, emerge_place_candidate *candidate, float *measures) {
    for (uint32_t i = 0; i < run->query->test_count; i++) {
        const emg_place_test *test = &run->query->tests[i];
        if ((test->kind == EMG_TEST_ROOM || test->kind == EMG_TEST_UNCLAIMED) &&
            emg_test_types[test->kind].measure(run, test, candidate) == 0) {
            candidate->passed = i;
            reject(candidate);
            if (measures) {
                measures[i] = 0;
            }
            return false;
        }
    }
    return true;
}

// Returns false if the candidate would be one too many to get rays or a path.
static bool admit(const evaluation *at, const emg_candidate *candidate) {
    const uint32_t next = candidate->shown.passed;
    const bool is_first =
        next_expense(at->run, candidate) >= EMG_RAYS &&
        (next == 0 || emg_expense_of(&at->run->query->tests[next - 1]) < EMG_RAYS);
    if (is_first && at->instance->tested == at->run->query->max_tests) {
        return false;
    }
    at->instance->tested += is_first;
    at->run->tests += is_first;
    return true;
}

static void crown(emg_query_instance *instance, uint32_t index) {
    emerge_place_candidate *best = &instance->candidates.items[index].shown;
    if (instance->stage == EMG_TESTING && instance->query.is_random) {
        instance->least_score = best->score - instance->query.tolerance;
        instance->stage = EMG_DRAWING;
    } else {
        best->verdict = EMERGE_PLACE_CHOSEN;
        instance->cursor = index;
        instance->stage = EMG_FINISHED;
    }
}

static void test_the_best(const evaluation *at) {
    emg_query_instance *instance = at->instance;
    emg_ranks *contenders = list_contenders(at->run, instance);
    open_measures(at);
    while (contenders->count > 0 && may_go_on(at)) {
        const uint32_t index = take_index(contenders);
        emg_candidate *candidate = &instance->candidates.items[index];
        float *measures = measures_of(instance, index);
        if (candidate->shown.passed == instance->query.test_count) {
            if (is_still_free(at->run, &candidate->shown, measures)) {
                crown(instance, index);
                return;
            }
        } else if (admit(at, candidate)) {
            test_further(at->run, candidate, measures);
        } else {
            candidate->shown.verdict = EMERGE_PLACE_UNTESTED;
        }
        if (is_contender(instance, index)) {
            emg_ranks_add(contenders, rank_of(instance, index));
        }
    }
    if (contenders->count == 0 && instance->stage == EMG_DRAWING) {
        instance->least_score = -EMG_BOUNDLESS; // Allies have taken all that could be drawn.
        instance->stage = EMG_TESTING;
    } else if (contenders->count == 0) {
        instance->cursor = instance->candidates.count;
        instance->stage = EMG_FINISHED;
    }
}

void emg_evaluate_until(emg_place_run *run, emg_query_instance *instance, emg_query_stage stage,
                        uint64_t work) {
    evaluation at = {run, instance, work};
    while (instance->stage < stage && may_go_on(&at)) {
        if (instance->stage == EMG_GENERATING) {
            generate(&at);
        } else if (instance->stage == EMG_RATING) {
            rate_all(&at);
        } else {
            test_the_best(&at);
        }
    }
    if (run->is_out_of_memory) {
        EMG_FAULT(&run->agent->caster.lane->events, run->self->id,
                  "out of memory for choosing a place");
    }
    if (run->is_out_of_memory || run->has_fault) {
        emg_instance_restart(instance);
        instance->stage = EMG_FINISHED;
    }
}

const emerge_place_candidate *emg_winner_of(const emg_query_instance *instance) {
    return instance->cursor < instance->candidates.count
               ? &instance->candidates.items[instance->cursor].shown
               : NULL;
}

// A guessed answer says nothing, so each test runs whatever those before it gave. Returns false if
// the candidate may be rejected by a ray before it counts as tested.
static bool foresee(emg_place_run *run, emerge_place_candidate copy) {
    const uint64_t before = run->work;
    bool counts = true;
    for (uint32_t i = copy.passed; i < run->query->test_count; i++) {
        const emg_place_test *test = &run->query->tests[i];
        if (emg_test_types[test->kind].casts_rays) {
            emg_test_types[test->kind].measure(run, test, &copy);
            counts &= emg_expense_of(test) == EMG_RAYS || run->work == before;
        }
    }
    return counts;
}

// Those who choose earlier may take or crowd the best candidates, so this looks well beyond them.
uint32_t emg_foresee_instance(emg_place_run *run, emg_query_instance *instance) {
    emg_ranks *contenders = list_contenders(run, instance);
    uint32_t count = 0;
    const uint32_t most = emg_most_foreseen(instance);
    run->is_dry = true;
    for (uint32_t taken = 0; count < most && taken < 3 * most && contenders->count > 0; taken++) {
        count += foresee(run, instance->candidates.items[take_index(contenders)].shown);
    }
    return count;
}

uint32_t emg_count_foreseen(const emg_query_instance *instance) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < instance->candidates.count && count < emg_most_foreseen(instance);
         i++) {
        count += is_contender(instance, i);
    }
    return count;
}

// At once.

typedef struct choice {
    emg_place_run *run;
    emg_query_instance *report; // or NULL
    emerge_place_candidate best;
    uint32_t best_index;
} choice;

// Returns the row for the measures of a report's next candidate, or NULL if there is no room.
static float *next_row(const choice *so_far) {
    emg_query_instance *report = so_far->report;
    const uint32_t tests = so_far->run->query->test_count;
    emg_memory *memory = so_far->run->agent->memory;
    if (!report || !EMG_RESERVE(memory, &report->candidates, report->candidates.count + 1) ||
        !EMG_RESERVE(memory, &report->measures, report->measures.count + tests)) {
        return NULL;
    }
    for (uint32_t i = 0; i < tests; i++) {
        report->measures.items[report->measures.count++] = NAN;
    }
    return measures_of(report, report->candidates.count);
}

static void consider(void *context, emg_vec3 position, emerge_id found) {
    choice *so_far = context;
    const emerge_place_candidate *best = &so_far->best;
    emg_candidate next = candidate_at(position, found);
    float *row = next_row(so_far);
    rate(so_far->run, &next, row);
    if (next.shown.verdict == EMERGE_PLACE_OUTSCORED &&
        (!best->verdict || next.shown.score > best->score ||
         (next.shown.score == best->score && emg_id_index(found) < emg_id_index(best->found)))) {
        so_far->best = next.shown;
        so_far->best.verdict = EMERGE_PLACE_CHOSEN;
        so_far->best_index = row ? so_far->report->candidates.count : UINT32_MAX;
    }
    if (row) {
        so_far->report->candidates.items[so_far->report->candidates.count++] = next;
    }
}

emerge_place_candidate emg_choose_at_once(emg_place_run *run, emg_query_instance *report) {
    choice so_far = {run, report, {.verdict = EMERGE_PLACE_NONE}, UINT32_MAX};
    emg_generate_row(run, 0, (emg_sink){consider, &so_far});
    if (report && so_far.best_index != UINT32_MAX) {
        report->candidates.items[so_far.best_index].shown = so_far.best;
    }
    return so_far.best;
}
