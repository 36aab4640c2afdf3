#include "world/contexts.h"

emg_scene emg_world_scene(emerge_world *world, emg_time now) {
    return (emg_scene){
        .bodies = &world->state.bodies,
        .spots = &world->state.spots,
        .sounds = &world->state.sounds,
        .workspace = &world->workspace,
        .knowledge = world->state.knowledge.items,
        .sensors = world->state.sensors.items,
        .requests = world->state.requests.items,
        .teams = &world->state.teams,
        .senses = world->state.senses,
        .compasses = &world->compasses,
        .terrain = &world->terrain,

        .memory = &world->memory,
        .now = now,
        .vector_path = world->vector_path,
        .lane_count = world->lanes.count,
        .has_appraiser = world->appraiser.appraise != NULL,
    };
}

emg_tick_context emg_world_tick_context(emerge_world *world, emg_state *state, uint32_t slot,
                                        emg_events *events) {
    emg_tick_context context = {
        .library = &world->library,
        .teams = &state->teams,
        .reservations = &world->reservations,
        .spots = &state->spots,
        .spot_boards = state->spot_boards.items,
        .has_paths = emg_terrain_has_paths(&world->terrain),
        .compasses = &world->compasses,
        .world = world,
        .events = events,
        .origin = &state->origin,
        .level_hash = emg_grid_hash(&state->grid),
        .spots_hash = world->spots_hash,
        .now = state->now,
    };
    emg_tick_context_select(&context, state, slot);
    return context;
}

emg_tactician emg_tactician_of(emerge_world *world, uint32_t slot, emg_lane *lane,
                               const emg_self **mates) {
    const emg_agent *agent = emg_agent_at(world, slot);
    const emg_hivemind *hive = mates ? emg_hivemind_of(&world->state, slot) : NULL;
    const uint32_t mate_count = hive ? hive->member_count : 0;
    for (uint32_t i = 0; i < mate_count; i++) {
        mates[i] = &emg_knowledge_of(world, emg_slot_of(world, hive->members[i]))->self;
    }
    return (emg_tactician){.knowledge = emg_knowledge_of(world, slot),
                           .tactics = emg_tactics_of(world, slot),
                           .requests = emg_requests_of(world, slot),
                           .mates = mates,
                           .mate_count = mate_count,
                           .teams = &world->state.teams,
                           .spots = &world->state.spots,
                           .reservations = &world->reservations,
                           .chooser = &world->chooser,
                           .caster = {&world->terrain, lane, agent->id},
                           .memory = &world->memory,
                           .now = world->state.now,
                           .is_watched = emg_is_watched(world, agent)};
}
