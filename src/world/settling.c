#include "world/settling.h"

#include "act/path_planning.h"
#include "world/fighting.h"
#include "world/squads.h"

static emg_claimant claimant_of(const emerge_world *world, uint32_t slot) {
    return (emg_claimant){emg_agent_at(world, slot)->id, emg_body_of(world, slot)->team};
}

static bool has_spots(const emerge_world *world) {
    return world->state.spots.pool.ids.count > 0;
}

// Starts it with those whom the host has put in cover. An agent's own cover is among its claims.
static bool open_with_occupants(emerge_world *world) {
    const emg_bodies *bodies = &world->state.bodies;
    bool has_room = emg_reservations_open(&world->reservations, &world->memory);
    uint32_t count = has_spots(world) ? bodies->pool.ids.count : 0;
    for (uint32_t i = 0; has_room && i < count; i++) {
        const emg_body *body = &bodies->items[i];
        emg_claimant occupant = {body->cover ? emg_pool_at(&bodies->pool, i) : EMERGE_NONE,
                                 body->team};
        if (!occupant.agent || !emg_spot_in_use(&world->state.spots, body->cover)) {
            continue;
        }
        const emg_tactics *tactics =
            body->mind == EMG_NO_MIND ? NULL : emg_actor_of(world, body->mind)->tactics;
        has_room =
            (tactics && tactics->shows_cover) ||
            emg_reservations_add(&world->reservations, &world->memory, occupant, body->cover);
    }
    return has_room;
}

bool emg_world_list_reservations(emerge_world *world) {
    bool has_room =
        emg_spot_index_update(&world->reservations.index, &world->memory, &world->state.spots) &&
        open_with_occupants(world);
    uint32_t slots = has_spots(world) ? world->state.roster.agents.count : 0;
    for (uint32_t slot = 0; has_room && slot < slots; slot++) {
        const emg_claims *claims = &emg_actor_of(world, slot)->claims;
        has_room =
            claims->count == 0 || emg_reservations_enter(&world->reservations, &world->memory,
                                                         claimant_of(world, slot), claims);
    }
    return has_room;
}

static void judge_claims(emerge_world *world, emg_claim_state state) {
    for (uint32_t i = 0; i < world->unsettled.count; i++) {
        uint32_t slot = world->unsettled.items[i];
        emg_claims *claims = &emg_actor_of(world, slot)->claims;
        if (claims->count > 0) {
            emg_reservations_judge(&world->reservations, &world->memory, claimant_of(world, slot),
                                   claims, state);
        }
    }
}

// Returns whether any route is asking for a path.
static bool review_routes(emerge_world *world) {
    bool any_asking = false;
    for (uint32_t i = 0; i < world->unsettled.count; i++) {
        uint32_t slot = world->unsettled.items[i];
        emg_actor *actor = emg_actor_of(world, slot);
        if (!emg_actor_needs_route(actor)) {
            continue;
        }
        emg_mover mover = emg_mover_of(world, slot, &world->events);
        emg_review_route(&mover);
        if (world->state.navigation_changed && !actor->route.is_handed_over) {
            emg_route_ask(&actor->route, world->state.now);
        }
        any_asking |= actor->route.asking != EMG_ASKING_NOT;
    }
    world->state.navigation_changed = false;
    return any_asking;
}

// The one whom the budget cuts short goes first in the next tick.
static void plan_in_turn(const emg_tick *tick, uint32_t start) {
    emerge_world *world = tick->world;
    emg_state *state = &world->state;
    const int64_t allowed = emg_state_allowance(state, state->budget.path_nodes);
    int64_t budget = allowed;
    bool has_budget = true;
    for (uint32_t turn = 0; turn < world->unsettled.count; turn++) {
        uint32_t slot = emg_unsettled_after(world, start, turn);
        const emg_route *route = &emg_actor_of(world, slot)->route;
        if (route->asking == EMG_ASKING_NOT) {
            continue;
        }
        emg_mover mover = emg_mover_of(world, slot, &world->events);
        if (has_budget && !emg_plan_route(&mover, &world->pathfinder, &budget)) {
            has_budget = false;
            state->next_planner = slot;
        }
        if (route->asking != EMG_ASKING_NOT) {
            emg_note_wait(tick, route->asked_at, &world->work.path_delay);
        }
    }
    world->work.path_nodes =
        allowed - budget < UINT32_MAX ? (uint32_t)(allowed - budget) : UINT32_MAX;
}

static void announce_tickets(emerge_world *world) {
    for (uint32_t i = 0; i < world->unsettled.count; i++) {
        uint32_t slot = world->unsettled.items[i];
        emg_tickets *tickets = &emg_actor_of(world, slot)->tickets;
        if (tickets->held.count > 0) {
            emg_tickets_announce(tickets, emg_agent_at(world, slot)->id, &world->names,
                                 &world->events);
        }
    }
}

void emg_world_settle(emg_tick *tick) {
    emerge_world *world = tick->world;
    // Those who hold a spot go first, so that no newcomer takes it from them.
    if (has_spots(world) && open_with_occupants(world)) {
        judge_claims(world, EMG_CLAIM_HELD);
        judge_claims(world, EMG_CLAIM_ASKED);
    }
    emg_world_settle_fights(tick);
    emg_world_dispatch(tick);
    uint32_t first_planner = world->state.next_planner;
    world->state.next_planner = 0;
    if (review_routes(world)) {
        plan_in_turn(tick, emg_unsettled_from(world, first_planner));
    }
    announce_tickets(world);
}
