#include "api/leaves.h"

#include "server.h"

#include <stdlib.h>

// The library points to each of these, so they are a list and never move.
struct gd_conditions {
    gd_variant test;
    gd_conditions *next;
};

typedef struct ports {
    emerge_port rows[EMERGE_MAX_PORTS + 1]; // One too many lets the library name its limit.
    uint32_t count;
} ports;

static ports read_ports(const gd_variant *types) {
    ports read = {.count = 0};
    const gd_variant names = gd_call(types, "keys", 0, NULL);
    for (; read.count < gd_size(&names) && read.count <= EMERGE_MAX_PORTS; read.count++) {
        const gd_variant *name = gd_item(&names, read.count);
        const gd_variant type = gd_get(types, gd_copy(name));
        read.rows[read.count] =
            (emerge_port){.name = gd_to_text(name), .type = (uint32_t)gd_to_int(&type)};
        gd_drop(type);
    }
    gd_drop(names);
    return read;
}

static void free_ports(ports *read) {
    for (uint32_t i = 0; i < read->count; i++) {
        free((char *)read->rows[i].name);
    }
}

/// action_declare(name: String, ports: Dictionary) -> RID
/// Declares a host action. The dictionary gives each port's name its [enum Type].
GD_METHOD(action_declare) {
    char *name = gd_to_text(&arguments[0]);
    ports read = read_ports(&arguments[1]);
    emerge_id action = EMERGE_NONE;
    gd_check(server, emerge_action_declare(server->world, name, read.rows, sizeof *read.rows,
                                           read.count, &action));
    free_ports(&read);
    free(name);
    return gd_rid(action);
}

// A script that meets an error returns null, which fails.
static uint32_t tick_condition(void *context, emerge_world *world, emerge_call *call) {
    (void)world;
    const gd_conditions *condition = context;
    const gd_variant result =
        GD_CALL(&condition->test, "call", gd_rid(call->agent), gd_rid(call->id));
    const bool holds = gd_to_int(&result) != 0;
    gd_drop(result);
    return holds ? EMERGE_SUCCESS : EMERGE_FAILURE;
}

/// condition_declare(name: String, ports: Dictionary, test: Callable) -> bool
/// Declares a leaf that succeeds if [param test] returns true. That takes the agent, and the holder
/// of the ports.
GD_METHOD(condition_declare) {
    gd_conditions *condition = malloc(sizeof *condition);
    if (!condition) {
        return gd_bool(gd_fail(server, "out of memory"));
    }
    *condition = (gd_conditions){gd_copy(&arguments[2]), server->conditions};
    server->conditions = condition;

    char *name = gd_to_text(&arguments[0]);
    ports read = read_ports(&arguments[1]);
    emerge_node_desc desc;
    emerge_node_desc_init(&desc, sizeof desc);
    desc.ports = read.rows;
    desc.port_size = sizeof *read.rows;
    desc.port_count = read.count;
    desc.context = condition;
    desc.tick = tick_condition;
    const bool is_declared = gd_check(server, emerge_node_declare(server->world, name, &desc));
    free_ports(&read);
    free(name);
    return gd_bool(is_declared);
}

void gd_conditions_free(gd_conditions *conditions) {
    while (conditions) {
        gd_conditions *next = conditions->next;
        gd_drop(conditions->test);
        free(conditions);
        conditions = next;
    }
}
