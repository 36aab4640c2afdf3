#include "decide/runtime/brain_tick.h"

#include "base/failures.h"
#include "decide/expressions/shared_entries.h"
#include "decide/runtime/node_tick.h"
#include "decide/runtime/sleeping.h"
#include "decide/runtime/timers.h"
#include "decide/runtime/walk.h"

void emg_brain_idle(emg_brain *brain, emg_knowledge *knowledge, emg_memory *memory) {
    while (brain->inbox.count > 0) {
        emg_inbox_drop_oldest(&brain->inbox, memory);
    }
    emg_noises_mark_read(&knowledge->noises);
}

// Memory is reserved early, so that a rare branch allocates nothing late in a game. If that fails,
// the branch tries again.
static void reserve_ahead(const emg_tick_context *context) {
    const emg_tree *tree = context->brain->tree;
    emg_memory *memory = context->library->memory;
    uint32_t tickets = tree->actions < 3 ? 2 * tree->actions : 4;
    (void)EMG_RESERVE(memory, &context->actor->tickets.held, tickets);
    (void)EMG_RESERVE(memory, &context->brain->writes, tree->shares ? 4 : 0);
}

EMG_NOINLINE static void prepare_to_tick(const emg_tick_context *context) {
    emg_brain *brain = context->brain;
    if (brain->restarted) {
        emerge_event event = {.type = EMERGE_EVENT_TREE_RESTARTED,
                              .agent = context->knowledge->self.id};
        emg_events_raise(context->events, &event, emg_node_name(brain->tree->nodes.items));
        brain->restarted = false;
    }
    reserve_ahead(context);
    if (context->hive && brain->tree->shares) {
        emg_copy_shared_entries(context);
    }
}

static void tick_root(const emg_tick_context *context, bool resumes) {
    emg_brain *brain = context->brain;
    const emg_node *root = brain->tree->nodes.items;
    if (!resumes) {
        // Events are used up, and a lateness ages, so neither is there for a second tick.
        bool is_valid = brain->inbox.count == 0 && brain->lateness == 0;
        brain->sleep = (emg_sleep){.alarm = EMG_FOREVER, .is_valid = is_valid};
    }
    brain->sleep.is_restless = false;
    emg_resume_lateness(context, brain->lateness);
    emg_result result = root->step == EMG_STEP_IN ? emg_node_walk(context, root, resumes)
                                                  : emg_node_tick(context, 0);
    brain->lateness = result == EMERGE_RUNNING ? 0 : emg_lateness_to_keep(context);
}

bool emg_brain_tick(const emg_tick_context *context) {
    emg_brain *brain = context->brain;
    if (brain->restarted || (brain->tree->actions > 0 && !brain->sleep.is_valid) ||
        brain->tree->shares) {
        prepare_to_tick(context);
    }
    const emg_sleep *sleep = &brain->sleep;
    bool is_awake = (sleep->is_restless && sleep->resume_at == 0) || !emg_is_undisturbed(context);
    if (is_awake || sleep->is_restless) {
        tick_root(context, !is_awake);
    }
    if (brain->inbox.count > 0 && brain->tree->kind->drop_events) {
        brain->tree->kind->drop_events(context);
    }
    if (context->requests->first) {
        emg_failures_age(context->requests, context->now);
    }
    if (context->knowledge->noises.count > 0) {
        emg_noises_mark_read(&context->knowledge->noises);
    }
    return is_awake;
}

void emg_brain_withdraw_requests(const emg_tick_context *context) {
    emg_actor_release_all(context->actor, context->requests);
    if (*context->tactics) {
        (*context->tactics)->cover = EMERGE_NONE;
    }
    emg_affinities_release_tree(&context->knowledge->affinities);
}

void emg_brain_halt(const emg_tick_context *context) {
    context->brain->lateness = 0;
    if (context->brain->tree) {
        emg_node_reset(context, 0);
    }
    emg_brain_withdraw_requests(context);
}
