#include "decide/trees/transitions.h"

#include "decide/runtime/node_tick.h"
#include "decide/runtime/timers.h"
#include "decide/trees/selection.h"
#include "decide/trees/states.h"

enum {
    MAX_ROUNDS = 16 // in one tick, besides one for each event
};

// A round is one pass over the transitions of the active states.
typedef struct transition_round {
    emg_machine *machine;
    const emg_value *event; // the oldest that waits, or NULL
    bool event_taken;
    bool waiting;            // a completion waits out its delay
    const emg_node *blocker; // a condition that keeps its target active, and lesser conditions out
    uint32_t transition;
    uint32_t selected;
} transition_round;

// The history lists the leaves entered in this tick. Entering one again must wait for the next, or
// states that complete at once would run several times in each.
typedef struct history {
    uint32_t leaves[MAX_ROUNDS];
    uint32_t count;
} history;

emg_result emg_transition_ending(const emg_node *transition) {
    const char *to = emg_port_literal(transition, EMG_TRANSITION_TO).text;
    if (strcmp(to, "@success") == 0) {
        return EMERGE_SUCCESS;
    }
    return strcmp(to, "@failure") == 0 ? EMERGE_FAILURE : EMERGE_IDLE;
}

// This returns the completed active state that is nearest to `state`, at or below it, or else 0.
static uint32_t completed_within(const emg_machine *machine, uint32_t state) {
    uint32_t completed = 0;
    for (uint32_t at = machine->leaf; at >= state; at = machine->nodes[at].parent) {
        completed = machine->results[at] > EMERGE_RUNNING ? at : completed;
    }
    return completed;
}

static bool is_triggered(const transition_round *round, const emg_node *transition,
                         emg_trigger trigger) {
    const emg_machine *machine = round->machine;
    if (trigger == EMG_ON_CONDITION) {
        return !round->blocker;
    }
    if (trigger == EMG_ON_EVENT) {
        const char *wanted = emg_port_literal(transition, EMG_TRANSITION_EVENT).text;
        return round->event && !round->event_taken &&
               strcmp(emg_name_text(machine->context->library->names, round->event->key), wanted) ==
                   0;
    }
    uint32_t completed = round->waiting ? 0 : completed_within(machine, transition->parent);
    emg_result wanted = trigger == EMG_ON_SUCCESS ? EMERGE_SUCCESS : EMERGE_FAILURE;
    return completed && (trigger == EMG_ON_COMPLETION || machine->results[completed] == wanted);
}

static bool restarts(const emg_node *transition) {
    return emg_port_literal(transition, EMG_TRANSITION_RESTART).integer != 0;
}

static bool target_is_active(const emg_machine *machine, const emg_node *transition) {
    return transition->target > transition->parent &&
           machine->results[transition->target] != EMERGE_IDLE && !restarts(transition);
}

static bool store_payload(const transition_round *round, uint32_t index) {
    emg_call call;
    emg_call_open(&call, round->machine->context, index);
    emg_port_write(&call, EMG_TRANSITION_PAYLOAD, *round->event);
    return emg_call_close(&call);
}

// A timeout is a transition with nothing but a delay. It is first looked at on the tick after its
// state was entered, and counts from that entry.
static uint64_t start_delay(const emg_machine *machine, const emg_node *transition,
                            emg_time delay) {
    const emg_tick_context *context = machine->context;
    const emg_lateness lateness = context->brain->lateness;
    bool is_timeout = transition->trigger == EMG_ON_CONDITION &&
                      !transition->ports[EMG_TRANSITION_IF] && transition->children == 0;
    emg_resume_lateness(context, is_timeout ? machine->entered_late : 0);
    uint64_t deadline = emg_timer_start(context, delay);
    context->brain->lateness = lateness;
    return deadline;
}

// A transition that has a delay does not fire at once, but starts that delay.
static bool fires_at_once(transition_round *round, uint32_t index, emg_trigger trigger) {
    const emg_machine *machine = round->machine;
    emg_call call;
    emg_call_open(&call, machine->context, index);
    emg_time delay = emg_time_from((double)emg_port_size(&call, EMG_TRANSITION_DELAY));
    if (delay > 0) {
        *call.memory = start_delay(machine, call.node, delay);
        machine->results[index] = EMERGE_RUNNING;
        round->event_taken |= trigger == EMG_ON_EVENT;
    }
    return emg_call_close(&call) && delay == 0;
}

static bool has_fired(transition_round *round, uint32_t index, emg_trigger trigger) {
    const emg_machine *machine = round->machine;
    const emg_node *transition = &machine->nodes[index];
    if (!is_triggered(round, transition, trigger) ||
        (trigger == EMG_ON_EVENT && !store_payload(round, index)) ||
        !emg_conditions_hold(machine, index)) {
        return false;
    }
    if (trigger == EMG_ON_CONDITION && target_is_active(machine, transition)) {
        round->blocker = transition;
        return false;
    }
    return fires_at_once(round, index, trigger);
}

static bool is_due(transition_round *round, uint32_t index, emg_trigger trigger) {
    const emg_machine *machine = round->machine;
    const emg_tick_context *context = machine->context;
    bool due = machine->results[index] != EMERGE_RUNNING && has_fired(round, index, trigger);
    if (machine->results[index] == EMERGE_RUNNING) {
        due = emg_timer_is_due(context, context->brain->block[machine->nodes[index].memory]);
    }
    round->waiting |=
        trigger >= EMG_ON_SUCCESS && !due && machine->results[index] == EMERGE_RUNNING;
    return due;
}

// This finds the first transition that is due and leads to a selection.
static void find_transition(transition_round *round) {
    const emg_machine *machine = round->machine;
    for (const uint16_t *next = machine->nodes[machine->leaf].transitions; next && *next; next++) {
        const emg_node *transition = &machine->nodes[*next];
        emg_trigger trigger = (emg_trigger)transition->trigger;
        if (!is_due(round, *next, trigger)) {
            continue;
        }
        bool ends = emg_transition_ending(transition) != EMERGE_IDLE;
        bool was_delayed = machine->results[*next] == EMERGE_RUNNING;
        uint32_t selected = ends ? transition->target : emg_select(machine, transition->target);
        bool changes_nothing = trigger == EMG_ON_CONDITION && !was_delayed && !ends &&
                               selected == machine->leaf && !restarts(transition) &&
                               !completed_within(machine, EMG_ROOT_STATE);
        round->blocker = changes_nothing ? transition : round->blocker;
        if (selected && !changes_nothing) {
            round->event_taken |= trigger == EMG_ON_EVENT && !was_delayed;
            round->transition = *next;
            round->selected = selected;
            return;
        }
        emg_node_reset(machine->context, *next);
    }
}

static bool may_enter(history *entered, uint32_t leaf) {
    for (uint32_t i = 0; i < entered->count; i++) {
        if (entered->leaves[i] == leaf) {
            return false;
        }
    }
    if (entered->count == MAX_ROUNDS) {
        return false;
    }
    entered->leaves[entered->count++] = leaf;
    return true;
}

// If the blocker would bring the tree back from `leaf` in the next tick, it does so at once.
static uint32_t apply_blocker(const emg_machine *machine, const emg_node *blocker, uint32_t leaf) {
    bool would_fire = blocker && emg_state_contains(machine, blocker->parent, leaf) &&
                      !emg_state_contains(machine, blocker->target, leaf);
    uint32_t redirected = would_fire ? emg_select(machine, blocker->target) : 0;
    return redirected ? redirected : leaf;
}

// This selects a leaf afresh, and returns whether it entered one.
static bool select_from_root(emg_machine *machine, const emg_node *blocker, history *entered) {
    uint32_t completed = completed_within(machine, EMG_ROOT_STATE);
    if (completed) {
        EMG_TRACE(machine, "%s %s and no transition applies: selecting from the root",
                  emg_node_name(&machine->nodes[completed]),
                  machine->results[completed] == EMERGE_SUCCESS ? "succeeded" : "failed");
    }
    uint32_t leaf = apply_blocker(machine, blocker, emg_select(machine, EMG_ROOT_STATE));
    if (!leaf) {
        emg_leave_below(machine, 0);
    } else if (may_enter(entered, leaf)) {
        emg_switch_to(machine, leaf);
        return true;
    }
    return false;
}

// A linked tree that ends completes the state that holds its link.
static emg_result take(emg_machine *machine, const transition_round *round) {
    const emg_node *transition = &machine->nodes[round->transition];
    emg_result ending = emg_transition_ending(transition);
    EMG_TRACE(machine, "the transition of %s on line %u leads to %s",
              emg_node_name(&machine->nodes[transition->parent]),
              (unsigned)transition->element->line,
              emg_port_literal(transition, EMG_TRANSITION_TO).text);
    emg_node_reset(machine->context, round->transition);
    emg_record_outcome(machine->context, round->transition, EMERGE_SUCCESS);
    if (ending == EMERGE_IDLE) {
        if (restarts(transition) && machine->results[transition->target] != EMERGE_IDLE) {
            emg_leave_below(machine, machine->nodes[transition->target].parent);
        }
        emg_switch_to(machine, round->selected);
    } else if (round->selected != EMG_ROOT_STATE) {
        emg_leave_below(machine, machine->nodes[round->selected].parent);
        machine->results[machine->leaf] = ending;
    } else {
        return ending;
    }
    return EMERGE_RUNNING;
}

emg_result emg_take_transitions(emg_machine *machine) {
    emg_inbox *inbox = &machine->context->brain->inbox;
    history entered;
    entered.count = 0;
    if (machine->leaf == 0) {
        select_from_root(machine, NULL, &entered);
    }
    emg_result result = EMERGE_RUNNING;
    for (bool needs_round = true; needs_round && result == EMERGE_RUNNING;) {
        transition_round round = {.machine = machine,
                                  .event = inbox->count > 0 ? inbox->items : NULL};
        find_transition(&round);
        bool changed = false;
        if (round.transition) {
            changed = may_enter(&entered, round.selected) || round.event_taken;
            result = changed ? take(machine, &round) : result;
        } else if (!round.waiting && completed_within(machine, EMG_ROOT_STATE)) {
            changed = select_from_root(machine, round.blocker, &entered);
        }
        // An event that lost to another transition is offered to the new states.
        bool is_consumed = round.event && (round.event_taken || (!round.transition && !changed));
        if (is_consumed) {
            emg_inbox_drop_oldest(inbox, machine->context->library->memory);
        }
        needs_round = (changed || is_consumed) &&
                      (inbox->count > 0 || (changed && completed_within(machine, EMG_ROOT_STATE)));
    }
    emg_lateness lateness = emg_lateness_to_keep(machine->context);
    machine->entered_late = entered.count == 0 ? 0 : lateness ? lateness : EMG_ON_TIME;
    return result;
}
