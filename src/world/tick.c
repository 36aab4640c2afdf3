#include "world/tick.h"

typedef struct tick tick;
// Does a phase's work for the agent slots from `first` up to `end`.
typedef void phase_fn(const tick *current, emg_lane *lane, uint32_t first, uint32_t end);

struct tick {
    emerge_world *world;
    emg_scene scene;
    float dt;
    phase_fn *phase;
    uint32_t lane_count;
};

static void run_lane(void *work, uint32_t index) {
    const tick *current = work;
    uint64_t slots = current->world->state.roster.seats.count;
    uint32_t first = (uint32_t)(slots * index / current->lane_count);
    uint32_t end = (uint32_t)(slots * (index + 1) / current->lane_count);
    current->phase(current, &current->world->lanes.items[index], first, end);
}

static void run_phase(tick *current, phase_fn *phase, bool parallel) {
    emerge_world *world = current->world;
    current->phase = phase;
    current->lane_count = parallel ? world->lanes.count : 1;
    emg_jobs_run(&world->jobs, run_lane, current, current->lane_count);
    for (uint32_t i = 0; i < current->lane_count; i++) {
        emg_lane *lane = &world->lanes.items[i];
        emg_events_merge(&world->events, &lane->events);
        world->rays += lane->rays;
        lane->rays = 0;
    }
}

static emg_senser senser_of(const tick *current, emg_lane *lane, uint32_t slot) {
    emerge_world *world = current->world;
    emg_seat *seat = emg_seat_of(world, slot);
    emg_seat_advance(seat, current->scene.now);
    emg_learner learner = {seat->agent, current->scene.now, &world->memory, &lane->events};
    return (emg_senser){{emg_body_of(world, slot), emg_knowledge_of(world, slot), learner, lane},
                        emg_sensors_of(world, slot),
                        seat->thinking};
}

static void fetch_ahead(const emerge_world *world, uint32_t slot) {
    emg_prefetch(emg_body_of(world, slot), sizeof(emg_body));
    emg_prefetch(emg_knowledge_of(world, slot), sizeof(emg_knowledge));
    emg_prefetch(emg_sensors_of(world, slot), sizeof(emg_sensors));
}

static void sense(const tick *current, emg_lane *lane, uint32_t first, uint32_t end) {
    for (uint32_t slot = first; slot < end;) {
        emg_senser group[EMG_SENSING_GROUP];
        uint32_t count = 0;
        for (; slot < end && count < EMG_SENSING_GROUP; slot++) {
            if (emg_seat_of(current->world, slot)->agent) {
                group[count++] = senser_of(current, lane, slot);
            }
            if (slot + EMG_SENSING_GROUP < end) {
                fetch_ahead(current->world, slot + EMG_SENSING_GROUP);
            }
        }
        emg_sense(group, count, &current->world->workspace, &current->scene);
    }
}

// Apart from sensing, so that the appraiser need not be thread-safe.
static void appraise(emerge_world *world) {
    for (uint32_t slot = 0; slot < world->state.roster.seats.count; slot++) {
        emg_knowledge *knowledge = emg_knowledge_of(world, slot);
        emg_appraisals_ask(&knowledge->appraisals, knowledge->self.id, &world->appraiser, world,
                           &world->events);
    }
}

static void decide(const tick *current, emg_lane *lane, uint32_t first, uint32_t end) {
    emerge_world *world = current->world;
    for (uint32_t slot = first; slot < end; slot++) {
        if (!emg_seat_of(world, slot)->thinking) {
            continue;
        }
        if (!emg_brain_of(world, slot)->tree) {
            emg_brain_idle(emg_brain_of(world, slot), emg_knowledge_of(world, slot),
                           &world->memory);
        } else if (!emg_tickets_locked(&emg_actor_of(world, slot)->tickets)) {
            emg_thought thought = emg_world_thought(world, &world->state, slot, &lane->events);
            emg_brain_tick(&thought);
        }
    }
}

static void settle(emerge_world *world) {
    for (uint32_t slot = 0; slot < world->state.roster.seats.count; slot++) {
        emg_tickets *tickets = &emg_actor_of(world, slot)->tickets;
        if (tickets->held.count > 0) {
            emg_tickets_announce(tickets, emg_seat_of(world, slot)->agent, &world->names,
                                 &world->events);
        }
    }
}

static void steer(const tick *current, emg_lane *lane, uint32_t first, uint32_t end) {
    (void)lane;
    const emerge_world *world = current->world;
    for (uint32_t slot = first; slot < end; slot++) {
        emg_actor_steer(emg_actor_of(world, slot), &emg_knowledge_of(world, slot)->self,
                        current->dt);
    }
}

// One leaf that must stay on the ticking thread keeps all there, so that events stay in order.
static bool can_decide_in_parallel(const emerge_world *world) {
    bool parallel = world->lanes.count > 1;
    for (uint32_t slot = 0; parallel && slot < world->state.roster.seats.count; slot++) {
        parallel = emg_brain_is_thread_safe(emg_brain_of(world, slot));
    }
    return parallel;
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

// Gets all the memory that sensing needs, before the tick changes anything.
static bool prepare_senses(emerge_world *world, const emg_scene *scene) {
    bool any_cone = false;
    for (uint32_t slot = 0; slot < world->state.roster.seats.count && !any_cone; slot++) {
        any_cone = emg_sensors_of(world, slot)->cone.serial != 0;
    }
    return !any_cone || emg_sense_workspace_prepare(&world->workspace, scene);
}

emerge_status emg_world_tick(emerge_world *world, emg_time dt) {
    emg_state *state = &world->state;
    if (state->now + dt >= EMG_FOREVER) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "the clock has run out");
    }
    tick current = {
        .world = world, .scene = emg_world_scene(world, state->now + dt), .dt = emg_seconds(dt)};
    if (!prepare_senses(world, &current.scene)) {
        return EMG_NO_MEMORY(&world->error);
    }
    world->busy = true;
    world->rays = 0;
    open_events(world);
    state->now += dt;
    state->ticks++;

    run_phase(&current, sense, emg_terrain_is_thread_safe(&world->terrain));
    state->sounds.count = 0;
    if (world->appraiser.appraise) {
        appraise(world);
    }
    run_phase(&current, decide, can_decide_in_parallel(world));
    settle(world);
    run_phase(&current, steer, true);

    log_faults(world);
    world->busy = false;
    return EMERGE_OK;
}
