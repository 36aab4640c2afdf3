// No lower floor sees the world. Each is handed a context that holds just what it may reach, and
// these functions make those contexts.
#ifndef EMG_WORLD_CONTEXTS_H
#define EMG_WORLD_CONTEXTS_H

#include "act/intent.h"
#include "act/mover.h"
#include "world/world.h"

emg_minds emg_world_minds(const emerge_world *world);
emg_scene emg_world_scene(emerge_world *world, emg_time now);

// `state` is the world's own, or one that is being loaded.
emg_tick_context emg_world_tick_context(emerge_world *world, emg_state *state, uint32_t slot,
                                        emg_events *events);

// This is for use between ticks. Set `busy` round anything that can call a leaf.
static inline emg_tick_context emg_tick_context_of(emerge_world *world, uint32_t slot) {
    return emg_world_tick_context(world, &world->state, slot, &world->pending);
}

// Fills in the part of a tick context that differs by slot.
static inline void emg_tick_context_select(emg_tick_context *context, const emg_state *state,
                                           uint32_t slot) {
    const emg_agent *agent = &state->roster.agents.items[slot];
    context->brain = &state->brains.items[slot];
    context->knowledge = &state->knowledge.items[slot];
    context->actor = &state->actors.items[slot];
    context->tactics = &state->tactics.items[slot];
    context->requests = &state->requests.items[slot];
    context->hive = emg_hivemind_of(state, slot);
    context->elapsed = agent->elapsed;
    context->interval = agent->interval;
    context->user_data = state->bodies.items[emg_id_index(agent->id)].user_data;
    context->slot = slot;
    context->watched = emg_is_watched(context->world, agent);
}

// This is for use between ticks: the observer's events arrive with the next.
static inline emg_observer emg_observer_between_ticks(emerge_world *world, const emg_scene *scene,
                                                      uint32_t slot) {
    emg_observer observer =
        emg_observer_of(scene, emg_agent_at(world, slot)->id, world->lanes.items);
    observer.learner.events = &world->pending;
    return observer;
}

static inline emg_mover emg_mover_of(emerge_world *world, uint32_t slot, emg_events *events) {
    return (emg_mover){
        .actor = emg_actor_of(world, slot),
        .knowledge = emg_knowledge_of(world, slot),
        .requests = emg_requests_of(world, slot),
        .terrain = &world->terrain,
        .learner = {emg_agent_at(world, slot)->id, world->state.now, &world->memory, events},
        .slot = slot};
}

// `mates` is room for EMG_MAX_MATES, or NULL where they do not matter.
emg_tactician emg_tactician_of(emerge_world *world, uint32_t slot, emg_lane *lane,
                               const emg_self **mates);

// Returns NULL unless the agent has tactics and is watched, so that no stale report is shown.
static inline const emg_tactics *emg_watched_tactics(const emerge_world *world, uint32_t slot) {
    return emg_is_watched(world, emg_agent_at(world, slot)) ? emg_tactics_of(world, slot) : NULL;
}

// Writes all of an agent's intent but `user_data`.
static inline void emg_intent_of(const emerge_world *world, uint32_t slot, emerge_intent *intent) {
    emg_write_intent(emg_actor_of(world, slot), emg_tactics_of(world, slot),
                     emg_requests_of(world, slot), emg_agent_at(world, slot)->id, intent);
}

#endif
