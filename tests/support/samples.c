#define _POSIX_C_SOURCE 200809L // for strtok_r()

#include "support/samples.h"

#include "support/ground.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COUNTED_TICKS = 21,
    MOST_PORTS = 8,
    MOST_TICKETS = 256
};

char *read_whole_file(const char *path, uint64_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
    }
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    if (length) {
        *length = size;
    }
    return text;
}

static uint32_t fail_at_once(void *context, emerge_world *world, emerge_call *call) {
    (void)context;
    (void)world;
    (void)call;
    return EMERGE_FAILURE;
}

static uint32_t count_ticks(void *context, emerge_world *world, emerge_call *call) {
    (void)context;
    if (call->children > 0) {
        OK(emerge_call_tick_child(world, call->id, 0, &(uint32_t){0}));
    }
    return ++call->memory < COUNTED_TICKS ? EMERGE_RUNNING : EMERGE_SUCCESS;
}

static const char *next_word(char **rest) {
    const char *word = strtok_r(NULL, " ", rest);
    return word ? word : "";
}

static uint32_t read_type(char **rest) {
    static const char *const names[] = {"any",      "boolean",   "integer", "real", "string",
                                        "position", "direction", "handle",  "list"};
    const char *name = next_word(rest);
    uint32_t type = 0;
    while (type < COUNT_OF(names) && strcmp(names[type], name) != 0) {
        type++;
    }
    return type;
}

static uint32_t read_ports(char **rest, emerge_port *ports) {
    uint32_t count = 0;
    for (const char *way = next_word(rest); *way; way = next_word(rest)) {
        assert_true(count < MOST_PORTS);
        emerge_port *port = &ports[count++];
        *port = (emerge_port){.name = next_word(rest)};
        port->direction = strcmp(way, "out") == 0 ? EMERGE_PORT_OUT : EMERGE_PORT_IN;
        port->type = read_type(rest);
        const char *value = next_word(rest);
        port->default_value = strcmp(value, "-") == 0 ? NULL : value;
    }
    return count;
}

static void declare_callback(emerge_world *world, const char *name, uint32_t kind,
                             emerge_tick_fn tick, char **rest) {
    emerge_port ports[MOST_PORTS];
    emerge_node_desc desc;
    emerge_node_desc_init(&desc, sizeof desc);
    desc.kind = kind;
    desc.tick = tick;
    desc.ports = ports;
    desc.port_size = sizeof *ports;
    desc.port_count = read_ports(rest, ports);
    OK(emerge_node_declare(world, name, &desc));
}

static void declare_action(sample_host *host, const char *name, char **rest) {
    emerge_world *world = host->world;
    emerge_port ports[MOST_PORTS];
    OK(emerge_action_declare(world, name, ports, sizeof *ports, read_ports(rest, ports), NULL));
    uint32_t count = 0;
    while (host->actions[count]) {
        count++;
    }
    assert_true(count + 1 < COUNT_OF(host->actions));
    host->actions[count] = name;
}

static void carry_out(sample_host *host, const char *folder, char *line) {
    emerge_world *world = host->world;
    char *rest;
    const char *verb = strtok_r(line, " ", &rest);
    const char *name = next_word(&rest);
    if (strcmp(verb, "enum") == 0) {
        OK(emerge_enum_declare(world, name, strtoll(next_word(&rest), NULL, 10)));
    } else if (strcmp(verb, "entry") == 0) {
        OK(emerge_entry_declare(world, name, read_type(&rest)));
    } else if (strcmp(verb, "action") == 0) {
        declare_action(host, name, &rest);
    } else if (strcmp(verb, "failure") == 0) {
        declare_callback(world, name, EMERGE_NODE_LEAF, fail_at_once, &rest);
    } else if (strcmp(verb, "counter") == 0) {
        declare_callback(world, name, EMERGE_NODE_LEAF, count_ticks, &rest);
    } else if (strcmp(verb, "counting_decorator") == 0) {
        declare_callback(world, name, EMERGE_NODE_DECORATOR, count_ticks, &rest);
    } else {
        char path[FILENAME_MAX];
        assert_string_equal(verb, "trees");
        snprintf(path, sizeof path, "%s/%s", folder, name);
        OK(emerge_tree_load_file(world, path, NULL));
    }
}

sample_host open_host(const char *folder) {
    char path[FILENAME_MAX];
    char *rest;
    assert_true(snprintf(path, sizeof path, "%s/setup.txt", folder) < (int)sizeof path);
    sample_host host = {.world = new_world(7, 1), .setup = read_whole_file(path, NULL)};
    for (char *line = strtok_r(host.setup, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        carry_out(&host, folder, line);
    }
    return host;
}

sample_host open_sample(const char *path) {
    char folder[FILENAME_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(path, '/') - path), path);
    sample_host host = open_host(folder);
    emerge_world *world = host.world;
    OK(emerge_restore_file(world, path));
    return host;
}

void close_host(sample_host *host) {
    emerge_world_destroy(host->world);
    free(host->setup);
}

void step_sample(emerge_world *world) {
    emerge_ticket tickets[MOST_TICKETS];
    uint32_t count;
    run_ticks(world, 1, SAMPLE_DT);
    OK(emerge_move_agents(world, NULL, SAMPLE_DT));
    work_tickets(world, 2 - SAMPLE_DT / 2);
    OK(emerge_get_tickets(world, EMERGE_NONE, tickets, sizeof *tickets, MOST_TICKETS, &count));
    for (uint32_t i = 0; i < count; i++) {
        if (tickets[i].age > 2 - SAMPLE_DT / 2) {
            OK(emerge_ticket_finish(world, tickets[i].id, 1));
        }
    }
}
