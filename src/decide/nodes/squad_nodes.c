#include "decide/nodes/squad_nodes.h"

#include "decide/nodes/body_control.h"
#include "decide/nodes/scopes.h"
#include "squad/requests.h"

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
    emerge_id permit = emg_permit_id((uint32_t)emg_port_integer(call, KIND));
    bool waits = emg_port_integer(call, WAIT);
    return emg_run_within(call, emg_call_claim(call, &emg_permit_request, permit, waits));
}

static const emg_port bark_ports[] = {{"call", EMERGE_TYPE_STRING, .flags = EMG_PORT_REQUIRED}};

static emg_result bark(emg_call *call) {
    emg_text buffer;
    emg_value name = emg_port_value(call, 0, &buffer);
    if (!call->failed && (!name.text[0] || strlen(name.text) > EMERGE_MAX_CALL)) {
        emg_call_fail(call, "a call has from 1 to %d bytes", EMERGE_MAX_CALL);
    }
    emg_bark_order *order = !call->failed && call->context->hive
                                ? emg_call_ask(call, &emg_bark_request, EMG_OWNER_AGENT)
                                : NULL;
    if (order) {
        memcpy(order->name, name.text, strlen(name.text) + 1);
    }
    return EMERGE_SUCCESS;
}

enum {
    LEVEL,
    AT,
    RADIO
};

static const char *const levels[] = {"high", "combat", NULL};
static const emg_port alert_ports[] = {
    [LEVEL] = {.name = "level", .choices = levels},
    [AT] = {"at", .type = EMG_TYPE_PLACE},
    [RADIO] = {"radio", EMERGE_TYPE_BOOLEAN, .default_value = "false"},
};

// The node takes a tick, so that what follows it finds the search begun.
static emg_result raise_alert(emg_call *call) {
    if (!call->starting) {
        return EMERGE_SUCCESS;
    }
    uint32_t alert = EMERGE_ALERT_HIGH + (uint32_t)emg_port_integer(call, LEVEL);
    emg_vec3 place;
    if (!call->context->hive || !emg_port_place(call, AT, &place)) {
        return EMERGE_FAILURE;
    }
    emg_alarm *alarm = emg_requests_first(call->context->requests, &emg_alarm_request);
    alarm = alarm ? alarm : emg_call_ask(call, &emg_alarm_request, EMG_OWNER_AGENT);
    if (alarm && alert >= alarm->alert) {
        alarm->alert = alert;
        alarm->place = place;
    }
    if (alarm && emg_port_integer(call, RADIO)) {
        alarm->is_radioed = true;
    }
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

// It is done as soon as anyone has had a good look at the place.
static emg_result go_and_look(emg_call *call, const emg_assignment *assignment,
                              const emg_search_place *place) {
    const float near = 1;
    if (place->likelihood < assignment->likelihood / 4) {
        return EMERGE_SUCCESS;
    }
    emg_port_write(call, PLACE, emg_position(place->position));
    emg_result result = emg_go(call, (emg_move){call->owner, EMG_MOVE_TO, place->position,
                                                emg_port_speed(call, SPEED), near, false});
    emg_assignment *searched = result == EMERGE_RUNNING
                                   ? NULL
                                   : emg_call_ask(call, &emg_searched_request, EMG_OWNER_AGENT);
    if (searched) {
        searched->search = assignment->search;
        searched->place = assignment->place;
        searched->is_missed = result == EMERGE_FAILURE;
    }
    return result;
}

static bool is_current(const emg_hivemind *hive, const emg_search *own,
                       const emg_assignment *assignment) {
    return emg_is_pending(&assignment->request) || assignment->search == own->number ||
           (assignment->is_lent && emg_search_numbered(&hive->searches, assignment->search));
}

// Returns NULL if the node fails at once.
static const emg_assignment *assignment_of(emg_call *call, const emg_search *own,
                                           const emg_question *question) {
    emg_advice advice = emg_call_consult(call, question);
    if (advice != EMG_GO_AHEAD) {
        emg_call_request(call, &emg_assignment_request, advice);
        return NULL;
    }
    const emg_assignment *assignment =
        emg_requests_find(call->context->requests, &emg_assignment_request, call->owner);
    return assignment && is_current(call->context->hive, own, assignment)
               ? assignment
               : emg_call_ask(call, &emg_assignment_request, call->owner);
}

static emg_result search(emg_call *call) {
    const emg_hivemind *hive = call->context->hive;
    const emg_search *own = hive ? emg_own_search(hive, call->context->knowledge->self.id) : NULL;
    if (!own || emg_call_is_held_back(call)) {
        return EMERGE_FAILURE;
    }
    emg_question question = emg_call_question(call, &emg_assignment_request,
                                              (uint64_t)own->number << 32 | own->places.count);
    const emg_assignment *assignment = assignment_of(call, own, &question);
    emg_result result =
        assignment ? emg_call_answer(call, &question, &assignment->request) : EMERGE_FAILURE;
    if (result != EMERGE_SUCCESS) {
        return result;
    }
    const emg_search *shared = emg_search_numbered(&hive->searches, assignment->search);
    return shared && assignment->place < shared->places.count
               ? emg_call_pass_on(
                     call, go_and_look(call, assignment, &shared->places.items[assignment->place]))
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
