#include "sense/hearing.h"

#include "base/rules.h"
#include "sense/sense_type.h"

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
    emg_hearing *hearing = sensor;
    emerge_hearing_desc *desc = &hearing->desc;
    (void)knowledge;
    emg_stream_u32(stream, &desc->enabled);
    emg_stream_u64(stream, &desc->tags);
    emg_stream_float(stream, &desc->sensitivity);
    emg_stream_float(stream, &desc->error);
    emg_stream_u32(stream, &desc->round_corners);
    emg_sound_paths_transfer(&hearing->paths, stream);
}

static void restart(void *sensor, const emg_observer *observer) {
    emg_hearing *hearing = sensor;
    (void)observer;
    hearing->paths.known.count = 0;
    hearing->paths.level_hash = 0;
}

static void foretell(void *sensor, const emg_observer *observer, emg_quiet *quiet) {
    (void)observer;
    quiet->sensitivity = ((const emg_hearing *)sensor)->desc.sensitivity;
}

static void shift(void *sensor, emg_vec3 origin) {
    emg_hearing *hearing = sensor;
    emg_sound_paths_shift(&hearing->paths, origin);
}

static void free_hearing(void *sensor, emg_memory *memory) {
    emg_hearing *hearing = sensor;
    emg_free(memory, hearing->paths.known.items);
}

// The walker has no width, since a sound passes any gap.
static emg_walker walker_of(const emg_observer *observer) {
    return emg_walker_of(observer->scene->terrain, observer->learner.events,
                         observer->learner.agent, 0, observer->body->height);
}

void emg_listener_open(emg_listener *listener, const emg_scene *scene, emerge_id agent,
                       emg_lane *lane) {
    emg_observer *observer = &listener->observer;
    *observer = emg_observer_of(scene, agent, lane);
    listener->hearing = emg_enabled_sensor(observer->sensors, EMG_HEARING);
    listener->ear = (emg_ear){.paths = listener->hearing ? &listener->hearing->paths : NULL,
                              .walker = walker_of(observer),
                              .position = emg_body_eye(observer->body),
                              .now = scene->now,
                              .level_hash = scene->level_hash};
    listener->ear.walker.query.flags = EMERGE_NAVIGATION_SOUND;
    listener->ear.walker.query.reach = 1;
    emg_attention_open(&listener->attention, observer->knowledge, &scene->minds,
                       &observer->learner);
}

// A sound comes from a mouth or a muzzle, but a body is where its base is.
static emg_vec3 base_under(const emg_observer *observer, emg_vec3 point) {
    emg_walker walker = walker_of(observer);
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

// Returns false if the maker has found no room.
static bool believe_in_maker(emg_listener *listener, const emg_noise *noise, float strength,
                             bool is_indirect) {
    const emg_observer *observer = &listener->observer;
    emg_beliefs *beliefs = &observer->knowledge->beliefs;
    const emg_belief facts = {.body = noise->maker,
                              .perceived_at = noise->heard_at,
                              .position = noise->position,
                              .team = EMERGE_UNKNOWN_TEAM,
                              .source = noise->source,
                              .hostile = noise->source == EMERGE_SOURCE_DAMAGE};
    emg_belief *belief = emg_attention_admit(&listener->attention, &facts);
    if (!belief) {
        return false;
    }
    bool is_news = !knows_better(belief, noise->heard_at, is_indirect);
    belief->awareness = emg_max(emg_belief_awareness(beliefs, belief, noise->heard_at), strength);
    belief->noticed = true;
    belief->hostile |= facts.hostile;
    if (is_news) {
        if (belief->source != noise->source || emg_distance(belief->point, noise->position) > 0) {
            belief->position = base_under(observer, noise->position);
        }
        belief->perceived_at = noise->heard_at;
        belief->point = noise->position;
        belief->velocity = (emg_vec3){0, 0, 0};
        belief->source = noise->source;
    }
    return true;
}

// To rank all beliefs again for each shot of a burst would cost more than the rest of hearing.
static bool stays_out(const emg_beliefs *beliefs, emerge_id maker, const emg_passage *passage) {
    return passage->is_crowded_out && beliefs->count == beliefs->limit &&
           !emg_beliefs_find(beliefs, maker) && !emg_tally_find(beliefs, maker);
}

static void mark_heading(const emg_observer *observer, const emg_noise *noise, float strength) {
    emg_knowledge *knowledge = observer->knowledge;
    emg_vec3 offset = emg_flat(emg_sub(noise->position, knowledge->self.position));
    float distance = emg_length(offset);
    int32_t affinity = emg_affinity_toward(
        &knowledge->affinities, &knowledge->appraisals, EMERGE_SENSE_HEARING, noise->maker,
        noise->tags | emg_marks_on(&knowledge->beliefs.marks, noise->maker), distance);
    if (!emg_heading_memory_is_in_use(&knowledge->headings) || affinity == 0 || distance == 0) {
        return;
    }
    if (emg_heading_memory_open(&knowledge->headings, observer->learner.memory)) {
        emg_heading_memory_add(&knowledge->headings, noise->heard_at, offset,
                               (float)affinity * strength);
    } else {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for headings");
    }
}

static void take_note(emg_listener *listener, const emg_noise *noise, float strength) {
    const emg_observer *observer = &listener->observer;
    const emg_learner *learner = &observer->learner;
    bool is_blow = noise->source == EMERGE_SOURCE_DAMAGE;
    uint64_t wanted = emg_attention_concerns(&listener->attention)->interests.heard;
    if (!emg_noises_add(&observer->knowledge->noises, learner->memory, noise, wanted)) {
        EMG_FAULT(learner->events, learner->agent, "out of memory for noises");
    }
    mark_heading(observer, noise, strength);
    emerge_event event = {.type = is_blow ? EMERGE_EVENT_HURT : EMERGE_EVENT_HEARD,
                          .agent = learner->agent,
                          .other = noise->maker,
                          .position = noise->position,
                          .value = noise->strength};
    emg_events_raise(learner->events, &event, NULL);
}

// A squad knows what its own members do, even if the sound does not name them.
static emg_noise noise_of(emg_listener *listener, const emerge_sound *sound, uint8_t source) {
    return (emg_noise){.maker = sound->names_maker ? sound->maker : EMERGE_NONE,
                       .tags = sound->tags,
                       .heard_at = listener->observer.scene->now,
                       .position = sound->position,
                       .strength = sound->loudness,
                       .source = source,
                       .fresh = true,
                       .is_mates = sound->maker &&
                                   emg_attention_is_mate(&listener->attention, sound->maker)};
}

bool emg_hear(emg_listener *listener, const emerge_sound *sound, emg_passage *passage) {
    const emerge_hearing_desc *desc = &listener->hearing->desc;
    float distance = emg_sound_distance(listener, sound);
    float reach = emg_sound_reach(listener, sound);
    float through = reach * passage->share;
    float way = distance + passage->detour;
    float strength = distance < through ? 1 - distance / through : 0;
    bool goes_round = passage->share < 1 && passage->detour >= 0 && way < reach * (1 - strength);
    strength = goes_round ? 1 - way / reach : strength;
    if (strength <= 0) {
        return false;
    }
    emg_noise noise = noise_of(listener, sound, EMERGE_SOURCE_HEARING);
    noise.tags &= desc->tags;
    noise.strength = strength;
    noise.position = goes_round ? passage->corner : sound->position;
    bool is_indirect = goes_round && emg_distance(noise.position, sound->position) > 0;
    if (desc->error > 0) {
        noise.position = emg_random_in_disc(&listener->observer.knowledge->random, noise.position,
                                            distance * desc->error);
    }
    if (noise.maker && !stays_out(&listener->observer.knowledge->beliefs, noise.maker, passage)) {
        passage->is_crowded_out = !believe_in_maker(listener, &noise, strength, is_indirect);
    }
    take_note(listener, &noise, strength);
    return true;
}

void emg_feel_blow(emg_listener *listener, const emerge_sound *blow) {
    emg_noise noise = noise_of(listener, blow, EMERGE_SOURCE_DAMAGE);
    if (noise.maker) {
        believe_in_maker(listener, &noise, 1, false);
    }
    take_note(listener, &noise, 1);
}

const emg_sense_type emg_hearing_sense = {
    .size = sizeof(emg_hearing),
    .desc_size = sizeof defaults,
    .defaults = &defaults,
    .marks_headings = true,
    .validate = validate,
    .transfer = transfer,
    .foretell = foretell,
    .restart = restart,
    .shift = shift,
    .free = free_hearing,
};
