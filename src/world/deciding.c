#include "world/deciding.h"

#include "act/crossing.h"
#include "base/failures.h"
#include "decide/runtime/brain_tick.h"
#include "sense/recollecting.h"
#include "world/batches.h"
#include "world/visits.h"
#include "world/waking.h"

enum {
    RECORDS_AHEAD = 4 // agents
};

// Prefetches the records that point to the agent's own blocks, as the first of two steps.
static void fetch_records(const emerge_world *world, uint32_t slot) {
    emg_prefetch(emg_brain_of(world, slot), sizeof(emg_brain));
    emg_prefetch(emg_actor_of(world, slot), offsetof(emg_actor, route.goal));
}

static void fetch_blocks(const emerge_world *world, uint32_t slot) {
    const emg_brain *brain = emg_brain_of(world, slot);
    const emg_knowledge *known = emg_knowledge_of(world, slot);
    const emg_agent *agent = emg_agent_at(world, slot);
    // A brain that is asleep, or between its beats, will most likely stay so.
    if (!brain->tree || !agent->thinking || (brain->sleep.is_valid && !brain->sleep.is_restless) ||
        !emg_is_due(agent->due_at, world->state.now)) {
        return;
    }
    emg_prefetch(brain->block, emg_block_size(brain->tree));
    emg_prefetch(known->board.items, known->board.count * sizeof(emg_value));
    emg_prefetch(known->affinities.items, known->affinities.count * sizeof(emg_affinity));
    emg_prefetch(known->beliefs.items, known->beliefs.count * sizeof(emg_belief));
    if (known->headings.values) {
        emg_prefetch(known->headings.values, known->headings.bins * sizeof(int16_t));
    }
}

static bool is_held_up(const emg_tick_context *context) {
    const emg_tickets *tickets = &context->actor->tickets;
    return tickets->held.count > 0 && emg_tickets_locked(tickets);
}

static bool is_due_to_think(const emg_agent *agent, const emg_tick_context *context) {
    return agent->interval == 0 || emg_has_reason_to_decide(agent, context);
}

// Returns false if a locked ticket holds the brain up.
static bool run_brain(emg_tick_context *context, emg_lane *lane) {
    emerge_world *world = context->world;
    if (!context->brain->tree) {
        emg_brain_idle(context->brain, context->knowledge, &world->memory);
    } else if (!is_held_up(context)) {
        if (world->monitor) {
            context->trail = world->monitor->trail_of(world, context->slot);
        }
        lane->trees += emg_brain_tick(context);
    } else {
        emg_failures_pause(context->requests);
        return false;
    }
    return true;
}

static void think(emg_agent *agent, emg_tick_context *context, emg_lane *lane) {
    if (!is_due_to_think(agent, context)) {
        return;
    }
    agent->elapsed = context->now - agent->decided_at;
    agent->decided_at = context->now;
    context->elapsed = agent->elapsed;
    if (run_brain(context, lane) && agent->interval > 0) {
        emg_plan_next_decision(agent, context);
    }
}

// Steering an agent that depends on no other spares it a visit in each later phase.
static void conclude(const emg_tick *tick, emg_lane *lane, const emg_tick_context *context,
                     const emg_body *body) {
    if (emg_proximity_of(tick, context->slot) || body->avoidance.mode != EMG_AVOIDANCE_FIXED ||
        emg_needs_settling(context->actor, *context->tactics, context->requests, context->brain)) {
        emg_put_in_line(lane, context->slot);
    } else {
        emg_actor_go_freely(context->actor);
    }
}

// This waits until now so that it costs other agents no visit.
static void recollect(const emg_tick *tick, emg_lane *lane, const emg_tick_context *context) {
    const emg_tree *tree = context->brain->tree;
    if (tree && tree->interests.recalled) {
        const emg_observer observer =
            emg_observer_of(&tick->scene, context->knowledge->self.id, lane);
        emg_recollect(&observer, tree->interests.recalled);
    }
}

static void decide(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    emerge_world *world = tick->world;
    const uint32_t *visits = world->awake.items;
    emg_tick_context context =
        emg_world_tick_context(world, &world->state, visits[first], &lane->events);
    context.is_deciding = true;
    // With no senses, so little is touched between one agent and the next that prefetching gains
    // nothing.
    const uint32_t *fetch_end = tick->scene.senses ? &visits[end - 1] : visits;

    for (const uint32_t *visit = &visits[first]; visit < &visits[end]; visit++) {
        if (visit < fetch_end) {
            fetch_blocks(world, visit[1]);
            fetch_records(world, visit[fetch_end - visit >= RECORDS_AHEAD ? RECORDS_AHEAD : 0]);
        }
        const uint32_t slot = *visit;
        emg_agent *agent = emg_agent_at(world, slot);
        const emg_body *body = emg_body_of(world, slot);
        emg_tick_context_select(&context, &world->state, slot);
        recollect(tick, lane, &context);
        if (context.actor->tickets.held.count > 0) {
            emg_mark_door_ticket(context.actor);
        }
        if (agent->thinking) {
            think(agent, &context, lane);
        }
        conclude(tick, lane, &context, body);
    }
}

// One leaf that must stay on the ticking thread keeps all there, so that events stay in order. Any
// callback may ask a backend, so it is only as thread-safe as they are.
static bool can_decide_in_parallel(const emerge_world *world) {
    const bool can_ask = emg_terrain_is_thread_safe(&world->terrain);
    bool parallel = world->lanes.count > 1;
    const emg_roster *roster = &world->state.roster;
    uint32_t count =
        can_ask && emg_library_is_thread_safe(&world->library) ? 0 : roster->visits.count;
    for (uint32_t turn = 0; parallel && turn < count; turn++) {
        const emg_brain *brain = emg_brain_of(world, roster->visits.items[turn]);
        parallel = emg_brain_is_thread_safe(brain) &&
                   (can_ask || !brain->tree || brain->tree->callbacks == 0);
    }
    return parallel;
}

// Batched leaves are asked on behalf of the trees that are about to be ticked.
static void foresee_batches(emerge_world *world) {
    for (uint32_t turn = 0; turn < world->awake.count; turn++) {
        const uint32_t slot = world->awake.items[turn];
        const emg_agent *agent = emg_agent_at(world, slot);
        const emg_tree *tree = emg_brain_of(world, slot)->tree;
        if (!agent->thinking || !tree || !tree->single_thread) {
            continue;
        }
        emg_tick_context context = emg_world_tick_context(world, &world->state, slot, NULL);
        if (is_due_to_think(agent, &context) && !is_held_up(&context)) {
            context.elapsed = context.now - agent->decided_at;
            emg_batches_foresee(&context);
        }
    }
}

// A tree may be asleep for want of a spot.
static void announce_spots(emerge_world *world) {
    const emg_roster *roster = &world->state.roster;
    if (world->announced_spots_hash != world->state.spots.digest) {
        world->announced_spots_hash = world->state.spots.digest;
        for (uint32_t turn = 0; turn < roster->visits.count; turn++) {
            emg_stir(&emg_brain_of(world, roster->visits.items[turn])->sleep);
        }
    }
}

static void announce_navigation(emerge_world *world) {
    const emg_roster *roster = &world->state.roster;
    for (uint32_t turn = 0; world->state.navigation_changed && turn < roster->visits.count;
         turn++) {
        emg_failures_outdate(emg_requests_of(world, roster->visits.items[turn]));
    }
}

// All in line are steered, but only those with something to settle stay in it.
static void thin_line(emerge_world *world) {
    const uint32_t count = world->line.count;
    world->movers.count = count;
    world->line.count = 0;
    for (uint32_t place = 0; place < count; place++) {
        const uint32_t slot = world->line.items[place];
        world->movers.items[place] = slot;
        if (emg_has_anything_to_settle(world, slot)) {
            emg_hivemind *hive = emg_hivemind_of(&world->state, slot);
            world->line.items[world->line.count++] = slot;
            if (hive) {
                hive->has_business = true;
            }
        }
    }
}

void emg_world_decide(emg_tick *tick) {
    announce_spots(tick->world);
    announce_navigation(tick->world);
    if (tick->world->batches) {
        foresee_batches(tick->world);
        emg_batches_ask(tick->world);
    }
    emg_run_lining_up(tick, decide, can_decide_in_parallel(tick->world));
    emg_batches_close(tick->world);
    thin_line(tick->world);
}
