// The world: what the host set up, and the state that changes.
#ifndef EMG_WORLD_WORLD_H
#define EMG_WORLD_WORLD_H

#include "act/mover.h"
#include "base/jobs.h"
#include "debug/recording/recorder.h"
#include "decide/compile/builders.h"
#include "tactics/cover_choice.h"
#include "world/state.h"

typedef struct emg_work {
    uint32_t rays;
    uint32_t sight_rays;
    uint32_t path_nodes;
    uint32_t cover_tests;
    emg_time cover_delay;
    emg_time sight_delay;
    emg_time path_delay;
} emg_work;

struct emerge_world {
    emg_state state;

    // Set-up, which a restore leaves alone.
    emg_memory memory;
    emg_error error;
    emg_names names;
    emg_vocabulary vocabulary;
    emg_library library;
    emg_terrain terrain;
    emg_compasses compasses;
    emg_sense_workspace workspace;
    emg_reservations reservations;
    emg_cover_chooser chooser;
    emg_pathfinder pathfinder;
    emg_pathfinder host_pathfinder; // apart, so that a question costs no agent its search
    emg_nearby found;
    emerge_appraiser appraiser;
    emg_builders builders;
    char *include_folder; // resolved, or NULL
    emg_recorder recorder;
    emg_jobs jobs;
    EMG_ARRAY(emg_lane) lanes;
    EMG_ARRAY(uint32_t) unsettled; // in order, the slots that this tick has yet to settle and steer
    uint32_t threads;
    uint32_t vector_path;

    emg_events events;  // of the last tick
    emg_events pending; // raised since, to arrive with the next
    emg_work work;      // of the last tick
    // Set while the host's callbacks may be running, so that they cannot change the world.
    bool busy;
};

// `desc` is checked and has an allocator. A refusal goes to `error`.
emerge_status emg_world_create(const emerge_world_desc *desc, emg_error *error,
                               emerge_world **created);
void emg_world_destroy(emerge_world *world);

// What the senses are given, at the time `now`.
emg_scene emg_world_scene(emerge_world *world, emg_time now);
// What the brain in a slot is given. `state` is the world's, or one that is being loaded.
emg_tick_context emg_world_tick_context(emerge_world *world, emg_state *state, uint32_t slot,
                                        emg_events *events);

// Halts all that an agent's brain runs, between ticks.
void emg_world_halt(emerge_world *world, uint32_t slot);
// NULL unless the handle names an open ticket.
emg_ticket *emg_world_ticket(const emerge_world *world, emerge_id id);

// What a brain is given between ticks. Set `busy` round anything that can call a leaf.
static inline emg_tick_context emg_tick_context_of(emerge_world *world, uint32_t slot) {
    return emg_world_tick_context(world, &world->state, slot, &world->pending);
}

static inline emg_agent *emg_agent_at(const emerge_world *world, uint32_t slot) {
    return &world->state.roster.agents.items[slot];
}

// By the host's choice, or by a recording of every agent.
static inline bool emg_is_watched(const emerge_world *world, const emg_agent *agent) {
    return agent->watched || (world->recorder.desc.every_agent &&
                              emg_recorder_covers(&world->recorder, world->state.ticks));
}

static inline emg_knowledge *emg_knowledge_of(const emerge_world *world, uint32_t slot) {
    return &world->state.knowledge.items[slot];
}

static inline emg_actor *emg_actor_of(const emerge_world *world, uint32_t slot) {
    return &world->state.actors.items[slot];
}

static inline emg_sensors *emg_sensors_of(const emerge_world *world, uint32_t slot) {
    return &world->state.sensors.items[slot];
}

static inline emg_brain *emg_brain_of(const emerge_world *world, uint32_t slot) {
    return &world->state.brains.items[slot];
}

// The body of a living agent.
static inline emg_body *emg_body_of(const emerge_world *world, uint32_t slot) {
    return &world->state.bodies.items[emg_id_index(emg_agent_at(world, slot)->id)];
}

static inline emg_learner emg_learner_of(emerge_world *world, uint32_t slot, emg_events *events) {
    return (emg_learner){emg_agent_at(world, slot)->id, world->state.now, &world->memory, events};
}

static inline emg_observer emg_observer_of(emerge_world *world, uint32_t slot, emg_lane *lane) {
    return (emg_observer){emg_body_of(world, slot), emg_knowledge_of(world, slot),
                          emg_learner_of(world, slot, &lane->events), lane};
}

static inline emg_mover emg_mover_of(emerge_world *world, uint32_t slot, emg_events *events) {
    return (emg_mover){emg_actor_of(world, slot), emg_knowledge_of(world, slot), &world->terrain,
                       emg_learner_of(world, slot, events), slot};
}

// For an agent that has tactics.
static inline emg_tactician emg_tactician_of(emerge_world *world, uint32_t slot, emg_lane *lane) {
    emg_actor *actor = emg_actor_of(world, slot);
    return (emg_tactician){emg_knowledge_of(world, slot),
                           actor->tactics,
                           &actor->claims,
                           &world->state.teams,
                           {&world->terrain, lane, emg_agent_at(world, slot)->id},
                           &world->memory,
                           world->state.now};
}

// The slot of a living agent.
static inline uint32_t emg_slot_of(const emerge_world *world, emerge_id agent) {
    return world->state.bodies.items[emg_id_index(agent)].mind;
}

// NULL unless the agent is a member of one.
static inline emg_hivemind *emg_hivemind_of(const emg_state *state, uint32_t slot) {
    const emg_tactics *tactics = state->actors.items[slot].tactics;
    return tactics ? emg_hiveminds_find(&state->hiveminds, tactics->hivemind) : NULL;
}

// Fills in the part of a thought that differs by slot.
static inline void emg_tick_context_turn_to(emg_tick_context *context, const emg_state *state,
                                            uint32_t slot) {
    const emg_agent *agent = &state->roster.agents.items[slot];
    context->brain = &state->brains.items[slot];
    context->knowledge = &state->knowledge.items[slot];
    context->actor = &state->actors.items[slot];
    context->hive = emg_hivemind_of(state, slot);
    context->elapsed = agent->elapsed;
    context->user_data = state->bodies.items[emg_id_index(agent->id)].user_data;
    context->slot = slot;
    context->watched = emg_is_watched(context->world, agent);
}

#endif
