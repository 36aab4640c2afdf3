#include "api/values.h"

#include "decide/nodes/host_nodes.h"
#include "decide/runtime/ports.h"

// Returns NULL unless the handle is that of a call in progress.
static const emg_call *find_call(const emerge_world *world, emerge_id id) {
    uint32_t slot = emg_id_index(id);
    bool is_in_range = emg_id_kind(id) == EMG_KIND_CALL && slot < world->state.roster.agents.count;
    const emg_call *call = is_in_range ? emg_brain_of(world, slot)->callback : NULL;
    return call && call->owner == emg_id_generation(id) ? call : NULL;
}

emerge_status emg_api_call(emerge_world *world, emerge_id id, emg_named_values *values) {
    *values = (emg_named_values){.slot = emg_id_index(id), .node = emg_id_generation(id)};
    return find_call(world, id) ? EMERGE_OK : EMG_BAD_ID(&world->error, id, EMG_KIND_CALL);
}

const emg_value *emg_api_ready_port(const emerge_world *world, emerge_id id, const char *name,
                                    uint32_t type) {
    const emg_call *call = world && name ? find_call(world, id) : NULL;
    const emg_node_type *node = call ? call->node->type : NULL;
    for (uint32_t port = 0; node && port < node->port_count; port++) {
        const emg_port *declared = &node->ports[port];
        if (declared->name[0] == name[0] && strcmp(declared->name, name) == 0) {
            return declared->type == type ? emg_port_ready(call, port, type) : NULL;
        }
    }
    return NULL;
}

emerge_status emg_api_board(emerge_world *world, emerge_id id, emg_board **board) {
    if (emg_id_kind(id) == EMG_KIND_HIVEMIND) {
        emg_hivemind *hive;
        EMG_TRY(emg_api_hivemind(world, id, &hive));
        *board = &hive->board;
        return EMERGE_OK;
    }
    if (emg_id_kind(id) == EMG_KIND_SPOT) {
        emg_spot *spot;
        EMG_TRY(emg_api_spot(world, id, &spot));
        *board = &world->state.spot_boards.items[emg_id_index(id)];
        return EMERGE_OK;
    }
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, id, &knowledge));
    *board = &knowledge->board;
    return EMERGE_OK;
}

static emerge_status find_values(emerge_world *world, emerge_id id, emg_named_values *values) {
    if (emg_id_kind(id) == EMG_KIND_CALL) {
        return emg_api_call(world, id, values);
    }
    if (emg_id_kind(id) != EMG_KIND_TICKET) {
        *values = (emg_named_values){0};
        return emg_api_board(world, id, &values->board);
    }
    const emg_ticket *ticket = emg_world_ticket(world, id);
    if (!ticket) {
        return EMG_BAD_ID(&world->error, id, EMG_KIND_TICKET);
    }
    const emg_route *route = &emg_actor_of(world, emg_id_index(id))->route;
    *values = (emg_named_values){.slot = emg_id_index(id),
                                 .node = ticket->owner,
                                 .is_move = route->is_handed_over && route->owner == ticket->owner};
    return EMERGE_OK;
}

emerge_status emg_api_read_value(emerge_world *world, emerge_id id, const char *name,
                                 emg_value *value, emg_text *buffer) {
    EMG_READS(world);
    EMG_NOT_NULL(world, name);
    emg_named_values values;
    EMG_TRY(find_values(world, id, &values));
    if (values.is_move) {
        return emg_actor_read_move(emg_actor_of(world, values.slot), name, value)
                   ? EMERGE_OK
                   : EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND,
                              "a move has destination, speed and radius, but no port '%s'", name);
    }
    if (values.node) {
        emg_tick_context context = emg_tick_context_of(world, values.slot);
        return emg_host_read_port(&context, values.node, name, value, buffer);
    }
    const emg_value *entry = emg_board_find(values.board, emg_names_find(&world->names, name));
    *value = entry ? *entry : (emg_value){.type = EMERGE_TYPE_ANY};
    return EMERGE_OK;
}

emerge_status emg_api_expect(emerge_world *world, const char *name, uint32_t type,
                             emg_value *value) {
    if (value->type == EMERGE_TYPE_ANY) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND, "'%s' is not set", name);
    }
    if (!emg_value_convert(value, type)) {
        emg_text text;
        return EMG_FAIL(&world->error, EMERGE_ERROR_WRONG_TYPE,
                        "'%s' holds the %s %s, which is no %s", name, emg_type_name(value->type),
                        emg_value_text(*value, &text), emg_type_name(type));
    }
    return EMERGE_OK;
}

emerge_status emg_api_fit(emerge_world *world, const emg_board *board, emg_name key,
                          emg_value *value) {
    uint32_t declared = emg_word_of(&world->vocabulary, key).type;
    uint32_t type = emg_entry_type(emg_board_find(board, key), declared);
    if (value->type != EMERGE_TYPE_ANY && !emg_value_convert(value, type)) {
        emg_text text;
        return EMG_FAIL(&world->error, EMERGE_ERROR_WRONG_TYPE,
                        "the %s entry '%s' cannot hold the %s %s", emg_type_name(type),
                        emg_name_text(&world->names, key), emg_type_name(value->type),
                        emg_value_text(*value, &text));
    }
    return EMERGE_OK;
}

static emerge_status write_entry(emerge_world *world, emg_board *board, const char *name,
                                 emg_value value) {
    emg_name key;
    EMG_TRY(emg_api_name(world, name, &key));
    EMG_TRY(emg_api_fit(world, board, key, &value));
    if (value.type == EMERGE_TYPE_ANY && !emg_board_find(board, key)) {
        return EMERGE_OK;
    }
    uint32_t count = board->count;
    emg_value *entry = emg_board_add(board, &world->memory, key);
    if (!entry || !emg_value_store(entry, &world->memory, value)) {
        board->count = count;
        return EMG_NO_MEMORY(&world->error);
    }
    return EMERGE_OK;
}

emerge_status emg_api_write_value(emerge_world *world, emerge_id id, const char *name,
                                  emg_value value) {
    EMG_READS(world);
    EMG_NOT_NULL(world, name);
    if (world->busy && emg_id_kind(id) != EMG_KIND_CALL) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_IN_TICK,
                        "a callback can only write the ports of its own call");
    }
    emg_named_values values;
    EMG_TRY(find_values(world, id, &values));
    EMG_TRY(emg_api_check_value(world, name, value));
    EMG_REQUIRE(world, !values.is_move, "the ports of a move are only for reading");
    if (values.node) {
        emg_tick_context context = emg_tick_context_of(world, values.slot);
        return emg_host_write_port(&context, values.node, name, value);
    }
    return write_entry(world, values.board, name, value);
}
