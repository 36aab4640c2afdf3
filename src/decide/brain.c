#include "decide/brain.h"

#include "decide/walk.h"

bool emg_brain_prepare(const emg_tree *tree, emg_board *board, emg_memory *memory,
                       uint64_t **block) {
    if (tree && emg_board_reserve(board, memory, tree->keys.items, tree->keys.count)) {
        *block = emg_alloc(memory, 1, emg_block_size(tree));
    }
    return !tree || *block;
}

bool emg_brain_attach(emg_brain *brain, const emg_tree *tree, uint64_t *block, emg_board *board,
                      emg_memory *memory) {
    emg_free(memory, brain->block);
    brain->tree = tree;
    brain->block = block;
    brain->restarted = false;
    if (!tree) {
        return true;
    }
    bool stored = emg_board_arrange(board, memory, tree->keys.items, tree->keys.count);
    for (uint32_t slot = 0; stored && slot < tree->slots.count; slot++) {
        if (board->items[slot].type == EMERGE_TYPE_ANY || tree->slots.items[slot].is_argument) {
            stored = emg_value_store(&board->items[slot], memory, tree->slots.items[slot].initial);
        }
    }
    return stored;
}

void emg_brain_free(emg_brain *brain, emg_memory *memory) {
    emg_free(memory, brain->block);
    emg_board_free(&brain->inbox, memory);
    emg_shared_writes_free(&brain->writes, memory);
}

void emg_brain_shift(emg_brain *brain, emg_vec3 origin) {
    emg_board_shift(&brain->inbox, origin);
    for (uint32_t i = 0; i < brain->writes.count; i++) {
        emg_value_shift(&brain->writes.items[i].value, origin);
    }
}

static void withdraw_requests(const emg_tick_context *context) {
    emg_actor_release_all(context->actor, context->requests);
    if (*context->tactics) {
        (*context->tactics)->cover = EMERGE_NONE;
    }
    emg_affinities_release_tree(&context->knowledge->affinities);
}

// Enough to read a tree's state, or to skip it if the tree has changed since.
typedef struct layout {
    uint64_t fingerprint;
    uint32_t words;
    uint32_t nodes;
} layout;

static layout layout_of(const emg_tree *tree) {
    return tree ? (layout){tree->fingerprint, tree->words, tree->nodes.count} : (layout){0};
}

static void load_tree(const emg_tick_context *context, emg_name name, layout saved,
                      emg_stream *stream) {
    const emg_tree *tree = emg_library_tree(context->library, emg_tree_id(name));
    if (!tree) {
        stream->status = EMG_FAIL(stream->error, EMERGE_ERROR_NOT_FOUND,
                                  "the snapshot needs the tree '%s': load it first",
                                  emg_name_text(stream->names, name));
        return;
    }
    emg_brain *brain = context->brain;
    emg_board *board = &context->knowledge->board;
    uint64_t *block = NULL;
    layout own = layout_of(tree);
    if (!emg_stream_allocated(stream, emg_brain_prepare(tree, board, stream->memory, &block))) {
        return;
    }
    if (own.fingerprint == saved.fingerprint && own.words == saved.words &&
        own.nodes == saved.nodes) {
        brain->tree = tree;
        brain->block = block;
        emg_board_arrange(board, stream->memory, tree->keys.items, tree->keys.count);
    } else {
        emg_stream_allocated(stream, emg_brain_attach(brain, tree, block, board, stream->memory));
        brain->restarted = true;
        withdraw_requests(context);
    }
}

// A word that callbacks share is saved as that of the one that is running.
static void transfer_memory(const emg_brain *brain, const emg_node *node, emg_stream *stream) {
    uint64_t *memory = &brain->block[node->memory];
    if (node->step != EMG_CALL_BACK) {
        for (uint32_t i = 0; i < node->type->words; i++) {
            emg_stream_u64(stream, &memory[i]);
        }
        return;
    }
    uint64_t own = emg_brain_results(brain)[node->index] == EMERGE_RUNNING ? *memory : 0;
    emg_stream_u64(stream, &own);
    if (emg_stream_loading(stream)) {
        *memory |= own;
    }
}

static void transfer_result(emg_result *result, emg_stream *stream) {
    emg_stream_u8(stream, result);
    emg_stream_check(stream, *result <= EMERGE_FAILURE, "node");
}

static void transfer_block(const emg_brain *brain, emg_stream *stream) {
    const emg_tree *tree = brain->tree;
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        transfer_memory(brain, &tree->nodes.items[i], stream);
    }
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        transfer_result(&emg_brain_results(brain)[i], stream);
    }
}

static void skip_block(layout saved, emg_stream *stream) {
    for (uint32_t i = 0; i < saved.words; i++) {
        uint64_t dropped = 0;
        emg_stream_u64(stream, &dropped);
    }
    for (uint32_t i = 0; i < saved.nodes; i++) {
        emg_result dropped = 0;
        transfer_result(&dropped, stream);
    }
}

// The ports of a ticket are found through its owner.
static bool tickets_have_owners(const emg_tick_context *context) {
    const emg_tickets *tickets = &context->actor->tickets;
    uint32_t nodes = layout_of(context->brain->tree).nodes;
    for (uint32_t i = 0; i < tickets->held.count; i++) {
        const emg_ticket *ticket = &tickets->held.items[i];
        if (ticket->state != EMG_TICKET_HALTED && ticket->owner - 1 >= nodes) {
            return false;
        }
    }
    return true;
}

void emg_brain_transfer(const emg_tick_context *context, emg_stream *stream) {
    emg_brain *brain = context->brain;
    emg_board_transfer(&brain->inbox, stream);
    emg_stream_check(stream, brain->inbox.count <= EMERGE_MAX_SENT_EVENTS, "number of events");
    emg_shared_writes_transfer(&brain->writes, stream);
    emg_name name = brain->tree ? brain->tree->name : 0;
    emg_stream_name(stream, &name);
    if (name) {
        layout saved = layout_of(brain->tree);
        bool restarted = brain->restarted;
        emg_stream_bool(stream, &restarted);
        emg_stream_u64(stream, &saved.fingerprint);
        emg_stream_count(stream, &saved.words, EMG_MAX_NODES);
        emg_stream_count(stream, &saved.nodes, EMG_MAX_NODES);
        bool changed = false;
        if (emg_stream_loading(stream) && emg_stream_ok(stream)) {
            load_tree(context, name, saved, stream);
            changed = brain->restarted;
            brain->restarted = restarted || changed;
        }
        if (brain->tree && !changed) {
            transfer_block(brain, stream);
        } else {
            skip_block(saved, stream);
        }
    }
    emg_stream_check(stream, tickets_have_owners(context), "ticket");
}

void emg_brain_idle(emg_brain *brain, emg_knowledge *knowledge, emg_memory *memory) {
    while (brain->inbox.count > 0) {
        emg_inbox_drop_oldest(&brain->inbox, memory);
    }
    emg_noises_heed(&knowledge->noises);
}

// The events after one that was taken get another tick, since the tree has moved on.
EMG_NOINLINE static void drop_spent_events(emg_inbox *inbox, emg_memory *memory) {
    uint32_t spent = inbox->count;
    for (uint32_t i = 0; i < inbox->count; i++) {
        spent = inbox->items[i].key == 0 ? i + 1 : spent;
    }
    for (; spent > 0; spent--) {
        emg_inbox_drop_oldest(inbox, memory);
    }
}

// So that a rare branch allocates nothing late in a game. If this fails, that branch tries again.
static void make_room_ahead(const emg_tick_context *context) {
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
    make_room_ahead(context);
    if (context->hive && brain->tree->shares) {
        emg_copy_shared_entries(context);
    }
}

void emg_brain_tick(const emg_tick_context *context) {
    emg_brain *brain = context->brain;
    const emg_node *root = brain->tree->nodes.items;
    if (brain->restarted || brain->tree->actions > 0 || brain->tree->shares) {
        prepare_to_tick(context);
    }
    if (root->step == EMG_STEP_IN) {
        emg_node_walk(context, root);
    } else {
        emg_node_tick(context, 0);
    }
    if (brain->inbox.count > 0 && root->type->kind != EMERGE_NODE_STATE_TREE) {
        drop_spent_events(&brain->inbox, context->library->memory);
    }
    if (context->knowledge->noises.count > 0) {
        emg_noises_heed(&context->knowledge->noises);
    }
}

void emg_brain_halt(const emg_tick_context *context) {
    if (context->brain->tree) {
        emg_node_reset(context, 0);
    }
    withdraw_requests(context);
}
