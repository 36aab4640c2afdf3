#include "soldiers.h"

#include <stdlib.h>
#include <string.h>

static const char *const fact_names[FACTS] = {"health", "enemy", "ammo", "dist", "noise", "hunger"};

// Each leaf has two integer ports. A refusal fails the leaf, which spoils the checksum.
static inline bool read_ports(reading ports, emerge_world *world, const emerge_call *call,
                              const char *first, const char *second, int64_t values[2]) {
    if (ports == AS_ARGUMENTS) {
        memcpy(values, call->arguments, 2 * sizeof *values);
        return true;
    }
    return emerge_get_integer(world, call->id, first, &values[0]) == EMERGE_OK &&
           emerge_get_integer(world, call->id, second, &values[1]) == EMERGE_OK;
}

static inline uint32_t is_less(reading ports, emerge_world *world, const emerge_call *call) {
    int64_t values[2];
    bool holds = read_ports(ports, world, call, "value", "than", values) && values[0] < values[1];
    return holds ? EMERGE_SUCCESS : EMERGE_FAILURE;
}

static inline uint32_t is_greater(reading ports, emerge_world *world, const emerge_call *call) {
    int64_t values[2];
    bool holds = read_ports(ports, world, call, "value", "than", values) && values[0] > values[1];
    return holds ? EMERGE_SUCCESS : EMERGE_FAILURE;
}

static inline uint32_t act(reading ports, work *done, emerge_world *world, emerge_call *call) {
    int64_t values[2];
    if (!read_ports(ports, world, call, "intent", "ticks", values)) {
        return EMERGE_FAILURE;
    }
    done->starts += call->starting;
    done->checksum += (uint64_t)values[0];
    return ++call->memory < (uint64_t)values[1] ? EMERGE_RUNNING : EMERGE_SUCCESS;
}

static void halt_act(void *context, emerge_world *world, emerge_call *call) {
    (void)world;
    (void)call;
    ((work *)context)->halts++;
}

#define LEAVES(suffix, ports)                                                                      \
    static uint32_t less_##suffix(void *context, emerge_world *world, emerge_call *call) {         \
        (void)context;                                                                             \
        return is_less(ports, world, call);                                                        \
    }                                                                                              \
    static uint32_t greater_##suffix(void *context, emerge_world *world, emerge_call *call) {      \
        (void)context;                                                                             \
        return is_greater(ports, world, call);                                                     \
    }                                                                                              \
    static uint32_t act_##suffix(void *context, emerge_world *world, emerge_call *call) {          \
        return act(ports, context, world, call);                                                   \
    }

LEAVES(as_arguments, AS_ARGUMENTS)
LEAVES(by_name, BY_NAME)

static void declare(soldiers *all, const char *name, const char *first, const char *second,
                    emerge_tick_fn tick, emerge_halt_fn halt) {
    emerge_world *world = all->world;
    const emerge_port ports[] = {{.name = first, .type = EMERGE_TYPE_INTEGER},
                                 {.name = second, .type = EMERGE_TYPE_INTEGER}};
    emerge_node_desc desc;
    OK(emerge_node_desc_init(&desc, sizeof desc));
    desc.ports = ports;
    desc.port_size = sizeof(emerge_port);
    desc.port_count = COUNT_OF(ports);
    desc.argument_count = all->ports == AS_ARGUMENTS ? desc.port_count : 0;
    desc.context = &all->done;
    desc.tick = tick;
    desc.halt = halt;
    desc.pure = halt == NULL; // Only the conditions have no halt.
    OK(emerge_node_declare(world, name, &desc));
}

soldiers *soldiers_create(const char *path, reading ports) {
    soldiers *all = calloc(1, sizeof *all);
    emerge_world *world = new_world(1, 1);
    bool by_name = ports == BY_NAME;
    all->world = world;
    all->ports = ports;
    declare(all, "Less", "value", "than", by_name ? less_by_name : less_as_arguments, NULL);
    declare(all, "Greater", "value", "than", by_name ? greater_by_name : greater_as_arguments,
            NULL);
    declare(all, "Act", "intent", "ticks", by_name ? act_by_name : act_as_arguments, halt_act);
    for (uint32_t i = 0; i < FACTS; i++) {
        OK(emerge_entry_declare(world, fact_names[i], EMERGE_TYPE_INTEGER));
    }
    OK(emerge_tree_load_file(world, path, &all->tree));
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        all->agents[i] = add_agent(world, (float)i, 0, EMERGE_NONE);
    }
    return all;
}

void soldiers_give_brains(soldiers *all) {
    emerge_world *world = all->world;
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        OK(emerge_agent_set_brain(world, all->agents[i], all->tree));
    }
}

void soldiers_destroy(soldiers *all) {
    emerge_world_destroy(all->world);
    free(all);
}

static uint64_t splitmix64(uint64_t state) {
    uint64_t z = state + UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

static void draw_facts(uint32_t soldier, uint32_t frame, int32_t facts[FACTS]) {
    uint64_t bits = splitmix64((uint64_t)soldier << 32 | frame);
    int32_t drawn[FACTS];
    for (uint32_t i = 0; i < FACTS; i++) {
        drawn[i] = (int32_t)(bits >> (10 * i) & 1023);
    }
    facts[HEALTH] = 15 + drawn[HEALTH] % 86;
    facts[ENEMY] = drawn[ENEMY] % 100 < 30;
    facts[AMMO] = drawn[AMMO] % 5;
    facts[DIST] = drawn[DIST] % 20;
    facts[NOISE] = drawn[NOISE] % 100 < 25;
    facts[HUNGER] = drawn[HUNGER] % 100;
}

void soldiers_inform(soldiers *all, peer_soldier *peers, uint32_t frame) {
    emerge_world *world = all->world;
    for (uint32_t i = 0; i < SOLDIERS; i++) {
        if (frame > 0 && (frame + i) % 16 != 0) {
            continue;
        }
        draw_facts(i, frame, peers[i].facts);
        for (uint32_t at = 0; at < FACTS; at++) {
            OK(emerge_set_integer(world, all->agents[i], fact_names[at], peers[i].facts[at]));
        }
    }
}
