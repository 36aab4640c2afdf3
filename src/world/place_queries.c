#include "world/place_queries.h"

#include "decide/nodes/place_nodes.h"
#include "tactics/places/report.h"
#include "world/contexts.h"
#include "world/settling.h"

// The table is kept until the world changes, so that a query for each agent is not quadratic.
static bool list_reservations(emerge_world *world) {
    if (world->has_listed_reservations) {
        return true;
    }
    const emg_tick tick = {.world = world, .scene = emg_world_scene(world, world->state.now)};
    const emg_roster *roster = &world->state.roster;
    bool has_room = emg_world_list_reservations(&tick);
    world->reservations.ground.count = 0;
    for (uint32_t turn = 0; has_room && turn < roster->visits.count; turn++) {
        const uint32_t slot = roster->visits.items[turn];
        const emg_self *self = &emg_knowledge_of(world, slot)->self;
        has_room =
            emg_enter_ground(&world->reservations, &world->memory,
                             (emg_claimant){self->id, self->team}, emg_requests_of(world, slot));
    }
    world->has_listed_reservations = has_room;
    return has_room;
}

// A tree finds its entries by their slots, so it gets a copy of the blackboard in its own order.
static bool lend_brain(const emg_tick_context *context, const emg_board *entries,
                       const emg_tree *tree) {
    emg_memory *memory = context->library->memory;
    emg_board *board = &context->knowledge->board;
    uint64_t *block = NULL;
    for (uint32_t i = 0; i < entries->count; i++) {
        emg_value *copy = emg_board_add(board, memory, entries->items[i].key);
        if (!copy || !emg_value_store(copy, memory, entries->items[i])) {
            return false;
        }
    }
    return emg_brain_prepare(tree, board, memory, &block) &&
           emg_brain_attach(context->brain, tree, block, board, context->origin, memory);
}

static void answer(const emg_tick_context *context, emg_lane *lane,
                   emerge_place_candidate *winner) {
    const emg_self *mates[EMG_MAX_MATES];
    const emg_tactician agent = emg_tactician_of(context->world, context->slot, lane, mates);
    emg_query_instance *instance = &agent.chooser->instance;
    emg_call call;
    emg_place_run run;
    emg_call_open(&call, context, 1);
    const bool is_known = emg_read_place_query(&call, &instance->query);
    if (!emg_call_close(&call) || !is_known) {
        return;
    }
    emg_instance_restart(instance);
    emg_open_run(&run, &agent, &instance->query);
    emg_evaluate_until(&run, instance, EMG_FINISHED, UINT64_MAX);
    if (emg_winner_of(instance)) {
        *winner = *emg_winner_of(instance);
    }
    if (agent.is_watched) {
        emg_report_keep(agent.tactics, agent.memory, instance, false);
    }
}

// Returns false if memory ran out.
static bool answer_in_a_lent_brain(const emg_tick_context *context, const emg_tree *tree,
                                   emg_lane *lane, emerge_place_candidate *winner) {
    emg_knowledge *knowledge = context->knowledge;
    const emg_brain own_brain = *context->brain;
    const emg_board own_board = knowledge->board;
    const emg_random own_random = knowledge->random;
    *context->brain = (emg_brain){0};
    knowledge->board = (emg_board){0};
    knowledge->random = emg_hash_add(own_random, (uint64_t)context->now);
    const bool is_lent = lend_brain(context, &own_board, tree);
    if (is_lent) {
        answer(context, lane, winner);
    }
    emg_brain_free(context->brain, context->library->memory);
    emg_board_free(&knowledge->board, context->library->memory);
    *context->brain = own_brain;
    knowledge->board = own_board;
    knowledge->random = own_random;
    return is_lent;
}

emerge_status emg_world_find_place(emerge_world *world, uint32_t slot, const emg_tree *tree,
                                   emerge_place_candidate *winner) {
    emg_lane lane = {.events = {.memory = &world->memory, .limit = 1}};
    const emg_tick_context context =
        emg_world_tick_context(world, &world->state, slot, &lane.events);
    *winner = (emerge_place_candidate){.verdict = EMERGE_PLACE_NONE};
    world->busy = true;
    const bool has_run = list_reservations(world) &&
                         emg_tactics_open(context.tactics, &world->memory) &&
                         answer_in_a_lent_brain(&context, tree, &lane, winner);
    world->busy = false;
    emerge_status status = has_run ? EMERGE_OK : EMG_NO_MEMORY(&world->error);
    if (has_run && lane.events.faults > 0) {
        const char *fault = lane.events.records.count > 0
                                ? emg_events_text(&lane.events, lane.events.records.items)
                                : NULL;
        status =
            EMG_FAIL(&world->error, EMERGE_ERROR_ARGUMENT, "%s", fault ? fault : "out of memory");
    }
    emg_events_free(&lane.events);
    return status;
}
