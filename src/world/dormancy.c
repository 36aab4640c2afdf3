#include "world/dormancy.h"

#include "decide/runtime/sleeping.h"
#include "sense/perception.h"
#include "world/waking.h"

static bool has_stillness(const emg_tick *tick) {
    return tick->scene.senses & (EMERGE_SENSE_SIGHT | EMERGE_SENSE_PROXIMITY);
}

// Rousing.

static void rouse_all(emerge_world *world) {
    const emg_roster *roster = &world->state.roster;
    for (uint32_t turn = 0; turn < roster->visits.count; turn++) {
        emg_agent_at(world, roster->visits.items[turn])->is_dormant = false;
    }
    world->dormancy.count = 0;
}

// Returns false if memory ran out.
static bool rouse_listeners(emerge_world *world, const emerge_sound *sound) {
    const float rounding = 0.25F; // of coordinates far from the origin
    const float reach =
        emg_min(sound->loudness * world->dormancy.keenest, 4 * EMERGE_MAX_COORDINATE);
    emg_nearby *nearby = &world->workspace.lanes.items[0]->nearby;
    if (!emg_index_find(&world->workspace.index, &world->memory, sound->position, reach + rounding,
                        nearby)) {
        return false;
    }
    for (uint32_t i = 0; i < nearby->found.count; i++) {
        const uint32_t slot = world->state.bodies.items[emg_rank_item(nearby->found.items[i])].mind;
        if (slot != EMG_NO_MIND && emg_agent_at(world, slot)->is_dormant) {
            emg_agent_at(world, slot)->is_dormant = false;
            world->dormancy.count--;
        }
    }
    return true;
}

static void rouse_by_sounds(emerge_world *world) {
    const emg_state *state = &world->state;
    for (uint32_t i = 0; i < state->muffled_sounds.count; i++) {
        emg_world_rouse(world, state->muffled_sounds.items[i].listener);
    }
    for (uint32_t i = 0; i < state->sounds.count && world->dormancy.count > 0; i++) {
        const emg_sound *sound = &state->sounds.items[i];
        if (sound->victim) {
            emg_world_rouse(world, sound->victim);
        } else if (world->dormancy.keenest > 0 && !rouse_listeners(world, &sound->made)) {
            rouse_all(world);
        }
    }
}

static void list_awake(emerge_world *world) {
    const emg_roster *roster = &world->state.roster;
    uint32_t count = 0;
    for (uint32_t turn = 0; turn < roster->visits.count; turn++) {
        world->awake.items[count] = roster->visits.items[turn];
        count += !emg_agent_at(world, roster->visits.items[turn])->is_dormant;
    }
    world->awake.count = count;
    world->dormancy.count = roster->visits.count - count;
    world->dormancy.keenest = world->dormancy.count > 0 ? world->dormancy.keenest : 0;
    world->work.agents = count;
}

// An agent with no interval counts as deciding on every tick, even while it is dormant.
static void pass_time(emerge_world *world) {
    const emg_roster *roster = &world->state.roster;
    const emg_stillness *stillness = &world->workspace.stillness;
    const emg_time now = world->state.now;
    for (uint32_t turn = 0; turn < roster->visits.count; turn++) {
        const uint32_t slot = roster->visits.items[turn];
        emg_agent *agent = emg_agent_at(world, slot);
        const emg_quiet *quiet = &world->dormancy.quiets.items[slot];
        agent->is_dormant =
            agent->is_dormant && now < quiet->until && emg_stays_quiet(stillness, quiet);
        if (agent->is_dormant && agent->interval == 0) {
            agent->elapsed = now - agent->decided_at;
            agent->decided_at = now;
        }
    }
}

void emg_rouse_before_sensing(const emg_tick *tick) {
    emerge_world *world = tick->world;
    const emg_roster *roster = &world->state.roster;
    if (world->dormancy.count > 0 && world->dormancy.is_over) {
        rouse_all(world);
    }
    world->dormancy.is_over = false;
    if (world->dormancy.count > 0) {
        rouse_by_sounds(world);
        pass_time(world);
        list_awake(world);
    } else if (roster->visits.count > 0) {
        memcpy(world->awake.items, roster->visits.items, roster->visits.count * sizeof(uint32_t));
        world->work.agents = world->awake.count = roster->visits.count;
    } else {
        world->awake.count = 0;
    }
}

// Returns whether any was dormant. The tick that was counted for it is yet to be decided.
static bool rouse_members(emerge_world *world, const emg_hivemind *hive) {
    bool was_any_dormant = false;
    for (uint32_t i = 0; i < hive->member_count; i++) {
        emg_agent *agent = emg_agent_at(world, emg_slot_of(world, hive->members[i]));
        if (agent->is_dormant) {
            agent->is_dormant = false;
            agent->decided_at -= agent->interval == 0 ? agent->elapsed : 0;
            was_any_dormant = true;
        }
    }
    return was_any_dormant;
}

void emg_rouse_after_sharing(const emg_tick *tick) {
    emerge_world *world = tick->world;
    const emg_hiveminds *hiveminds = &world->state.hiveminds;
    bool was_any_dormant = false;
    if (world->dormancy.count == 0) {
        return;
    }
    EMG_EACH_LIVING (index, &hiveminds->pool) {
        const emg_hivemind *hive = &hiveminds->by_index.items[index];
        was_any_dormant |= hive->has_told && rouse_members(world, hive);
    }
    if (was_any_dormant) {
        list_awake(world);
    }
}

// Falling dormant.

static bool has_open_tickets_alone(const emg_tickets *tickets) {
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        if (tickets->held.items[i].state != EMG_TICKET_OPEN || !tickets->held.items[i].announced) {
            return false;
        }
    }
    return true;
}

// Returns whether settling and steering would do nothing.
static bool is_idle(const emerge_world *world, uint32_t slot) {
    const emg_actor *actor = emg_actor_of(world, slot);
    if (emg_requests_of(world, slot)->first || !emg_move_is_at_rest(&actor->move)) {
        return false;
    }
    const emg_tactics *tactics = emg_tactics_of(world, slot);
    return !emg_actor_needs_route(actor) && !actor->is_making_way && actor->held_up_for == 0 &&
           emg_dot(actor->velocity, actor->velocity) == 0 &&
           has_open_tickets_alone(&actor->tickets) &&
           emg_brain_of(world, slot)->writes.count == 0 &&
           !(tactics && (tactics->cover || tactics->shows_cover));
}

// Returns when the brain next has work, unless it gets news. That may be now.
static emg_time next_decision(const emg_agent *agent, const emg_tick_context *context) {
    const emg_brain *brain = context->brain;
    if (agent->period != 1 || !agent->thinking || context->watched || !emg_is_calm(context->hive)) {
        return 0;
    }
    if (agent->interval > 0) {
        return emg_has_reason_to_decide(agent, context) ? 0 : agent->due_at - EMG_SAME_MOMENT;
    }
    if (!brain->tree) {
        return EMG_FOREVER;
    }
    const bool is_asleep =
        !brain->sleep.is_restless && brain->inbox.count == 0 && emg_is_undisturbed(context);
    return is_asleep ? brain->sleep.alarm - EMG_SAME_MOMENT : 0;
}

static void try_to_lull(const emg_tick *tick, const emg_tick_context *context) {
    emerge_world *world = tick->world;
    emg_agent *agent = emg_agent_at(world, context->slot);
    emg_quiet *quiet = &world->dormancy.quiets.items[context->slot];
    quiet->until = next_decision(agent, context);
    if (quiet->until <= context->now) {
        return;
    }
    const emg_observer observer = emg_observer_of(&tick->scene, agent->id, world->lanes.items);
    if (emg_foretell_quiet(&observer, quiet)) {
        agent->is_dormant = true;
        world->dormancy.count++;
        world->dormancy.keenest = emg_max(world->dormancy.keenest, quiet->sensitivity);
    }
}

void emg_find_dormant(const emg_tick *tick) {
    emerge_world *world = tick->world;
    if (!has_stillness(tick) || world->awake.count == 0 ||
        !EMG_RESERVE(&world->memory, &world->dormancy.quiets,
                     world->state.roster.agents.capacity)) {
        return;
    }
    emg_tick_context context = emg_tick_context_of(world, world->awake.items[0]);
    for (uint32_t turn = 0; turn < world->awake.count; turn++) {
        const uint32_t slot = world->awake.items[turn];
        const bool is_traced = world->monitor && world->monitor->trail_of(world, slot);
        if (!is_traced && is_idle(world, slot)) {
            emg_tick_context_select(&context, &world->state, slot);
            try_to_lull(tick, &context);
        }
    }
}
