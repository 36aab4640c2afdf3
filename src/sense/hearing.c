#include "sense/hearing.h"

#include "base/rules.h"

enum {
    BATCH = 32
};

// The sounds that would reach the agent in the open, waiting for their rays.
typedef struct earshot {
    const emg_hearing *hearing;
    const emg_scene *scene;
    const emg_observer *observer;
    const emg_sense_workspace *workspace;
    const emerge_sound *sounds[BATCH];
    emerge_ray rays[BATCH];
    uint32_t count;
} earshot;

const char *emg_validate_hearing_desc(const emerge_hearing_desc *desc) {
    const emg_rule rules[] = {
        {emg_is_size(desc->sensitivity), "sensitivity must be from 0 to a million"},
        {emg_is_share(desc->error), "error must be from 0 to 1"},
        {desc->reserved == 0, "reserved must be 0"},
    };
    return EMG_FIRST_BROKEN(rules);
}

void emg_hearing_transfer(emg_hearing *hearing, emg_stream *stream) {
    emg_stream_u32(stream, &hearing->serial);
    if (hearing->serial) {
        emg_stream_u32(stream, &hearing->desc.enabled);
        emg_stream_u64(stream, &hearing->desc.tags);
        emg_stream_float(stream, &hearing->desc.sensitivity);
        emg_stream_float(stream, &hearing->desc.error);
        emg_stream_u32(stream, &hearing->desc.round_corners);
        emg_stream_check(stream, !emg_validate_hearing_desc(&hearing->desc), "hearing");
    }
}

// With no width, as a sound passes any gap.
static emg_walker walker_of(const earshot *near) {
    const emg_observer *observer = near->observer;
    return emg_walker_of(near->scene->terrain, observer->learner.events, observer->learner.agent, 0,
                         observer->body->height);
}

// A sound comes from a mouth or a muzzle, but a body is where its base is.
static emg_vec3 base_under(const earshot *near, emg_vec3 point) {
    const emg_observer *observer = near->observer;
    emg_walker walker = walker_of(near);
    emerge_navigation_answer ground = emg_find_ground(&walker, point);
    float drop = point.z - ground.point.z;
    if (ground.outcome == EMERGE_PATH_WHOLE && drop > 0 && drop <= observer->body->height) {
        point.z = ground.point.z;
    }
    return point;
}

// The eyes beat the ears, and any fresh word beats the corner that a sound came round.
static bool knows_better(const emg_belief *belief, emg_time now, bool is_indirect) {
    bool has_fresh_word = belief->noticed && belief->source != EMERGE_SOURCE_HEARING &&
                          now - belief->perceived_at < EMG_SECOND;
    return emg_belief_is_live(belief) || (is_indirect && has_fresh_word);
}

static void believe_in_maker(const earshot *near, const emg_noise *noise, float strength,
                             bool is_indirect) {
    const emg_observer *observer = near->observer;
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    emg_belief *belief = emg_beliefs_admit(beliefs, &observer->learner, noise->maker);
    if (!belief) {
        return;
    }
    bool is_news = !knows_better(belief, noise->heard_at, is_indirect);
    belief->awareness = emg_max(emg_belief_awareness(beliefs, belief, noise->heard_at), strength);
    belief->noticed = true;
    belief->hostile |= noise->source == EMERGE_SOURCE_DAMAGE;
    if (is_news) {
        belief->perceived_at = noise->heard_at;
        belief->position = base_under(near, noise->position);
        belief->point = noise->position;
        belief->velocity = (emg_vec3){0, 0, 0};
        belief->source = noise->source;
    }
}

static void mark_heading(emg_knowledge *knowledge, const emg_noise *noise, float strength) {
    emg_vec3 offset = emg_flat(emg_sub(noise->position, knowledge->self.position));
    float distance = emg_length(offset);
    int32_t affinity =
        emg_affinity_toward(&knowledge->affinities, &knowledge->appraisals, EMERGE_SENSE_HEARING,
                            noise->maker, noise->tags, distance);
    if (knowledge->headings.values && affinity != 0 && distance > 0) {
        emg_heading_memory_add(&knowledge->headings, noise->heard_at, offset,
                               (float)affinity * strength);
    }
}

static void take_note(const earshot *near, const emg_noise *noise, bool is_indirect) {
    const emg_observer *observer = near->observer;
    const emg_learner *learner = &observer->learner;
    bool is_blow = noise->source == EMERGE_SOURCE_DAMAGE;
    float strength = is_blow ? 1 : noise->strength;
    if (!emg_noises_add(&observer->knowledge->noises, learner->memory, noise)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for noises");
    }
    if (noise->maker) {
        believe_in_maker(near, noise, strength, is_indirect);
    }
    mark_heading(observer->knowledge, noise, strength);
    emerge_event event = {.type = is_blow ? EMERGE_EVENT_HURT : EMERGE_EVENT_HEARD,
                          .agent = learner->agent,
                          .other = noise->maker,
                          .position = noise->position,
                          .value = noise->strength};
    emg_events_raise(learner->events, &event, NULL);
}

static emg_noise noise_of(const emerge_sound *sound, emg_time now, uint8_t source) {
    return (emg_noise){.maker = sound->names_maker ? sound->maker : EMERGE_NONE,
                       .tags = sound->tags,
                       .heard_at = now,
                       .position = sound->position,
                       .strength = sound->loudness,
                       .source = source,
                       .fresh = true};
}

// Takes the way that one could walk instead, if the sound is the louder for it.
static void hear_round_corners(const earshot *near, emg_noise *noise, float reach, float straight) {
    const emg_observer *observer = near->observer;
    emg_walker walker = walker_of(near);
    walker.query.flags = EMERGE_NAVIGATION_SOUND;
    walker.query.reach = 1;
    walker.query.max_length = reach * (1 - noise->strength);
    emg_vec3 corners[EMERGE_MAX_PATH];
    emg_path_request request = {
        .finder = &near->workspace->lanes.items[observer->lane->index]->pathfinder,
        .memory = near->scene->memory,
        .corners = corners,
        .capacity = EMERGE_MAX_PATH};
    emerge_navigation_answer way =
        emg_find_path(&walker, noise->position, observer->body->position, request);
    if (way.outcome != EMERGE_PATH_WHOLE) {
        return;
    }
    noise->strength = 1 - emg_max(way.length, straight) / reach;
    noise->position = way.count > 1 ? corners[way.count - 2] : noise->position;
}

static void hear(const earshot *near, const emerge_sound *sound, float distance, float share) {
    const emerge_hearing_desc *desc = &near->hearing->desc;
    emg_noise noise = noise_of(sound, near->scene->now, EMERGE_SOURCE_HEARING);
    float reach = sound->loudness * desc->sensitivity;
    noise.tags &= desc->tags;
    noise.strength = distance < reach * share ? 1 - distance / (reach * share) : 0;
    if (share < 1 && desc->round_corners && emg_terrain_has_paths(near->scene->terrain)) {
        hear_round_corners(near, &noise, reach, distance);
    }
    if (noise.strength <= 0) {
        return;
    }
    bool is_indirect = emg_distance(noise.position, sound->position) > 0;
    if (desc->error > 0) {
        noise.position = emg_random_in_disc(&near->observer->knowledge->random, noise.position,
                                            distance * desc->error);
    }
    take_note(near, &noise, is_indirect);
}

static void hear_batch(earshot *near) {
    const emg_observer *observer = near->observer;
    emerge_hit hits[BATCH];
    emg_terrain_cast_for(near->scene->terrain, observer->lane, observer->learner.agent, near->rays,
                         hits, near->count);
    for (uint32_t i = 0; i < near->count; i++) {
        const emerge_ray *ray = &near->rays[i];
        hear(near, near->sounds[i], ray->length, emg_hit_share(ray, hits[i]));
    }
    near->count = 0;
}

static void consider(earshot *near, const emerge_sound *sound, emg_vec3 ear) {
    emg_vec3 offset = emg_sub(sound->position, ear);
    float reach = sound->loudness * near->hearing->desc.sensitivity;
    emerge_id agent = near->observer->learner.agent;
    if (emg_dot(offset, offset) >= reach * reach || sound->maker == agent) {
        return;
    }
    emerge_ray *ray = &near->rays[near->count];
    *ray = emg_ray_between(sound->position, ear);
    ray->source = sound->maker;
    ray->target = agent;
    ray->channel = EMERGE_CHANNEL_SOUND;
    near->sounds[near->count++] = sound;
    if (near->count == BATCH) {
        hear_batch(near);
    }
}

void emg_listen(const emg_hearing *hearing, const emg_observer *observer,
                const emg_sense_workspace *workspace, const emg_scene *scene) {
    earshot near;
    near.workspace = workspace;
    near.hearing = hearing;
    near.scene = scene;
    near.observer = observer;
    near.count = 0;
    emg_vec3 ear = emg_body_eye(observer->body);
    for (uint32_t i = 0; i < scene->sounds->count; i++) {
        const emg_sound *sound = &scene->sounds->items[i];
        if (sound->victim == observer->learner.agent) {
            emg_noise noise = noise_of(&sound->made, scene->now, EMERGE_SOURCE_DAMAGE);
            take_note(&near, &noise, false);
        } else if (!sound->victim && hearing->desc.enabled) {
            consider(&near, &sound->made, ear);
        }
    }
    if (near.count > 0) {
        hear_batch(&near);
    }
}
