#include "tactics/places/query.h"

#include "base/rules.h"

#include <emerge/raycast.h>

#define LARGEST_TERM 1e7F // so that any sum of terms can be saved

// Every curve rises and is odd, so the score is monotonic on each side of `best`.
static float bend(uint32_t curve, float x) {
    switch (curve) {
    case EMG_CURVE_SQUARE:
        return x * fabsf(x);
    case EMG_CURVE_ROOT:
        return x < 0 ? -sqrtf(-x) : sqrtf(x);
    case EMG_CURVE_CAPPED:
        return emg_clamp(x, -1, 1);
    default:
        return x;
    }
}

float emg_test_score(const emg_place_test *test, float measure) {
    const float x = test->has_best ? -fabsf(measure - test->best) : measure;
    return emg_clamp(test->weight * bend(test->curve, x / test->scale), -LARGEST_TERM,
                     LARGEST_TERM);
}

float emg_test_bound(const emg_place_test *test, float low, float high) {
    return emg_max(emg_max(emg_test_score(test, low), emg_test_score(test, high)),
                   emg_test_score(test, emg_clamp(test->best, low, high)));
}

const char *emg_validate_place_query(const emg_place_query *query) {
    const bool is_spaced = query->generator <= EMG_AMONG_RINGS;
    const emg_rule rules[] = {
        {query->min_radius >= 0 && query->min_radius <= query->radius,
         "needs a 'min_radius' from 0 to its 'radius'"},
        {!emg_is_on_bare_ground(query) || query->spacing >= 0.05F,
         "needs a 'spacing' of at least 0.05"},
        {!is_spaced || query->radius <= EMG_MAX_SPACINGS * query->spacing,
         "needs a 'radius' of at most 64 times its 'spacing'"},
        {query->rise >= 0 && query->rise <= 100, "needs a 'rise' from 0 to 100"},
    };
    return EMG_FIRST_BROKEN(rules);
}

void emg_instance_restart(emg_query_instance *instance) {
    instance->stage = EMG_GENERATING;
    instance->cursor = 0;
    instance->tested = 0;
    instance->least_score = -EMG_BOUNDLESS;
    instance->candidates.count = 0;
    instance->measures.count = 0;
}

void emg_instance_free(emg_query_instance *instance, emg_memory *memory) {
    emg_free(memory, instance->candidates.items);
    emg_free(memory, instance->measures.items);
}

static void transfer_test(emg_place_test *test, emg_stream *stream) {
    float *const reals[] = {&test->min,    &test->max,   &test->best,
                            &test->weight, &test->scale, &test->size};
    emg_stream_handle(stream, &test->body);
    emg_stream_vec3(stream, &test->place);
    emg_stream_vec3(stream, &test->toward);
    for (uint32_t i = 0; i < EMG_COUNT_OF(reals); i++) {
        emg_stream_float(stream, reals[i]);
    }
    if (stream->mode != EMG_HASHING) { // Equal trees may be laid out differently in their files.
        emg_stream_u32(stream, &test->line);
    }
    emg_stream_u16(stream, &test->node);
    emg_stream_u8(stream, &test->kind);
    emg_stream_u8(stream, &test->curve);
    emg_stream_u8(stream, &test->watchers);
    emg_stream_u8(stream, &test->stance);
    emg_stream_u8(stream, &test->channel);
    emg_stream_bool(stream, &test->has_best);
    emg_stream_check(stream,
                     test->kind < EMG_TEST_KINDS && test->scale >= 1e-6F && test->size >= 0 &&
                         test->channel <= EMERGE_CHANNEL_FIRE,
                     "test of a place");
}

static void transfer_filter(emg_query *filter, emg_stream *stream) {
    emg_stream_u64(stream, &filter->tags);
    emg_stream_u64(stream, &filter->without);
    emg_stream_u32(stream, &filter->attitude);
    emg_stream_duration(stream, &filter->max_age);
    emg_stream_handle(stream, &filter->except);
}

static void transfer_query(emg_place_query *query, emg_stream *stream) {
    float *const reals[] = {&query->radius, &query->min_radius,   &query->spacing,
                            &query->rise,   &query->longest_path, &query->tolerance};
    transfer_filter(&query->filter, stream);
    emg_stream_u64(stream, &query->draw);
    emg_stream_vec3(stream, &query->start);
    emg_stream_vec3(stream, &query->centre);
    emg_stream_vec3(stream, &query->danger);
    for (uint32_t i = 0; i < EMG_COUNT_OF(reals); i++) {
        emg_stream_float(stream, reals[i]);
    }
    emg_stream_u32(stream, &query->max_tests);
    emg_stream_u8(stream, &query->generator);
    emg_stream_bool(stream, &query->is_random);
    emg_stream_bool(stream, &query->claims);
    emg_stream_check(stream,
                     query->generator <= EMG_AMONG_BODIES && !emg_validate_place_query(query),
                     "query for a place");
    emg_stream_count(stream, &query->test_count, EMG_MAX_TESTS);
    for (uint32_t i = 0; i < query->test_count; i++) {
        transfer_test(&query->tests[i], stream);
    }
}

static void transfer_candidate(emg_candidate *candidate, uint32_t tests, emg_stream *stream) {
    emerge_place_candidate *shown = &candidate->shown;
    emg_stream_handle(stream, &shown->found);
    emg_stream_handle(stream, &shown->other);
    emg_stream_vec3(stream, &shown->position);
    emg_stream_float(stream, &shown->score);
    emg_stream_u32(stream, &shown->verdict);
    emg_stream_u32(stream, &shown->passed);
    emg_stream_float(stream, &candidate->earned);
    emg_stream_check(stream,
                     shown->verdict >= EMERGE_PLACE_OUTSCORED &&
                         shown->verdict <= EMERGE_PLACE_REJECTED && shown->passed <= tests &&
                         (shown->passed < tests || shown->verdict != EMERGE_PLACE_REJECTED),
                     "candidate for a place");
}

void emg_instance_transfer(emg_query_instance *instance, emg_stream *stream) {
    transfer_query(&instance->query, stream);
    emg_stream_u32(stream, &instance->owner);
    emg_stream_u8(stream, &instance->stage);
    emg_stream_u32(stream, &instance->cursor);
    emg_stream_u32(stream, &instance->tested);
    emg_stream_float(stream, &instance->least_score);
    emg_stream_check(stream, instance->stage < EMG_FINISHED, "progress of a query");
    EMG_STREAM_ARRAY(stream, &instance->candidates, EMG_MAX_CANDIDATES);
    for (uint32_t i = 0; i < instance->candidates.count; i++) {
        transfer_candidate(&instance->candidates.items[i], instance->query.test_count, stream);
    }
}

void emg_instance_shift(emg_query_instance *instance, emg_vec3 origin) {
    emg_place_query *query = &instance->query;
    query->start = emg_shifted(query->start, origin);
    query->centre = emg_shifted(query->centre, origin);
    query->danger = emg_shifted(query->danger, origin);
    for (uint32_t i = 0; i < query->test_count; i++) {
        query->tests[i].place = emg_shifted(query->tests[i].place, origin);
        query->tests[i].toward = emg_shifted(query->tests[i].toward, origin);
    }
    for (uint32_t i = 0; i < instance->candidates.count; i++) {
        emg_vec3 *position = &instance->candidates.items[i].shown.position;
        *position = emg_shifted(*position, origin);
    }
}
