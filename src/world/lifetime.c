#include "world/lifetime.h"

#include "base/assert.h"
#include "world/batches.h"
#include "world/parts.h"

#include "decide/runtime/brain_tick.h"

// Several lanes to a thread even out agents of unequal cost.
enum {
    LANES_PER_THREAD = 4
};

static emerge_status open_lanes(emerge_world *world, uint32_t max_events) {
    const emg_events empty = {.memory = &world->memory, .limit = max_events};
    world->events = empty;
    world->pending = empty;
    uint32_t count = world->threads == 1 ? 1 : world->threads * LANES_PER_THREAD;
    if (!EMG_RESERVE(&world->memory, &world->lanes, count) ||
        !EMG_RESERVE(&world->memory, &world->scratch, count)) {
        return EMG_NO_MEMORY(&world->error);
    }
    for (uint32_t i = 0; i < count; i++) {
        world->lanes.items[i] = (emg_lane){.index = i, .events = empty};
    }
    world->lanes.count = count;
    return EMERGE_OK;
}

static emerge_status set_up(emerge_world *world, const emerge_world_desc *desc) {
    emg_memory_init(&world->memory, desc->allocator);
    emg_error_init(&world->error, desc->log, desc->log_context);
    emg_lock_init(&world->host_lock);
    world->state.seed = desc->seed;
    world->max_restore_bytes = desc->max_restore_bytes;
    world->state.budget.limits = (emerge_budget)EMG_DEFAULT_BUDGET;
    world->reservations.spots = &world->state.spots;
    world->reservations.teams = &world->state.teams;
    world->threads = desc->threads;
    world->vector_path = desc->vector_path;
    world->compasses.vector_path = desc->vector_path;
    world->terrain.grid = &world->state.grid;
    world->terrain.world = world;
    world->terrain.areas = &world->state.areas;
    world->terrain.features = &world->state.features;
    world->terrain.vector_path = desc->vector_path;
    world->library.memory = &world->memory;
    world->library.names = &world->names;
    world->library.error = &world->error;
    world->library.vocabulary = &world->vocabulary;
    EMG_TRY(emg_jobs_init(&world->jobs, &world->memory, desc->threads, desc->jobs, &world->error));

    return open_lanes(world, desc->max_events);
}

emerge_status emg_world_create(const emerge_world_desc *desc, emg_error *error,
                               emerge_world **created) {
    emerge_world *world = desc->allocator->allocate(desc->allocator->context, sizeof *world);
    if (!world) {
        return EMG_NO_MEMORY(error);
    }
    memset(world, 0, sizeof *world);
    emerge_status status = set_up(world, desc);
    if (status != EMERGE_OK) {
        emg_world_destroy(world);
        return status;
    }
    *created = world;
    return EMERGE_OK;
}

void emg_world_destroy(emerge_world *world) {
    emg_memory *memory = &world->memory;

    emg_jobs_free(&world->jobs, memory);
    emg_state_free(world, &world->state);
    emg_sense_workspace_free(&world->workspace, memory);
    emg_reservations_free(&world->reservations, memory);
    emg_chooser_free(&world->chooser, memory);
    for (uint32_t tier = 0; tier < EMG_TIERS; tier++) {
        emg_pathfinder_free(&world->pathfinders[tier], memory);
    }
    emg_pathfinder_free(&world->host_pathfinder, memory);
    emg_nearby_free(&world->found, memory);
    emg_index_free(&world->callback_index, memory);
    emg_spot_users_free(&world->occupants, memory);
    emg_spot_users_free(&world->claimants, memory);
    emg_lock_free(&world->host_lock);
    emg_compasses_free(&world->compasses, memory);
    emg_builders_free(&world->builders, memory);
    emg_free(memory, world->include_folder);
    emg_free(memory, world->disk_folder);
    emg_archetypes_free(&world->archetypes, memory);
    emg_batches_free(world);
    emg_library_free(&world->library);
    for (uint32_t i = 0; i < world->lanes.count; i++) {
        emg_events_free(&world->lanes.items[i].events);
        emg_ray_cache_free(&world->scratch.items[i].rays, memory);
        emg_chooser_free(&world->scratch.items[i].chooser, memory);
    }
    emg_free(memory, world->lanes.items);
    emg_free(memory, world->scratch.items);
    emg_free(memory, world->drafts.slots.items);
    emg_free(memory, world->drafts.covers.items);
    emg_free(memory, world->drafts.paths.items);
    emg_events_free(&world->events);
    emg_events_free(&world->pending);
    emg_free(memory, world->dormancy.quiets.items);
    emg_free(memory, world->stations.items);
    emg_free(memory, world->awake.items);
    emg_link_queues_free(&world->link_queues, memory);
    emg_free(memory, world->door_openers.list.items);
    emg_free(memory, world->line.items);
    emg_free(memory, world->movers.items);
    emg_free(memory, world->taken_intents.items);
    emg_free(memory, world->vocabulary.items);
    emg_names_free(&world->names, memory);
    emg_error_free(&world->error);
    emerge_allocator allocator = memory->allocator;
    EMG_ASSERT(memory->bytes == 0);
    emg_memory_free(memory);
    allocator.release(allocator.context, world, sizeof *world);
}
