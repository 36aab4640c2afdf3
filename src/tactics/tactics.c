#include "tactics/tactics.h"

#include "base/rules.h"

emerge_cover_policy emg_default_cover_policy(void) {
    return (emerge_cover_policy){.distance_weight = 1,
                                 .travel_weight = 0.3F,
                                 .danger_weight = 2,
                                 .spread_weight = 4,
                                 .loyalty = 3,
                                 .return_cost = 5,
                                 .flank_angle = (float)(EMG_PI * 65 / 180),
                                 .min_distance = 2,
                                 .threat_age = 5,
                                 .muzzle = 0.9F,
                                 .max_tests = 16};
}

const char *emg_validate_cover_policy(const emerge_cover_policy *policy) {
    const emg_rule rules[] = {
        {emg_is_size(policy->distance_weight) && emg_is_size(policy->travel_weight) &&
             emg_is_size(policy->danger_weight) && emg_is_size(policy->spread_weight) &&
             emg_is_size(policy->loyalty) && emg_is_size(policy->return_cost),
         "the weights, loyalty and return_cost must be from 0 to a million"},
        {policy->flank_angle >= 0 && policy->flank_angle <= 3.1416F,
         "flank_angle must be from 0 to pi: it is in radians"},
        {emg_is_size(policy->min_distance) && emg_is_size(policy->threat_age),
         "min_distance and threat_age must be from 0 to a million"},
        {emg_is_share(policy->muzzle), "muzzle must be from 0 to 1"},
        {policy->max_tests >= 1, "max_tests must be at least 1"},
    };
    return EMG_FIRST_BROKEN(rules);
}

emg_tactics *emg_tactics_open(emg_tactics **tactics, emg_memory *memory) {
    if (!*tactics) {
        *tactics = emg_alloc(memory, 1, sizeof **tactics);
        if (*tactics) {
            (*tactics)->policy = emg_default_cover_policy();
        }
    }
    return *tactics;
}

void emg_tactics_free(emg_tactics *tactics, emg_memory *memory) {
    if (tactics) {
        emg_free(memory, tactics->candidates.items);
        emg_free(memory, tactics);
    }
}

static void transfer_policy(emerge_cover_policy *policy, emg_stream *stream) {
    emg_stream_float(stream, &policy->distance_weight);
    emg_stream_float(stream, &policy->travel_weight);
    emg_stream_float(stream, &policy->danger_weight);
    emg_stream_float(stream, &policy->spread_weight);
    emg_stream_float(stream, &policy->loyalty);
    emg_stream_float(stream, &policy->return_cost);
    emg_stream_float(stream, &policy->flank_angle);
    emg_stream_float(stream, &policy->min_distance);
    emg_stream_float(stream, &policy->threat_age);
    emg_stream_float(stream, &policy->muzzle);
    emg_stream_u32(stream, &policy->max_tests);
    emg_stream_check(stream, !emg_validate_cover_policy(policy), "cover policy");
}

// Returns whether there is one.
static bool transfer_question(emg_question *question, emg_stream *stream) {
    emg_stream_u32(stream, &question->owner);
    emg_stream_u8(stream, &question->stage);
    return emg_stream_check(stream, question->stage <= EMG_DENIED, "question") && question->owner;
}

static void transfer_wish(emg_cover_wish *wish, emg_stream *stream) {
    if (transfer_question(&wish->question, stream)) {
        emg_stream_time(stream, &wish->asked_at);
        emg_stream_u64(stream, &wish->target);
        emg_stream_u64(stream, &wish->except);
        emg_stream_u64(stream, &wish->tags);
        emg_stream_vec3(stream, &wish->place);
        emg_stream_float(stream, &wish->distance);
        emg_stream_float(stream, &wish->max_distance);
        emg_stream_bool(stream, &wish->needs_line_of_fire);
        emg_stream_check(stream, emg_is_size(wish->distance) && emg_is_size(wish->max_distance),
                         "wish for cover");
    }
}

static void transfer_peek(emg_peek *peek, emg_stream *stream) {
    if (transfer_question(&peek->question, stream)) {
        emg_stream_u64(stream, &peek->cover);
        emg_stream_vec3(stream, &peek->target);
        emg_stream_vec3(stream, &peek->place);
        emg_stream_bool(stream, &peek->is_out);
    }
}

static void transfer_errand(emg_errand *errand, emg_stream *stream) {
    transfer_question(&errand->question, stream);
    emg_stream_u32(stream, &errand->search);
    emg_stream_u32(stream, &errand->place);
    emg_stream_float(stream, &errand->likelihood);
    emg_stream_bool(stream, &errand->is_spent);
}

static void transfer_cover(emg_tactics *tactics, emg_stream *stream) {
    emg_stream_u64(stream, &tactics->cover);
    emg_stream_u8(stream, &tactics->hiding_stance);
    emg_stream_check(stream, tactics->hiding_stance <= EMERGE_STANCE_PRONE, "stance");
    emg_stream_bool(stream, &tactics->shows_cover);
    emg_stream_u64(stream, &tactics->last_choice);
    emg_stream_u64(stream, &tactics->choice_before);
    emg_stream_time(stream, &tactics->changed_at);
}

void emg_tactics_transfer(emg_tactics **tactics, emg_stream *stream) {
    if (!emg_stream_optional(stream, (void *)tactics, sizeof **tactics)) {
        return;
    }
    emg_tactics *own = *tactics;
    transfer_policy(&own->policy, stream);
    transfer_cover(own, stream);
    transfer_wish(&own->wish, stream);
    transfer_peek(&own->peek, stream);
    transfer_errand(&own->errand, stream);
    emg_stream_count(stream, &own->line_count, EMG_MAX_LINES_OF_FIRE);
    for (uint32_t i = 0; i < own->line_count; i++) {
        emg_stream_u64(stream, &own->lines[i].target);
        emg_stream_time(stream, &own->lines[i].lapses_at);
        emg_stream_vec3(stream, &own->lines[i].aim);
        emg_stream_bool(stream, &own->lines[i].is_clear);
    }
    emg_stream_text(stream, own->call, sizeof own->call);
}

void emg_tactics_shift(emg_tactics *tactics, emg_vec3 origin) {
    if (!tactics) {
        return;
    }
    tactics->wish.place = emg_shifted(tactics->wish.place, origin);
    tactics->peek.target = emg_shifted(tactics->peek.target, origin);
    tactics->peek.place = emg_shifted(tactics->peek.place, origin);
    for (uint32_t i = 0; i < tactics->line_count; i++) {
        tactics->lines[i].aim = emg_shifted(tactics->lines[i].aim, origin);
    }
}

void emg_tactics_release(emg_tactics *tactics, uint32_t owner) {
    if (!tactics) {
        return;
    }
    emg_question *questions[] = {&tactics->wish.question, &tactics->peek.question,
                                 &tactics->errand.question};
    for (uint32_t i = 0; i < EMG_COUNT_OF(questions); i++) {
        if (questions[i]->owner == owner) {
            *questions[i] = (emg_question){0};
        }
    }
}

void emg_tactics_release_all(emg_tactics *tactics) {
    if (tactics) {
        tactics->wish.question = (emg_question){0};
        tactics->peek.question = (emg_question){0};
        tactics->errand.question = (emg_question){0};
        tactics->cover = EMERGE_NONE;
        tactics->line_count = 0;
    }
}
