#include "world/population.h"

#include "sense/perception.h"
#include "world/parts.h"
#include "world/squads.h"
#include "world/staging.h"
#include "world/waking.h"

emerge_agent_desc emg_population_describe(const emerge_world *world, uint32_t slot) {
    const emg_body *body = emg_body_of(world, slot);
    const emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    const emg_actor *actor = emg_actor_of(world, slot);
    const emg_tree *tree = emg_brain_of(world, slot)->tree;
    return (emerge_agent_desc){
        .size = sizeof(emerge_agent_desc),
        .team = body->team,
        .tags = body->tags,
        .user_data = body->user_data,
        .position = body->position,
        .forward = body->forward,
        .radius = body->radius,
        .height = body->height,
        .visibility = body->visibility,
        .apparent_team = body->apparent_team,
        .hidden_from = body->hidden_from,
        .stance = body->stance,
        .brain = tree ? emg_tree_id(tree->name) : EMERGE_NONE,
        .max_speed = actor->max_speed,
        .memory_span = emg_seconds(knowledge->beliefs.span),
        .max_beliefs = knowledge->beliefs.limit,
        .think_period = emg_agent_at(world, slot)->period,
        .heading_bins = knowledge->headings.bins,
        .heading_half_life = emg_seconds(knowledge->headings.half_life),
        .move_action = actor->move_action ? emg_action_id(actor->move_action) : EMERGE_NONE,
        .patience = emg_seconds(actor->patience),
        .think_interval = emg_seconds(emg_agent_at(world, slot)->interval),
        .walker_kind = knowledge->navigator.walker_kind,
        .abilities = knowledge->navigator.abilities,
        .deceleration = actor->deceleration,
    };
}

// An intent carries its agent's user data.
void emg_world_set_body(emerge_world *world, emg_body *body, const emerge_body_desc *desc) {
    emg_body_apply(body, desc);
    world->state.bodies.is_indexed = false;
    if (body->mind != EMG_NO_MIND) {
        emg_bitset_add(&world->state.roster.unread, body->mind);
    }
}

// Applies those settings of a mind that need no memory and no schedule.
static void tune(emerge_world *world, uint32_t slot, const emerge_agent_desc *desc) {
    emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    knowledge->random = desc->seed ? desc->seed : knowledge->random;
    knowledge->beliefs.span = emg_time_from((double)desc->memory_span);
    emg_heading_memory_set_half_life(&knowledge->headings, desc->heading_half_life,
                                     world->state.now);
    emg_navigator_equip(&knowledge->navigator, desc->abilities, desc->walker_kind);
    emg_actor *actor = emg_actor_of(world, slot);
    emg_world_set_max_speed(world, slot, desc->max_speed);
    actor->is_limit_known |= desc->max_speed != EMG_DEFAULT_MAX_SPEED;
    actor->deceleration = desc->deceleration;
    actor->patience = emg_time_from((double)desc->patience);
    emg_agent_set_interval(emg_agent_at(world, slot), desc->think_interval);
    emg_actor_set_move_action(actor, emg_requests_of(world, slot), emg_id_index(desc->move_action));
}

// All that can fail comes before the first change.
emerge_status emg_population_rewrite(emerge_world *world, uint32_t slot,
                                     const emerge_agent_desc *desc) {
    const emg_tree *tree = emg_library_tree(&world->library, desc->brain);
    if (!emg_roster_reserve(&world->state.roster, &world->memory, 0, desc->think_period)) {
        return EMG_NO_MEMORY(&world->error);
    }
    if (tree != emg_brain_of(world, slot)->tree) {
        EMG_TRY(emg_world_set_brain(world, slot, tree));
    }
    emg_roster_schedule(&world->state.roster, slot, desc->think_period, world->state.ticks);
    emerge_body_desc body = emg_body_part(desc);
    emg_world_set_body(world, emg_body_of(world, slot), &body);
    tune(world, slot, desc);
    return EMERGE_OK;
}

emerge_status emg_population_reserve(emerge_world *world, uint32_t agents) {
    emg_state *state = &world->state;
    EMG_TRY(emg_bodies_reserve(&state->bodies, &world->memory, agents, &world->error));
    uint32_t needed = emg_roster_living(&state->roster) + agents;
    uint32_t slots = needed > state->roster.agents.count ? needed : state->roster.agents.count;
    if (!emg_roster_reserve(&state->roster, &world->memory, slots, EMG_MAX_THINK_PERIOD) ||
        !emg_state_reserve_agents(state, &world->memory, slots)) {
        return EMG_NO_MEMORY(&world->error);
    }
    return EMERGE_OK;
}

bool emg_population_prepare(emerge_world *world, uint32_t ahead, const emerge_agent_desc *desc) {
    uint32_t slot = emg_roster_upcoming(&world->state.roster, ahead);
    const emg_tree *tree = emg_library_tree(&world->library, desc->brain);
    emg_board *board = &emg_knowledge_of(world, slot)->board;
    uint64_t *block = NULL;
    return emg_brain_prepare(tree, board, &world->memory, &block) &&
           emg_brain_attach(emg_brain_of(world, slot), tree, block, board, &world->state.origin,
                            &world->memory);
}

void emg_population_discard(emerge_world *world, uint32_t prepared) {
    for (uint32_t ahead = 0; ahead < prepared; ahead++) {
        uint32_t slot = emg_roster_upcoming(&world->state.roster, ahead);
        emg_state_clear_agent(world, &world->state, slot);
    }
}

emerge_id emg_population_admit(emerge_world *world, const emerge_agent_desc *desc) {
    emg_state *state = &world->state;
    uint32_t slot = emg_roster_upcoming(&state->roster, 0);
    emerge_body_desc body = emg_body_part(desc);
    emerge_id id = emg_bodies_add(&state->bodies, &body, slot);
    state->bodies.is_indexed = false;
    emg_roster_add(&state->roster, id, state->now);
    emg_roster_schedule(&state->roster, slot, desc->think_period, state->ticks);

    emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    knowledge->self.id = id;
    emg_feel_self(&knowledge->self, emg_body_of(world, slot));
    knowledge->random = emg_hash_add(state->seed, emg_id_seed(id));
    knowledge->beliefs.limit = desc->max_beliefs;
    knowledge->headings.bins = desc->heading_bins;
    tune(world, slot, desc);
    return id;
}

void emg_population_reseed(emerge_world *world, uint64_t seed) {
    const emg_bodies *bodies = &world->state.bodies;
    world->state.seed = seed;
    EMG_EACH_LIVING (index, &bodies->pool) {
        if (bodies->items[index].mind != EMG_NO_MIND) {
            emg_knowledge_of(world, bodies->items[index].mind)->random =
                emg_hash_add(seed, emg_id_seed(bodies->pool.ids.items[index]));
        }
    }
}

static void vacate(emerge_world *world, uint32_t slot) {
    emg_world_leave(world, slot);
    emg_tickets_announce(&emg_actor_of(world, slot)->tickets, emg_agent_at(world, slot)->id,
                         &world->names, &world->pending);
    emg_state_clear_agent(world, &world->state, slot);
    emg_roster_remove(&world->state.roster, slot);
}

static void retire(emerge_world *world, uint32_t slot) {
    emg_world_set_silent(world, slot, true);
    emg_world_halt(world, slot);
    vacate(world, slot);
}

// Its nodes are not halted, since they will go on. The host must still stop its actions.
emerge_status emg_population_take_out(emerge_world *world, emerge_id agent, uint64_t stamp) {
    const uint32_t slot = emg_slot_of(world, agent);
    emg_actor *actor = emg_actor_of(world, slot);
    if (!emg_events_reserve(&world->pending, actor->tickets.held.count)) {
        return EMG_NO_MEMORY(&world->error);
    }
    emg_actor_release_all(actor, emg_requests_of(world, slot));
    vacate(world, slot);
    emg_bodies_park(&world->state.bodies, agent, stamp);
    return EMERGE_OK;
}

emerge_status emg_population_remove(emerge_world *world, const emerge_id *ids, uint32_t count) {
    emg_bodies *bodies = &world->state.bodies;
    size_t tickets = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot = emg_bodies_find(bodies, ids[i])->mind;
        tickets += slot == EMG_NO_MIND ? 0 : emg_actor_of(world, slot)->tickets.held.count;
        if (slot != EMG_NO_MIND && !emg_world_prepare_silence(world, slot)) {
            return EMG_NO_MEMORY(&world->error);
        }
    }
    if (!emg_events_reserve(&world->pending, tickets)) {
        return EMG_NO_MEMORY(&world->error);
    }
    for (uint32_t i = 0; i < count; i++) {
        const emg_body *body = emg_bodies_find(bodies, ids[i]);
        if (body && body->mind != EMG_NO_MIND) {
            retire(world, body->mind);
        }
        if (body) {
            emg_pool_release(&bodies->pool, ids[i]);
            bodies->is_indexed = false;
        }
    }
    return EMERGE_OK;
}
