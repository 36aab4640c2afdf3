#include "world/sensing.h"

static emg_senser senser_of(const emg_tick *tick, emg_lane *lane, uint32_t slot) {
    return (emg_senser){emg_observer_of(tick->world, slot, lane), emg_sensors_of(tick->world, slot),
                        emg_agent_at(tick->world, slot)->thinking};
}

// With no sensor and nothing to forget, an agent only feels its own body, unless it is struck.
static bool only_feels(const emg_tick *tick, uint32_t slot) {
    const emg_knowledge *knowledge = emg_knowledge_of(tick->world, slot);
    return !knowledge->headings.values &&
           (knowledge->beliefs.count | knowledge->noises.count | knowledge->neighbours.count |
            tick->scene.sounds->count) == 0 &&
           !(tick->scene.senses && emg_sensors_senses(emg_sensors_of(tick->world, slot)));
}

// Returns whether it has more to sense.
static bool wake(const emg_tick *tick, uint32_t slot) {
    const emerge_world *world = tick->world;
    emg_agent *agent = emg_agent_at(world, slot);
    if (!emg_agent_is_active(agent)) {
        return false;
    }
    emg_agent_advance(agent, tick->scene.now);
    if (!only_feels(tick, slot)) {
        return true;
    }
    emg_feel_self(&emg_knowledge_of(world, slot)->self, emg_body_of(world, slot));
    return false;
}

static void fetch_ahead(const emerge_world *world, uint32_t slot) {
    emg_prefetch(emg_body_of(world, slot), sizeof(emg_body));
    emg_prefetch(emg_knowledge_of(world, slot), sizeof(emg_knowledge));
    emg_prefetch(&emg_sensors_of(world, slot)->cone, sizeof(emg_cone));
}

uint32_t emg_sense_group(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    emg_senser group[EMG_SENSING_GROUP];
    uint32_t count = 0;
    uint32_t slot = first;
    for (; slot < end && count < EMG_SENSING_GROUP; slot++) {
        if (!wake(tick, slot)) {
            continue;
        }
        group[count++] = senser_of(tick, lane, slot);
        if (slot + 2 * EMG_SENSING_GROUP < end) {
            emg_prefetch(emg_agent_at(tick->world, slot + 2 * EMG_SENSING_GROUP), 1);
        }
        if (slot + EMG_SENSING_GROUP < end) {
            fetch_ahead(tick->world, slot + EMG_SENSING_GROUP);
        }
    }
    emg_sense(group, count, &tick->world->workspace, &tick->scene);
    return slot;
}

static void sense(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    while (first < end) {
        first = emg_sense_group(tick, lane, first, end);
    }
}

// False if the agent has more to look at than `rays` allow.
static bool look(const emg_tick *tick, emg_lane *lane, uint32_t slot, uint32_t rays) {
    emg_sight *sight = &emg_sensors_of(tick->world, slot)->sight;
    if (sight->is_due) {
        emg_observer observer = emg_observer_of(tick->world, slot, lane);
        emg_sight_look(sight, &observer, &tick->world->workspace, &tick->scene, rays);
    }
    return !sight->is_due;
}

static void look_freely(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    for (uint32_t slot = first; slot < end; slot++) {
        look(tick, lane, slot, UINT32_MAX);
    }
}

// The one whom the budget cuts short goes first in the next tick.
static void look_in_turn(const emg_tick *tick, emg_lane *lane, uint32_t first, uint32_t end) {
    emerge_world *world = tick->world;
    emg_state *state = &world->state;
    uint32_t start = state->next_looker;
    bool has_rays = true;
    state->next_looker = 0;
    for (uint32_t turn = first; turn < end; turn++) {
        uint32_t slot = emg_slot_after(world, start, turn);
        const emg_sight *sight = &emg_sensors_of(world, slot)->sight;
        if (has_rays && !look(tick, lane, slot, state->budget.sight_rays - lane->rays)) {
            has_rays = false;
            state->next_looker = slot;
        }
        if (sight->is_due) {
            emg_note_wait(tick, sight->due_at, &world->work.sight_delay);
        }
    }
}

// Apart from sensing, so that the appraiser need not be thread-safe.
static void appraise(emerge_world *world) {
    for (uint32_t slot = 0; slot < world->state.roster.agents.count; slot++) {
        emg_knowledge *knowledge = emg_knowledge_of(world, slot);
        emg_appraisals_ask(&knowledge->appraisals, knowledge->self.id, &world->appraiser, world,
                           &world->events);
    }
}

void emg_world_sense(emg_tick *tick) {
    emg_run_phase(tick, sense, emg_terrain_is_thread_safe(&tick->world->terrain));
}

void emg_world_look(emg_tick *tick) {
    emerge_world *world = tick->world;
    bool parallel = emg_terrain_is_thread_safe(&world->terrain);
    world->state.sounds.count = 0;
    bool has_sight = (tick->scene.senses & EMERGE_SENSE_SIGHT) != 0;
    bool takes_turns = has_sight && world->state.budget.sight_rays > 0;
    world->state.next_looker = takes_turns ? world->state.next_looker : 0;
    if (has_sight) {
        uint32_t before = world->work.rays;
        emg_run_phase(tick, takes_turns ? look_in_turn : look_freely, parallel && !takes_turns);
        world->work.sight_rays = world->work.rays - before;
    }
    if (world->appraiser.appraise) {
        appraise(world);
    }
}
