#include "world/agent_desc.h"

#include "act/actor.h"
#include "base/rules.h"
#include "know/heading/compass.h"
#include "world/roster.h"

const emerge_agent_desc emg_agent_defaults = {
    EMG_BODY_DEFAULTS,      .max_speed = EMG_DEFAULT_MAX_SPEED,
    .memory_span = 10,      .max_beliefs = 16,
    .think_period = 1,      .heading_bins = 360,
    .heading_half_life = 2, .patience = 10,
    .deceleration = 8,
};

emerge_body_desc emg_body_part(const emerge_agent_desc *desc) {
    return (emerge_body_desc){
        .size = sizeof(emerge_body_desc),
        .team = desc->team,
        .tags = desc->tags,
        .user_data = desc->user_data,
        .position = desc->position,
        .forward = desc->forward,
        .radius = desc->radius,
        .height = desc->height,
        .visibility = desc->visibility,
        .apparent_team = desc->apparent_team,
        .hidden_from = desc->hidden_from,
        .stance = desc->stance,
    };
}

const char *emg_validate_max_speed(float speed) {
    return emg_is_size(speed) ? NULL : "max_speed must be from 0 to EMERGE_MAX_COORDINATE";
}

const char *emg_validate_think_period(uint32_t ticks) {
    return ticks >= 1 && ticks <= EMG_MAX_THINK_PERIOD ? NULL
                                                       : "think_period must be from 1 to 1024";
}

const char *emg_validate_think_interval(float seconds) {
    return seconds >= 0 && seconds <= EMERGE_MAX_THINK_INTERVAL
               ? NULL
               : "think_interval must be from 0 to EMERGE_MAX_THINK_INTERVAL";
}

const char *emg_validate_agent_desc(const emerge_agent_desc *desc) {
    emerge_body_desc body = emg_body_part(desc);
    const char *problem = emg_validate_body_desc(&body, true);
    problem = problem ? problem : emg_validate_max_speed(desc->max_speed);
    problem = problem ? problem : emg_validate_think_period(desc->think_period);
    problem = problem ? problem : emg_validate_think_interval(desc->think_interval);
    const emg_rule rules[] = {
        {emg_is_size(desc->memory_span), "memory_span must be from 0 to a million seconds"},
        {desc->max_beliefs <= EMERGE_MAX_BELIEFS, "max_beliefs must not pass EMERGE_MAX_BELIEFS"},
        {emg_heading_bins_valid(desc->heading_bins),
         "heading_bins must be a multiple of 8 from 64 to EMERGE_MAX_HEADING_BINS"},
        {desc->heading_half_life >= 0.001F && emg_is_size(desc->heading_half_life),
         "heading_half_life must be from 0.001 to a million seconds"},
        {emg_is_size(desc->patience), "patience must be from 0 to a million seconds"},
        {desc->walker_kind < EMERGE_MAX_WALKER_KINDS,
         "walker_kind must be below EMERGE_MAX_WALKER_KINDS"},
        {emg_is_size(desc->deceleration), "deceleration must be from 0 to EMERGE_MAX_COORDINATE"},
        {desc->reserved == 0 && desc->reserved_2 == 0, "reserved must be 0"},
    };
    return problem ? problem : EMG_FIRST_BROKEN(rules);
}
