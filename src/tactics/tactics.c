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
    if (!tactics) {
        return;
    }
    for (uint32_t i = 0; i < tactics->instances.count; i++) {
        emg_instance_free(&tactics->instances.items[i], memory);
    }
    for (uint32_t i = 0; tactics->reports && i < 2; i++) {
        emg_instance_free(&tactics->reports[i], memory);
    }
    emg_free(memory, tactics->instances.items);
    emg_free(memory, tactics->reports);
    emg_free(memory, tactics);
}

void emg_tactics_shift(emg_tactics *tactics, emg_vec3 origin) {
    for (uint32_t i = 0; tactics && i < tactics->instances.count; i++) {
        emg_instance_shift(&tactics->instances.items[i], origin);
    }
    for (uint32_t i = 0; tactics && tactics->reports && i < 2; i++) {
        emg_instance_shift(&tactics->reports[i], origin);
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

static void transfer_cover(emg_tactics *tactics, emg_stream *stream) {
    emg_stream_handle(stream, &tactics->cover);
    emg_stream_u8(stream, &tactics->hiding_stance);
    emg_stream_check(stream, tactics->hiding_stance <= EMERGE_STANCE_PRONE, "stance");
    emg_stream_bool(stream, &tactics->shows_cover);
    emg_stream_handle(stream, &tactics->last_choice);
    emg_stream_handle(stream, &tactics->choice_before);
    emg_stream_time(stream, &tactics->changed_at);
}

void emg_tactics_transfer(emg_tactics **tactics, emg_stream *stream) {
    if (emg_stream_optional(stream, (void *)tactics, sizeof **tactics)) {
        transfer_policy(&(*tactics)->policy, stream);
        transfer_cover(*tactics, stream);
    }
}
