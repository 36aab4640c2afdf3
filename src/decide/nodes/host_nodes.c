#include "decide/nodes/host_nodes.h"

#include "base/text.h"
#include "decide/runtime/arguments.h"
#include "decide/runtime/node_tick.h"
#include "decide/runtime/ports.h"

typedef struct host_node {
    emg_node_type type; // first, so that a node's type leads here
    emg_name name;
    uint32_t target_port;
    emerge_node_desc desc;
    emg_port ports[];
} host_node;

static const host_node *host_of(const emg_call *call) {
    return (const host_node *)call->node->type;
}

static emerge_call describe(const emg_call *call) {
    emerge_call info = emg_call_describe(call->context);
    info.id = emg_call_id(call);
    info.memory = *call->memory;
    info.starting = call->starting;
    info.node = call->node->index;
    info.children = call->node->children;
    return info;
}

static emg_result tick_callback(emg_call *call) {
    const emerge_node_desc *desc = &host_of(call)->desc;
    emg_brain *brain = call->context->brain;
    emg_call *outer = brain->callback;
    emerge_call info = describe(call);
    emg_arguments storage;
    info.arguments = emg_read_arguments(call->context, call->node, &storage);
    if (!info.arguments) {
        emg_node_reset(call->context, call->node->index);
        return EMERGE_FAILURE;
    }
    brain->callback = call;
    uint32_t result = desc->tick(desc->context, call->context->world, &info);
    brain->callback = outer;
    *call->memory = info.memory;
    return emg_is_result(result) ? (emg_result)result : emg_refuse_result(call, result);
}

static void halt_callback(emg_call *call) {
    const emerge_node_desc *desc = &host_of(call)->desc;
    emg_brain *brain = call->context->brain;
    emg_call *outer = brain->callback;
    emerge_call info = describe(call);
    brain->callback = call;
    desc->halt(desc->context, call->context->world, &info);
    brain->callback = outer;
}

static void start_action(emg_call *call) {
    const emg_tick_context *context = call->context;
    emerge_id target = emg_port_handle(call, host_of(call)->target_port);
    emg_ticket *ticket = call->failed
                             ? NULL
                             : emg_tickets_open(&context->actor->tickets, context->library->memory,
                                                context->slot, call->owner, host_of(call)->name);
    if (!ticket) {
        emg_call_fail(call, "the agent holds %d tickets already, or memory ran out",
                      EMERGE_MAX_TICKETS);
        return;
    }
    ticket->target = target;
    ticket->started_at = context->now;
}

// The host reads a ticket's ports between ticks, where no trail sees it.
static void record_entries(const emg_call *call) {
    for (uint32_t port = 0; port < call->node->type->port_count; port++) {
        const emg_expression *source = call->node->ports[port];
        if (source && source->operation == EMG_ENTRY) {
            emg_record_term(call, source, EMG_READ,
                            call->context->knowledge->board.items[source->slot]);
        }
    }
}

static emg_result tick_action(emg_call *call) {
    if (call->starting) {
        start_action(call);
    }
    if (call->context->trail) {
        record_entries(call);
    }
    emg_ticket_state state = emg_tickets_poll(&call->context->actor->tickets, call->owner);
    return state == EMG_TICKET_OPEN ? EMERGE_RUNNING : emg_result_of(state == EMG_TICKET_SUCCEEDED);
}

static const char *keep_text(emg_library *library, const char *text) {
    return emg_arena_text(&library->arena, library->memory, text, strlen(text));
}

static bool copy_ports(emg_library *library, host_node *node) {
    const emerge_node_desc *desc = &node->desc;
    node->target_port = desc->port_count;
    for (uint32_t i = 0; i < desc->port_count; i++) {
        const emerge_port *given = &desc->ports[i];
        emg_port *port = &node->ports[i];
        *port = (emg_port){.type = given->type, .direction = given->direction};
        // The ports of a ticket or a batch are read out of turn, and that must change nothing.
        port->flags = desc->tick && !desc->tick_batch ? 0 : EMG_PORT_PURE;
        port->name = keep_text(library, given->name);
        port->default_value =
            given->default_value ? keep_text(library, given->default_value) : NULL;
        if (!port->name || (given->default_value && !port->default_value)) {
            return false;
        }
        node->target_port = strcmp(port->name, "target") == 0 ? i : node->target_port;
    }
    node->type.port_count = desc->port_count;
    if (!desc->tick && node->target_port == desc->port_count) {
        node->ports[node->type.port_count++] =
            (emg_port){"target", EMERGE_TYPE_HANDLE, .flags = EMG_PORT_PURE};
    }
    return true;
}

emerge_status emg_declare_node(emg_library *library, emg_name name, const emerge_node_desc *desc) {
    size_t size = sizeof(host_node) + (desc->port_count + 1) * sizeof(emg_port);
    host_node *node = emg_arena_alloc(&library->arena, library->memory, size);
    if (!node || !EMG_RESERVE(library->memory, &library->declared, library->declared.count + 1)) {
        return EMG_NO_MEMORY(library->error);
    }
    node->name = name;
    node->desc = *desc;
    node->type = (emg_node_type){
        .name = emg_name_text(library->names, name),
        .ports = node->ports,
        .tick = desc->tick ? tick_callback : tick_action,
        .halt = desc->halt ? halt_callback : NULL,
        .callback = desc->tick,
        .context = desc->context,
        .argument_count = desc->argument_count,
        .kind = (uint8_t)desc->kind,
        .least_children = desc->kind == EMERGE_NODE_DECORATOR || desc->kind == EMERGE_NODE_CONTROL,
        .most_children =
            desc->kind == EMERGE_NODE_CONTROL ? EMG_MAX_NODES : desc->kind == EMERGE_NODE_DECORATOR,
        .words = desc->tick != NULL,
        .can_sleep = !desc->tick || desc->pure,
        .requests = true,
        .single_thread = desc->tick && !desc->thread_safe};
    if (!copy_ports(library, node)) {
        return EMG_NO_MEMORY(library->error);
    }
    library->declared.items[library->declared.count++] = &node->type;
    return EMERGE_OK;
}

static emerge_status find_port(const emg_call *call, const char *name, uint32_t *port) {
    const emg_node_type *type = call->node->type;
    for (*port = 0; *port < type->port_count; ++*port) {
        if (strcmp(type->ports[*port].name, name) == 0) {
            return EMERGE_OK;
        }
    }
    emg_spelling spelling;
    emg_spelling_init(&spelling, name);
    for (uint32_t i = 0; i < type->port_count; i++) {
        emg_spelling_offer(&spelling, type->ports[i].name);
    }
    return EMG_FAIL(call->context->library->error, EMERGE_ERROR_NOT_FOUND, "%s has no port '%s'%s",
                    type->name, name, spelling.hint);
}

static emerge_status status_of(const emg_call *call) {
    if (!call->failed) {
        return EMERGE_OK;
    }
    return EMG_FAIL(call->context->library->error, EMERGE_ERROR_WRONG_TYPE, "%s:%u: %s",
                    call->node->element->file, (unsigned)call->node->element->line, call->why);
}

emerge_status emg_host_read_port(const emg_tick_context *context, emg_owner owner, const char *name,
                                 emg_value *value, emg_text *buffer) {
    emg_call call;
    uint32_t port;
    emg_call_open(&call, context, owner - 1);
    EMG_TRY(find_port(&call, name, &port));
    *value = emg_port_peek(&call, port, buffer);
    return status_of(&call);
}

emerge_status emg_host_write_port(const emg_tick_context *context, emg_owner owner,
                                  const char *name, emg_value value) {
    emg_call call;
    emg_text buffer;
    uint32_t port;
    emg_call_open(&call, context, owner - 1);
    EMG_TRY(find_port(&call, name, &port));
    const emg_port *declared = &call.node->type->ports[port];
    if (declared->direction == EMERGE_PORT_IN) {
        return EMG_FAIL(context->library->error, EMERGE_ERROR_ARGUMENT,
                        "the port '%s' of %s is only for reading", name, call.node->type->name);
    }
    if (value.type != EMERGE_TYPE_ANY) {
        value = emg_expect(&call, value, declared->type, name, &buffer);
    }
    emg_port_write(&call, port, value);
    return status_of(&call);
}
