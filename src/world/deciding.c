#include "world/deciding.h"

#include "decide/runtime/brain_tick.h"

enum {
    RECORDS_AHEAD = 4 // slots
};

// The first step of fetching ahead: what leads to the agent's own blocks.
static void fetch_records(const emerge_world *world, uint32_t slot) {
    emg_prefetch(emg_brain_of(world, slot), sizeof(emg_brain));
    emg_prefetch(emg_actor_of(world, slot), offsetof(emg_actor, route.goal));
}

// Sensing touches only a part of the heading memory, but all the rest of what the agent knows.
static void fetch_blocks(const emerge_world *world, uint32_t slot, bool has_just_sensed) {
    const emg_brain *brain = emg_brain_of(world, slot);
    const emg_knowledge *known = emg_knowledge_of(world, slot);
    if (!brain->tree || !emg_agent_at(world, slot)->thinking) {
        return;
    }
    emg_prefetch(brain->block, emg_block_size(brain->tree));
    emg_prefetch(known->board.items, known->board.count * sizeof(emg_value));
    if (!has_just_sensed) {
        emg_prefetch(known->affinities.items, known->affinities.count * sizeof(emg_affinity));
        emg_prefetch(known->beliefs.items, known->beliefs.count * sizeof(emg_belief));
    }
    if (known->headings.values) {
        emg_prefetch(known->headings.values, known->headings.bins * sizeof(int16_t));
    }
}

static void think(emg_tick_context *context) {
    emerge_world *world = context->world;
    const emg_tickets *tickets = &context->actor->tickets;
    if (!context->brain->tree) {
        emg_brain_idle(context->brain, context->knowledge, &world->memory);
    } else if (tickets->held.count == 0 || !emg_tickets_locked(tickets)) {
        if (world->recorder.trails.items) {
            context->trail = emg_recording_trail(world, context->slot);
        }
        emg_brain_tick(context);
    }
}

// Steering an agent that depends on no other spares it a visit in each later phase. A bearing is
// left for then to change, since other lanes may still be sensing it.
static void conclude(const emg_tick *tick, emg_lane *lane, const emg_tick_context *context,
                     const emg_body *body) {
    if (emg_actor_needs_settling(context->actor) || emg_proximity_of(tick, context->slot) ||
        (body && body->avoidance.mode != EMG_AVOIDANCE_FIXED)) {
        lane->unsettled[lane->unsettled_count++] = context->slot;
    } else if (body) {
        emg_actor_go_freely(context->actor);
    }
}

static void decide(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end,
                   bool has_just_sensed) {
    emerge_world *world = tick->world;
    emg_tick_context context =
        emg_world_tick_context(world, &world->state, first, &lane->decisions);
    // With no senses, so little is touched between one agent and the next that hints gain nothing.
    uint32_t fetch_end = tick->scene.senses ? end : 0;
    uint32_t slots = world->state.roster.agents.count;
    if (lane->unsettled_count == 0) {
        lane->unsettled = &world->unsettled.items[first];
    }
    for (uint32_t slot = first; slot < end; slot++) {
        const emg_agent *agent = emg_agent_at(world, slot);
        const emg_body *body = emg_agent_is_active(agent) ? emg_body_of(world, slot) : NULL;
        if (slot + 1 < fetch_end) {
            fetch_blocks(world, slot + 1, has_just_sensed);
            fetch_records(world, slot + RECORDS_AHEAD < slots ? slot + RECORDS_AHEAD : slot);
        }
        emg_tick_context_turn_to(&context, &world->state, slot);
        if (agent->thinking) {
            think(&context);
        }
        conclude(tick, lane, &context, body);
    }
}

void emg_decide_group(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    decide(tick, lane, first, end, true);
}

static void decide_run(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    if (first < end) {
        decide(tick, lane, first, end, false);
    }
}

// One leaf that must stay on the ticking thread keeps all there, so that events stay in order.
static bool can_decide_in_parallel(const emerge_world *world) {
    bool parallel = world->lanes.count > 1;
    uint32_t slots =
        emg_library_is_thread_safe(&world->library) ? 0 : world->state.roster.agents.count;
    for (uint32_t slot = 0; parallel && slot < slots; slot++) {
        parallel = emg_brain_is_thread_safe(emg_brain_of(world, slot));
    }
    return parallel;
}

void emg_world_decide(emg_tick *tick) {
    emg_run_phase(tick, decide_run, can_decide_in_parallel(tick->world));
}

// Each lane has listed its slots within its own run of the list.
void emg_gather_decisions(emerge_world *world) {
    world->unsettled.count = 0;
    for (uint32_t i = 0; i < world->lanes.count; i++) {
        emg_lane *lane = &world->lanes.items[i];
        emg_events_merge(&world->events, &lane->decisions);
        for (uint32_t at = 0; at < lane->unsettled_count; at++) {
            world->unsettled.items[world->unsettled.count++] = lane->unsettled[at];
        }
        lane->unsettled_count = 0;
    }
}
