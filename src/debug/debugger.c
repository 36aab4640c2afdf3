#include "debug/debugger.h"

typedef struct emg_debugger {
    emg_monitor monitor; // first, so that the world's monitor leads here
    emg_trails trails;
    emg_breakpoints breakpoints;
    emg_recorder *recorder; // or NULL
} emg_debugger;

static emg_debugger *debugger_of(const emerge_world *world) {
    return (emg_debugger *)world->monitor;
}

emg_recorder *emg_recorder_of(const emerge_world *world) {
    return world->monitor ? debugger_of(world)->recorder : NULL;
}

static bool watches_all(const emerge_world *world) {
    return emg_recorder_watches_all(emg_recorder_of(world));
}

static emg_trail *trail_of(const emerge_world *world, uint32_t slot) {
    return emg_trails_find(&debugger_of(world)->trails, slot);
}

static void before_tick(emerge_world *world) {
    emg_debugger *debugger = debugger_of(world);
    for (uint32_t slot = 0; slot < world->state.roster.agents.count; slot++) {
        const emg_brain *brain = emg_brain_of(world, slot);
        const bool is_recorded = emg_recorder_has_agent(debugger->recorder, slot);
        if (!brain->tree || !emg_agent_at(world, slot)->id ||
            !(is_recorded || emg_breakpoints_concern(&debugger->breakpoints, world, slot))) {
            emg_trails_drop(&debugger->trails, slot);
            continue;
        }
        emg_trail *trail = emg_trails_follow(&debugger->trails, world, slot);
        if (trail) {
            emg_trail_begin_tick(trail, brain);
        } else if (is_recorded) {
            debugger->recorder->failure = EMERGE_ERROR_OUT_OF_MEMORY;
        }
    }
}

static void after_tick(emerge_world *world) {
    emg_debugger *debugger = debugger_of(world);
    for (uint32_t slot = 0; slot < world->state.roster.agents.count; slot++) {
        emg_trail *trail = trail_of(world, slot);
        if (trail && debugger->breakpoints.count > 0) {
            emg_breakpoints_report(&debugger->breakpoints, world, slot, trail);
        }
        if (trail) {
            emg_trail_end_tick(trail, emg_brain_of(world, slot));
        }
    }
    emg_recorder_add_tick(debugger->recorder);
}

static void after_save(emerge_world *world, uint64_t checksum) {
    emg_recorder_add_save(emg_recorder_of(world), checksum);
}

static void before_restore(emerge_world *world) {
    emg_recorder_catch_up(emg_recorder_of(world));
}

static void after_restore(emerge_world *world, uint64_t checksum) {
    emg_debugger *debugger = debugger_of(world);
    for (uint32_t slot = 0; slot < debugger->trails.capacity; slot++) {
        emg_trails_drop(&debugger->trails, slot);
    }
    emg_recorder_add_restore(debugger->recorder, checksum);
}

static emerge_status attach(emerge_world *world) {
    if (!world->monitor) {
        emg_debugger *debugger = emg_alloc(&world->memory, 1, sizeof *debugger);
        if (!debugger) {
            return EMG_NO_MEMORY(&world->error);
        }
        debugger->monitor = (emg_monitor){before_tick,   after_tick,  after_save, before_restore,
                                          after_restore, watches_all, trail_of};
        world->monitor = &debugger->monitor;
    }
    return EMERGE_OK;
}

// A monitor visits every agent on each tick, so none stays that has nothing to do.
static void detach_if_idle(emerge_world *world) {
    emg_debugger *debugger = debugger_of(world);
    if (debugger && !debugger->recorder && debugger->breakpoints.count == 0) {
        emg_trails_free(&debugger->trails, &world->memory);
        emg_free(&world->memory, debugger);
        world->monitor = NULL;
    }
}

emerge_status emg_start_recording(emerge_world *world, const emerge_recording_desc *desc,
                                  const emerge_sink *sink, const char *path) {
    EMG_TRY(attach(world));
    emg_debugger *debugger = debugger_of(world);
    const emerge_status status =
        emg_recorder_open(world, &debugger->trails, desc, sink, path, &debugger->recorder);
    detach_if_idle(world);
    return status;
}

emerge_status emg_stop_recording(emerge_world *world) {
    if (!emg_recorder_of(world)) {
        return EMERGE_OK;
    }
    const emerge_status status = emg_recorder_close(emg_recorder_of(world));
    debugger_of(world)->recorder = NULL;
    detach_if_idle(world);
    return status;
}

emerge_status emg_watch_node(emerge_world *world, emerge_id agent, const char *name,
                             bool is_watched) {
    EMG_TRY(attach(world));
    emg_breakpoints *breakpoints = &debugger_of(world)->breakpoints;
    emerge_status status = EMERGE_OK;
    if (is_watched) {
        status = emg_breakpoints_add(breakpoints, world, agent, name);
    } else {
        emg_breakpoints_remove(breakpoints, world, agent, name);
    }
    detach_if_idle(world);
    return status;
}

void emg_debugger_close(emerge_world *world) {
    if (emg_recorder_of(world)) {
        emg_recorder_of(world)->desc.sight_reports = 0; // The host's backend may be gone already.
    }
    (void)emg_stop_recording(world);
    if (world->monitor) {
        debugger_of(world)->breakpoints.count = 0;
        detach_if_idle(world);
    }
}
