#include "decide/nodes/squad_nodes.h"

#include "decide/nodes/body_control.h"
#include "decide/nodes/scopes.h"

enum {
    KIND,
    WAIT
};

static const char *const permits[] = {"attack", "move", "investigate", NULL};
static const emg_port permit_ports[] = {
    [KIND] = {.name = "to", .flags = EMG_PORT_REQUIRED, .choices = permits},
    [WAIT] = {"wait", EMERGE_TYPE_BOOLEAN, .default_value = "false"},
};

static emg_result hold_permit(emg_call *call) {
    emg_claim *claim = emg_call_claim(call, emg_permit_id((uint32_t)emg_port_integer(call, KIND)));
    if (!claim) {
        return EMERGE_FAILURE;
    }
    if (!call->context->hive) {
        claim->state = EMG_CLAIM_HELD;
    } else if (claim->state == EMG_CLAIM_REFUSED && emg_port_integer(call, WAIT)) {
        claim->state = EMG_CLAIM_ASKED;
    }
    return emg_run_within(call, claim->state == EMG_CLAIM_ASKED
                                    ? EMERGE_RUNNING
                                    : emg_result_of(claim->state == EMG_CLAIM_HELD));
}

static const emg_port bark_ports[] = {{"call", EMERGE_TYPE_STRING, .flags = EMG_PORT_REQUIRED}};

static emg_result bark(emg_call *call) {
    emg_text buffer;
    emg_value name = emg_port_value(call, 0, &buffer);
    if (!call->failed && (!name.text[0] || strlen(name.text) > EMERGE_MAX_CALL)) {
        emg_call_fail(call, "a call has from 1 to %d bytes", EMERGE_MAX_CALL);
    }
    if (!call->failed && call->context->hive) {
        memcpy(call->context->actor->tactics->call, name.text, strlen(name.text) + 1);
    }
    return EMERGE_SUCCESS;
}

enum {
    LEVEL,
    AT
};

static const char *const levels[] = {"high", "combat", NULL};
static const emg_port alert_ports[] = {
    [LEVEL] = {.name = "level", .choices = levels},
    [AT] = {"at", .type = EMG_TYPE_PLACE},
};

// The node takes a tick, so that what follows it finds the search begun.
static emg_result raise_alert(emg_call *call) {
    if (!call->starting) {
        return EMERGE_SUCCESS;
    }
    emg_alarm alarm = {.alert = EMERGE_ALERT_HIGH + (uint32_t)emg_port_integer(call, LEVEL)};
    if (!call->context->hive || !emg_port_place(call, AT, &alarm.place)) {
        return EMERGE_FAILURE;
    }
    emg_alarm *asked = &call->context->actor->tactics->alarm;
    *asked = alarm.alert >= asked->alert ? alarm : *asked;
    return EMERGE_RUNNING;
}

enum {
    SPEED,
    PLACE
};

static const emg_port search_ports[] = {
    [SPEED] = {"speed", .type = EMERGE_TYPE_REAL},
    [PLACE] = {"place", EMERGE_TYPE_POSITION, .direction = EMERGE_PORT_OUT},
};

// The node succeeds as soon as any member has had a good look at the place.
static emg_result go_and_look(emg_call *call, emg_errand *errand, const emg_search_place *place) {
    const float near = 1;
    if (place->likelihood < errand->likelihood / 4) {
        return EMERGE_SUCCESS;
    }
    emg_port_write(call, PLACE, emg_position(place->position));
    emg_result result = emg_go(call, (emg_move){call->owner, EMG_MOVE_TO, place->position,
                                                emg_port_speed(call, SPEED), near});
    errand->is_spent = result != EMERGE_RUNNING;
    return result;
}

static emg_result search(emg_call *call) {
    const emg_hivemind *hive = call->context->hive;
    if (!hive || !hive->search.is_on) {
        return EMERGE_FAILURE;
    }
    emg_errand *errand = &call->context->actor->tactics->errand;
    if (errand->question.owner != call->owner ||
        (errand->question.stage != EMG_ASKED && errand->search != hive->search.number)) {
        errand->question = (emg_question){call->owner, EMG_ASKED};
    }
    if (errand->question.stage == EMG_ASKED) {
        return EMERGE_RUNNING;
    }
    bool has_place =
        errand->question.stage == EMG_GRANTED && errand->place < hive->search.places.count;
    return has_place ? go_and_look(call, errand, &hive->search.places.items[errand->place])
                     : EMERGE_FAILURE;
}

emg_node_types emg_squad_nodes(void) {
    static const emg_node_type types[] = {
        {"Permit", EMG_PORTS(permit_ports), .tick = hold_permit, EMG_SCOPE},
        {"Bark", EMG_PORTS(bark_ports), .tick = bark, .kind = EMERGE_NODE_LEAF},
        {"RaiseAlert", EMG_PORTS(alert_ports), .tick = raise_alert, .kind = EMERGE_NODE_LEAF},
        {"Search", EMG_PORTS(search_ports), .tick = search, EMG_REQUESTING_LEAF},
    };
    return (emg_node_types){types, EMG_COUNT_OF(types)};
}
