#include "world/tick.h"

#include "act/steering.h"
#include "world/deciding.h"
#include "world/sensing.h"
#include "world/settling.h"
#include "world/squads.h"

static void sense_and_decide(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    while (first < end) {
        uint32_t next = emg_sense_group(tick, lane, first, end);
        emg_decide_group(tick, lane, first, next);
        first = next;
    }
}

// Whether nothing has to happen between the last agent's sensing and the first one's deciding.
static bool can_decide_at_once(const emg_tick *tick) {
    const emerge_world *world = tick->world;
    return !(tick->scene.senses & EMERGE_SENSE_SIGHT) && !world->appraiser.appraise &&
           emg_pool_living(&world->state.hiveminds.pool) == 0 &&
           emg_terrain_is_thread_safe(&world->terrain) &&
           emg_library_is_thread_safe(&world->library);
}

// Both ways give the same results. In the first, a brain finds what it has sensed in the cache.
static void think(emg_tick *tick) {
    if (can_decide_at_once(tick)) {
        emg_run_phase(tick, sense_and_decide, true);
        emg_world_look(tick);
    } else {
        emg_world_sense(tick);
        emg_world_look(tick);
        emg_world_share(tick);
        emg_world_decide(tick);
    }
    emg_gather_decisions(tick->world);
}

static void steer(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    for (uint32_t turn = first; turn < end; turn++) {
        uint32_t slot = tick->world->unsettled.items[turn];
        if (emg_agent_is_active(emg_agent_at(tick->world, slot))) {
            emg_mover mover = emg_mover_of(tick->world, slot, &lane->events);
            emg_body_of(tick->world, slot)->avoidance =
                emg_steer(&mover, emg_proximity_of(tick, slot), tick->dt);
        }
    }
}

// The events raised since the last tick become the first of this one.
static void open_events(emerge_world *world) {
    emg_events spent = world->events;
    world->events = world->pending;
    world->pending = spent;
    emg_events_clear(&world->pending);
}

static void log_faults(const emerge_world *world) {
    const emg_events *events = &world->events;
    for (uint32_t i = 0; world->error.log && events->faults > 0 && i < events->records.count; i++) {
        if (events->records.items[i].type == EMERGE_EVENT_FAULT) {
            world->error.log(world->error.log_context,
                             emg_events_text(events, &events->records.items[i]));
        }
    }
}

emerge_status emg_world_tick(emerge_world *world, emg_time dt) {
    emg_state *state = &world->state;
    if (state->now + dt >= EMG_FOREVER) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "the clock has run out");
    }
    emg_tick tick = {.world = world, .scene = emg_world_scene(world, state->now + dt), .dt = dt};
    if (!emg_sense_workspace_prepare(&world->workspace, &tick.scene) ||
        !emg_world_list_reservations(world) ||
        !EMG_RESERVE(&world->memory, &world->unsettled, state->roster.agents.capacity)) {
        return EMG_NO_MEMORY(&world->error);
    }
    world->busy = true;
    world->work = (emg_work){0};
    open_events(world);
    state->now += dt;
    state->ticks++;

    emg_recording_before_tick(world);
    think(&tick);
    emg_world_settle(&tick);
    emg_run_phase_over(&tick, world->unsettled.count, steer,
                       emg_navigation_is_thread_safe(&world->terrain));
    emg_recording_after_tick(world);

    log_faults(world);
    world->busy = false;
    return EMERGE_OK;
}
