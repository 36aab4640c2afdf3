// Hearing turns sounds and blows into one agent's noises.
#include "base/rules.h"
#include "sense/sense_type.h"
#include "sense/workspace.h"

enum {
    BATCH = 32
};

// A listener holds the sounds that would reach the agent in the open, until their rays are cast.
typedef struct listener {
    const emerge_hearing_desc *desc; // NULL for an agent that only feels blows
    const emg_scene *scene;
    const emg_observer *observer;
    emg_attention *attention;

    const emerge_sound *sounds[BATCH];
    emerge_ray rays[BATCH];
    uint32_t count;
} listener;

static const emerge_hearing_desc defaults = {
    .enabled = 1, .tags = UINT64_MAX, .sensitivity = 1, .round_corners = 1};

static const char *validate(const void *given) {
    const emerge_hearing_desc *desc = given;
    const emg_rule rules[] = {
        {emg_is_size(desc->sensitivity), "sensitivity must be from 0 to a million"},
        {emg_is_share(desc->error), "error must be from 0 to 1"},
        {desc->reserved == 0, "reserved must be 0"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static void transfer(void *sensor, const emg_knowledge *knowledge, emg_stream *stream) {
    emerge_hearing_desc *desc = sensor;
    (void)knowledge;
    emg_stream_u32(stream, &desc->enabled);
    emg_stream_u64(stream, &desc->tags);
    emg_stream_float(stream, &desc->sensitivity);
    emg_stream_float(stream, &desc->error);
    emg_stream_u32(stream, &desc->round_corners);
}

// The walker has no width, since a sound passes any gap.
static emg_walker walker_of(const listener *ears) {
    const emg_observer *observer = ears->observer;
    return emg_walker_of(ears->scene->terrain, observer->learner.events, observer->learner.agent, 0,
                         observer->body->height);
}

// A sound comes from a mouth or a muzzle, but a body is where its base is.
static emg_vec3 base_under(const listener *ears, emg_vec3 point) {
    const emg_observer *observer = ears->observer;
    emg_walker walker = walker_of(ears);
    emerge_navigation_answer ground = emg_find_ground(&walker, point);
    float drop = point.z - ground.point.z;
    if (ground.outcome == EMERGE_PATH_WHOLE && drop > 0 && drop <= observer->body->height) {
        point.z = ground.point.z;
    }
    return point;
}

// A body in view is known better than by ear. So is one that is freshly known from another source,
// if its sound came round a corner.
static bool knows_better(const emg_belief *belief, emg_time now, bool is_indirect) {
    bool has_fresh_word = belief->noticed && belief->source != EMERGE_SOURCE_HEARING &&
                          !emg_is_due(belief->perceived_at + EMG_SECOND, now);
    return emg_belief_is_live(belief) || (is_indirect && has_fresh_word);
}

static void believe_in_maker(const listener *ears, const emg_noise *noise, float strength,
                             bool is_indirect) {
    const emg_observer *observer = ears->observer;
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    const emg_belief facts = {.body = noise->maker,
                              .perceived_at = noise->heard_at,
                              .position = noise->position,
                              .team = EMERGE_UNKNOWN_TEAM,
                              .source = noise->source,
                              .hostile = noise->source == EMERGE_SOURCE_DAMAGE};
    emg_belief *belief = emg_attention_admit(ears->attention, &facts);
    if (!belief) {
        return;
    }
    bool is_news = !knows_better(belief, noise->heard_at, is_indirect);
    belief->awareness = emg_max(emg_belief_awareness(beliefs, belief, noise->heard_at), strength);
    belief->noticed = true;
    belief->hostile |= facts.hostile;
    if (is_news) {
        belief->perceived_at = noise->heard_at;
        belief->position = base_under(ears, noise->position);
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

static void take_note(const listener *ears, const emg_noise *noise, bool is_indirect) {
    const emg_observer *observer = ears->observer;
    const emg_learner *learner = &observer->learner;
    bool is_blow = noise->source == EMERGE_SOURCE_DAMAGE;
    float strength = is_blow ? 1 : noise->strength;
    uint64_t wanted = emg_attention_concerns(ears->attention)->interests.heard;
    if (!emg_noises_add(&observer->knowledge->noises, learner->memory, noise, wanted)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for noises");
    }
    if (noise->maker) {
        believe_in_maker(ears, noise, strength, is_indirect);
    }
    mark_heading(observer->knowledge, noise, strength);
    emerge_event event = {.type = is_blow ? EMERGE_EVENT_HURT : EMERGE_EVENT_HEARD,
                          .agent = learner->agent,
                          .other = noise->maker,
                          .position = noise->position,
                          .value = noise->strength};
    emg_events_raise(learner->events, &event, NULL);
}

// A squad knows what its own members do, even if the sound does not name them.
static bool is_mate(const listener *ears, emerge_id maker) {
    const emg_concerns *concerns = emg_attention_concerns(ears->attention);
    for (uint32_t i = 0; i < concerns->mate_count; i++) {
        if (concerns->mates[i] == maker) {
            return true;
        }
    }
    return false;
}

static emg_noise noise_of(const listener *ears, const emerge_sound *sound, uint8_t source) {
    return (emg_noise){.maker = sound->names_maker ? sound->maker : EMERGE_NONE,
                       .tags = sound->tags,
                       .heard_at = ears->scene->now,
                       .position = sound->position,
                       .strength = sound->loudness,
                       .source = source,
                       .fresh = true,
                       .is_mates = sound->maker && is_mate(ears, sound->maker)};
}

// Lets the sound take the path that one could walk, if it arrives louder that way.
static void hear_round_corners(const listener *ears, emg_noise *noise, float reach,
                               float straight) {
    const emg_observer *observer = ears->observer;
    emg_walker walker = walker_of(ears);
    walker.query.flags = EMERGE_NAVIGATION_SOUND;
    walker.query.reach = 1;
    walker.query.max_length = reach * (1 - noise->strength);
    emg_vec3 corners[EMERGE_MAX_PATH];
    emg_path_request request = {
        .finder = &ears->scene->workspace->lanes.items[observer->lane->index]->pathfinder,
        .memory = ears->scene->memory,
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

static void hear(const listener *ears, const emerge_sound *sound, float distance, float share) {
    const emerge_hearing_desc *desc = ears->desc;
    emg_noise noise = noise_of(ears, sound, EMERGE_SOURCE_HEARING);
    float reach = sound->loudness * desc->sensitivity;
    noise.tags &= desc->tags;
    noise.strength = distance < reach * share ? 1 - distance / (reach * share) : 0;
    if (share < 1 && desc->round_corners && emg_terrain_has_paths(ears->scene->terrain)) {
        hear_round_corners(ears, &noise, reach, distance);
    }
    if (noise.strength <= 0) {
        return;
    }
    bool is_indirect = emg_distance(noise.position, sound->position) > 0;
    if (desc->error > 0) {
        noise.position = emg_random_in_disc(&ears->observer->knowledge->random, noise.position,
                                            distance * desc->error);
    }
    take_note(ears, &noise, is_indirect);
}

// Reach is measured to the nearest height of the listener, so that it hears a step at its feet.
static emg_vec3 offset_to(const emg_body *body, const emerge_sound *sound) {
    emg_vec3 nearest = emg_body_eye(body);
    nearest.z = emg_clamp(sound->position.z, body->position.z, nearest.z);
    return emg_sub(sound->position, nearest);
}

static void hear_batch(listener *ears) {
    const emg_observer *observer = ears->observer;
    emerge_hit hits[BATCH];
    emg_terrain_cast_for(ears->scene->terrain, observer->lane, observer->learner.agent, ears->rays,
                         hits, ears->count);
    for (uint32_t i = 0; i < ears->count; i++) {
        float distance = emg_length(offset_to(observer->body, ears->sounds[i]));
        hear(ears, ears->sounds[i], distance, emg_hit_share(&ears->rays[i], hits[i]));
    }
    ears->count = 0;
}

static void consider(listener *ears, const emerge_sound *sound, emg_vec3 ear) {
    emg_vec3 offset = offset_to(ears->observer->body, sound);
    float reach = sound->loudness * ears->desc->sensitivity;
    emerge_id agent = ears->observer->learner.agent;
    if (emg_dot(offset, offset) >= reach * reach || sound->maker == agent) {
        return;
    }
    emerge_ray *ray = &ears->rays[ears->count];
    *ray = emg_ray_between(sound->position, ear);
    ray->source = sound->maker;
    ray->target = agent;
    ray->channel = EMERGE_CHANNEL_SOUND;
    ears->sounds[ears->count++] = sound;
    if (ears->count == BATCH) {
        hear_batch(ears);
    }
}

EMG_NOINLINE static void hear_all(const emerge_hearing_desc *desc, const emg_observer *observer) {
    const emg_scene *scene = observer->scene;
    emg_attention attention;
    emg_attention_open(&attention, observer->knowledge, &scene->minds, &observer->learner);
    listener ears;
    ears.attention = &attention;
    ears.desc = desc;
    ears.scene = scene;
    ears.observer = observer;
    ears.count = 0;
    emg_vec3 ear = emg_body_eye(observer->body);
    for (uint32_t i = 0; i < scene->sounds->count; i++) {
        const emg_sound *sound = &scene->sounds->items[i];
        if (sound->victim == observer->learner.agent) {
            emg_noise noise = noise_of(&ears, &sound->made, EMERGE_SOURCE_DAMAGE);
            take_note(&ears, &noise, false);
        } else if (!sound->victim && desc) {
            consider(&ears, &sound->made, ear);
        }
    }
    if (ears.count > 0) {
        hear_batch(&ears);
    }
}

static void sense(void *sensor, const emg_observer *observer) {
    if (observer->scene->sounds->count > 0) {
        hear_all(sensor, observer);
    }
}

// A blow needs no hearing.
static void feel_blows(const emg_observer *observer) {
    sense(NULL, observer);
}

const emg_sense_type emg_hearing_sense = {
    .size = sizeof defaults,
    .desc_size = sizeof defaults,
    .defaults = &defaults,
    .marks_headings = true,
    .validate = validate,
    .sense = sense,
    .transfer = transfer,
    .idle = feel_blows,
};
