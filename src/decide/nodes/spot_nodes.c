#include "decide/nodes/spot_nodes.h"

#include "decide/nodes/body_control.h"
#include "decide/nodes/scopes.h"
#include "decide/runtime/timers.h"

enum {
    SPOT
};

void emg_note_spot_interest(const emg_expression *const *ports, emg_interests *interests) {
    (void)ports;
    interests->seeks_spots = true;
}

static emg_claim *ask_for_claim(const emg_call *call, const emg_request_type *type, emerge_id what,
                                emg_advice advice) {
    const emg_tick_context *context = call->context;
    emg_claim *claim = advice == EMG_FAIL_AT_ONCE
                           ? NULL
                           : emg_claims_ask(context->requests, context->library->memory, type,
                                            call->owner, what, context->now);
    if (claim) {
        claim->request.is_kept = advice == EMG_ASK_IN_BACKGROUND;
    }
    return claim;
}

// An agent with no hivemind has all permits.
emg_result emg_call_claim(emg_call *call, const emg_request_type *type, emerge_id what,
                          bool waits) {
    bool is_free = type->queue == EMG_QUEUE_PERMITS && !call->context->hive;
    if (!is_free && emg_call_is_held_back(call)) {
        return EMERGE_FAILURE;
    }
    emg_question question = emg_call_question(call, type, what);
    emg_advice advice = is_free || waits ? EMG_GO_AHEAD : emg_call_consult(call, &question);
    emg_claim *claim = ask_for_claim(call, type, what, advice);
    if (advice != EMG_GO_AHEAD) {
        return EMERGE_FAILURE;
    }
    if (!claim) {
        emg_call_fail(call, "the agent holds %d claims already, or memory ran out",
                      EMERGE_MAX_CLAIMS);
        return EMERGE_FAILURE;
    }
    if (is_free) {
        claim->request.state = EMG_ANSWERED;
    } else if (waits && claim->request.state == EMG_FAILED) {
        claim->request.state = EMG_ASKED;
    }
    return emg_call_answer(call, &question, &claim->request);
}

emg_result emg_hold_spot(emg_call *call, emerge_id spot) {
    if (call->failed || !emg_spot_in_use(call->context->spots, spot)) {
        return EMERGE_FAILURE;
    }
    emg_result standing = emg_call_claim(call, &emg_claim_request, spot, false);
    emg_await(call, EMG_AWAITS_REFUSAL, call->starting || standing != EMERGE_SUCCESS);
    return standing;
}

static const emg_port claim_ports[] = {
    [SPOT] = {"spot", EMERGE_TYPE_HANDLE, .flags = EMG_PORT_REQUIRED}};

static emg_result claim(emg_call *call) {
    return emg_run_within(call, emg_hold_spot(call, emg_port_handle(call, SPOT)));
}

enum {
    SPEED = SPOT + 1,
    RADIUS,
    SECONDS
};

static const emg_port use_ports[] = {
    [SPOT] = {"spot", EMERGE_TYPE_HANDLE, .flags = EMG_PORT_REQUIRED},
    [SPEED] = {"speed", .type = EMERGE_TYPE_REAL},
    [RADIUS] = {"radius", EMERGE_TYPE_REAL, .default_value = "0.5"},
    [SECONDS] = {"seconds", .type = EMERGE_TYPE_REAL},
};

enum {
    REACHED,
    DEADLINE
};

static emg_move move_to_spot(emg_call *call, emerge_id id) {
    emg_move move = {call->owner, EMG_MOVE_TO, emg_spots_find(call->context->spots, id)->position,
                     0,           0,           false};
    move.speed = emg_port_speed(call, SPEED);
    move.radius = emg_port_size(call, RADIUS);
    return move;
}

static emg_result walk_to_spot(emg_call *call, emerge_id id) {
    if (call->memory[REACHED] == id) {
        return EMERGE_SUCCESS;
    }
    emg_result result = emg_go(call, move_to_spot(call, id));
    if (result == EMERGE_SUCCESS) {
        call->memory[REACHED] = id;
        call->memory[DEADLINE] = emg_port_deadline(call, SECONDS);
    }
    return result;
}

static void stand_at(const emg_call *call, const emg_spot *spot) {
    emg_actor_move_along(call->context->actor, call->owner, (emg_vec3){0, 0, 0});
    if (spot->forward.x != 0 || spot->forward.y != 0) {
        emg_stay_awake(emg_sleep_of(call)); // The point that it looks at moves with the agent.
        emg_look_along(call, emg_unit_or(emg_flat(spot->forward), spot->forward));
    }
}

static emg_result use_spot(emg_call *call) {
    emerge_id id = emg_port_handle(call, SPOT);
    if (call->starting && emg_spot_in_use(call->context->spots, id) &&
        emg_move_is_in_vain(call, move_to_spot(call, id))) {
        return EMERGE_FAILURE;
    }
    emg_result standing = emg_hold_spot(call, id);
    standing = standing == EMERGE_SUCCESS ? walk_to_spot(call, id) : standing;
    if (standing != EMERGE_SUCCESS) {
        return emg_run_within(call, standing);
    }
    stand_at(call, emg_spots_find(call->context->spots, id));
    bool has_work = emg_port_is_set(call, SECONDS) || call->node->children > 0;
    return has_work ? emg_run_until(call, SECONDS, call->memory[DEADLINE]) : EMERGE_SUCCESS;
}

emg_node_types emg_spot_nodes(void) {
    static const emg_node_type types[] = {
        {"Claim", EMG_PORTS(claim_ports), .tick = claim, EMG_SCOPE, .can_sleep = true},
        {"UseSpot", EMG_PORTS(use_ports), .tick = use_spot, .words = 2,
         .handle_words = 1 << REACHED, .time_words = 1 << DEADLINE, EMG_SCOPE, .can_sleep = true},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
