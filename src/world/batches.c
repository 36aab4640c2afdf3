#include "world/batches.h"

#include "decide/expressions/shared_entries.h"
#include "decide/nodes/host_nodes.h"
#include "decide/runtime/ports.h"
#include "decide/runtime/sleeping.h"

// Only the ports that a leaf has are stored or handed over.
typedef struct row {
    emerge_batch_row head;
    unsigned char ports[EMERGE_MAX_PORTS][EMERGE_BATCH_PORT_SIZE];
} row;

typedef EMG_ARRAY(unsigned char) rows; // Its count is one of rows.

typedef struct emg_batch {
    struct emg_batch *next;
    emerge_node_desc host; // Its ports are not kept.
    uint32_t row_size;
    bool is_open; // The trees are being ticked.
    rows questions;
    rows answers;
    rows reached;
    EMG_ARRAY(uint32_t) first_rows; // by slot; stale for an agent that has no rows
} emg_batch;

static emerge_batch_row *row_at(const emg_batch *batch, const rows *all, size_t index) {
    return (emerge_batch_row *)(void *)(all->items + index * batch->row_size);
}

static bool make_room(const emg_batch *batch, rows *all, emg_memory *memory) {
    return EMG_RESERVE(memory, all, ((size_t)all->count + 1) * batch->row_size);
}

static void append(const emg_batch *batch, rows *all, const row *added) {
    memcpy(row_at(batch, all, all->count++), added, batch->row_size);
}

// Returns false if a port cannot be read.
static bool read_row(const emg_batch *batch, emg_call *call, row *read) {
    const emg_tick_context *context = call->context;
    emg_random stream = context->knowledge->random;
    memset(read, 0, batch->row_size);
    read->head.agent = context->knowledge->self.id;
    read->head.user_data = context->user_data;
    read->head.starting = emg_brain_results(context->brain)[call->node->index] != EMERGE_RUNNING;
    read->head.memory = read->head.starting ? 0 : *call->memory;
    read->head.elapsed = emg_seconds(context->elapsed);
    read->head.node = call->node->index;
    read->head.random = emg_random_unit(&stream);
    for (uint32_t port = 0; port < batch->host.port_count; port++) {
        emg_text buffer;
        if (call->node->type->ports[port].direction != EMERGE_PORT_OUT) {
            emg_value_pack(emg_port_value(call, port, &buffer), read->ports[port]);
        }
    }
    return !call->failed;
}

// A draw that the tree has made meanwhile spoils only an answer that has used the stream.
static bool still_holds(const emg_batch *batch, uint32_t index, const row *now) {
    const emerge_batch_row *asked = row_at(batch, &batch->questions, index);
    const bool random_used = row_at(batch, &batch->answers, index)->random_used;
    const size_t length = offsetof(emerge_batch_row, random) + (random_used ? sizeof(float) : 0);
    return memcmp(asked, now, length) == 0 &&
           memcmp(asked + 1, now->ports, batch->row_size - sizeof *asked) == 0;
}

static void answer(const emg_batch *batch, const emg_tick_context *context, row *asked) {
    const uint32_t slot = context->slot;
    for (uint32_t i = slot < batch->first_rows.capacity ? batch->first_rows.items[slot] : 0;
         i < batch->answers.count &&
         row_at(batch, &batch->questions, i)->agent == asked->head.agent;
         i++) {
        if (still_holds(batch, i, asked)) {
            memcpy(asked, row_at(batch, &batch->answers, i), batch->row_size);
            return;
        }
    }
    batch->host.tick_batch(batch->host.context, context->world, &asked->head, batch->row_size, 1);
}

static void write_ports(emg_call *call, const row *answered) {
    const emg_node_type *type = call->node->type;
    for (uint32_t port = 0; port < type->port_count && !call->failed; port++) {
        const emg_port *declared = &type->ports[port];
        if (!(answered->head.written >> port & 1)) {
            continue;
        }
        const emg_value value = emg_value_unpack(declared->type, answered->ports[port]);
        if (declared->direction == EMERGE_PORT_IN) {
            emg_call_fail(call, "the port '%s' is only for reading", declared->name);
        } else if (!emg_value_is_valid(value)) {
            emg_call_fail(call, "the value for '%s' must be finite and in range", declared->name);
        } else {
            emg_port_write(call, port, value);
        }
    }
}

// A row is told at once if it cannot wait: that of a position query's test, or for want of memory.
static void note_reached(emg_batch *batch, emerge_world *world, row *reached) {
    if (batch->is_open && make_room(batch, &batch->reached, &world->memory)) {
        append(batch, &batch->reached, reached);
    } else {
        batch->host.after_batch(batch->host.context, world, &reached->head, batch->row_size, 1);
    }
}

// To a tree, a batched leaf is an ordinary callback: this one.
static uint32_t tick_leaf(void *own, emerge_world *world, emerge_call *info) {
    emg_batch *batch = own;
    const emg_tick_context *context =
        emg_brain_of(world, emg_id_index(info->id))->callback->context;
    emg_call call;
    row now;
    emg_call_open(&call, context, info->node);
    if (read_row(batch, &call, &now)) {
        answer(batch, context, &now);
        write_ports(&call, &now);
    }
    if (!emg_call_close(&call)) {
        return EMERGE_FAILURE;
    }
    if (now.head.random_used) {
        emg_stay_awake(&context->brain->sleep);
        (void)emg_random_unit(&context->knowledge->random);
    }
    info->memory = now.head.memory;
    const uint32_t result = now.head.result;
    if (batch->host.after_batch) {
        note_reached(batch, world, &now);
    }
    return result;
}

static void halt_leaf(void *own, emerge_world *world, emerge_call *info) {
    const emg_batch *batch = own;
    batch->host.halt(batch->host.context, world, info);
}

emerge_status emg_declare_batched_leaf(emerge_world *world, emg_name name, emerge_node_desc desc) {
    emg_batch *batch = emg_arena_alloc(&world->library.arena, &world->memory, sizeof *batch);
    if (!batch) {
        return EMG_NO_MEMORY(&world->error);
    }
    *batch = (emg_batch){.host = desc,
                         .row_size = (uint32_t)sizeof(emerge_batch_row) +
                                     desc.port_count * EMERGE_BATCH_PORT_SIZE};
    desc.context = batch;
    desc.tick = tick_leaf;
    desc.halt = desc.halt ? halt_leaf : NULL;
    desc.thread_safe = false;
    EMG_TRY(emg_declare_node(&world->library, name, &desc));
    emg_batch **end = &world->batches;
    while (*end) {
        end = &(*end)->next;
    }
    *end = batch;
    return EMERGE_OK;
}

void emg_batches_free(emerge_world *world) {
    for (emg_batch *batch = world->batches; batch; batch = batch->next) {
        emg_free(&world->memory, batch->questions.items);
        emg_free(&world->memory, batch->answers.items);
        emg_free(&world->memory, batch->reached.items);
        emg_free(&world->memory, batch->first_rows.items);
    }
}

// A row that cannot be read, or finds no room, is left to its tree.
static void foresee_row(emg_batch *batch, const emg_tick_context *context, uint32_t node) {
    emg_memory *memory = context->library->memory;
    const uint32_t count = batch->questions.count;
    emg_call call;
    row foreseen;
    emg_call_open(&call, context, node);
    if (read_row(batch, &call, &foreseen) && make_room(batch, &batch->questions, memory) &&
        make_room(batch, &batch->answers, memory) &&
        EMG_RESERVE(memory, &batch->first_rows, context->slot + 1)) {
        if (count == 0 ||
            row_at(batch, &batch->questions, count - 1)->agent != foreseen.head.agent) {
            batch->first_rows.items[context->slot] = count;
        }
        append(batch, &batch->questions, &foreseen);
        append(batch, &batch->answers, &foreseen);
    }
}

void emg_batches_foresee(const emg_tick_context *context) {
    emg_brain *brain = context->brain;
    if (context->hive && brain->tree->shares) {
        emg_copy_shared_entries(context);
    }
    // Reading a port takes notes for sleep, which only a real tick may keep.
    const emg_sleep sleep = brain->sleep;
    if (!sleep.is_restless && emg_is_undisturbed(context)) {
        return;
    }
    const emg_node *nodes = brain->tree->nodes.items;
    for (uint32_t i = 0; i < brain->tree->nodes.count; i++) {
        if (nodes[i].type->callback == tick_leaf && nodes[i].up->role != EMG_ROLE_TEST) {
            foresee_row(nodes[i].type->context, context, i);
        }
    }
    brain->sleep = sleep;
}

static void hand_over(const emg_batch *batch, emerge_batch_fn callback, emerge_world *world,
                      const rows *all) {
    if (all->count > 0) {
        callback(batch->host.context, world, row_at(batch, all, 0), batch->row_size, all->count);
    }
}

void emg_batches_ask(emerge_world *world) {
    for (emg_batch *batch = world->batches; batch; batch = batch->next) {
        hand_over(batch, batch->host.tick_batch, world, &batch->answers);
        batch->is_open = true;
    }
}

void emg_batches_close(emerge_world *world) {
    for (emg_batch *batch = world->batches; batch; batch = batch->next) {
        hand_over(batch, batch->host.after_batch, world, &batch->reached);
        batch->is_open = false;
        batch->questions.count = batch->answers.count = batch->reached.count = 0;
    }
}
