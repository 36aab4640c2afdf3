#include "api/api.h"

#include "base/text.h"

emerge_status emg_api_check_dt(emerge_world *world, float dt) {
    EMG_REQUIRE(world, dt >= 0 && dt <= EMERGE_MAX_DT, "dt must be from 0 to %d seconds",
                EMERGE_MAX_DT);
    return EMERGE_OK;
}

emerge_status emg_api_check_vector(emerge_world *world, const emerge_vec3 *vector,
                                   const char *name) {
    EMG_REQUIRE(world, vector, "%s is NULL", name);
    EMG_REQUIRE(world, emg_in_bounds(*vector), "%s must be finite and within EMERGE_MAX_COORDINATE",
                name);
    return EMERGE_OK;
}

emerge_status emg_api_check_id(emerge_world *world, emerge_id id) {
    return emg_id_is_rounded(id) ? EMG_BAD_ID(&world->error, id, emg_id_kind(id)) : EMERGE_OK;
}

emerge_status emg_api_check_value(emerge_world *world, const char *name, emg_value value) {
    EMG_TRY(value.type == EMERGE_TYPE_HANDLE ? emg_api_check_id(world, value.handle) : EMERGE_OK);
    EMG_REQUIRE(world, emg_value_is_valid(value), "the %s for '%s' must be %s",
                emg_type_name(value.type), name,
                value.type == EMERGE_TYPE_STRING ? "UTF-8 of at most EMERGE_MAX_STRING bytes"
                                                 : "finite and in range");
    return EMERGE_OK;
}

emerge_status emg_api_body(emerge_world *world, emerge_id id, emg_body **body) {
    *body = emg_bodies_find(&world->state.bodies, id);
    if (*body) {
        return EMERGE_OK;
    }
    return EMG_BAD_ID(&world->error, id, emg_id_is_body(id) ? emg_id_kind(id) : EMG_KIND_BODY);
}

emerge_status emg_api_check_bodies(emerge_world *world, const emerge_id *bodies, uint32_t count) {
    EMG_REQUIRE(world, bodies || count == 0, "bodies is NULL");
    for (uint32_t i = 0; i < count; i++) {
        emg_body *body;
        EMG_TRY(emg_api_body(world, bodies[i], &body));
    }
    return EMERGE_OK;
}

emerge_status emg_api_check_agents(emerge_world *world, const emerge_id *agents, uint32_t count) {
    EMG_REQUIRE(world, agents || count == 0, "agents is NULL");
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot;
        EMG_TRY(emg_api_agent(world, agents[i], &slot));
    }
    return EMERGE_OK;
}

const emg_index *emg_api_index_bodies(emerge_world *world) {
    emg_bodies *bodies = &world->state.bodies;
    emg_index *index = world->busy ? &world->callback_index : &world->workspace.index;
    bool *is_built = world->busy ? &world->has_callback_index : &bodies->is_indexed;
    if (!*is_built && !emg_index_build(index, &world->memory, bodies)) {
        return NULL;
    }
    *is_built = world->is_ticking || !world->busy;
    return index;
}

emerge_status emg_api_agent(emerge_world *world, emerge_id id, uint32_t *slot) {
    const emg_body *body = emg_bodies_find(&world->state.bodies, id);
    if (!body || body->mind == EMG_NO_MIND) {
        return EMG_BAD_ID(&world->error, id, EMG_KIND_AGENT);
    }
    *slot = body->mind;
    return EMERGE_OK;
}

emerge_status emg_api_knowledge(emerge_world *world, emerge_id agent, emg_knowledge **knowledge) {
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    *knowledge = emg_knowledge_of(world, slot);
    return EMERGE_OK;
}

emerge_status emg_api_spot(emerge_world *world, emerge_id id, emg_spot **spot) {
    *spot = emg_spots_find(&world->state.spots, id);
    return *spot ? EMERGE_OK : EMG_BAD_ID(&world->error, id, EMG_KIND_SPOT);
}

emerge_status emg_api_hivemind(emerge_world *world, emerge_id id, emg_hivemind **hive) {
    *hive = emg_hiveminds_find(&world->state.hiveminds, id);
    return *hive ? EMERGE_OK : EMG_BAD_ID(&world->error, id, EMG_KIND_HIVEMIND);
}

emerge_status emg_api_check_body_kind(emerge_world *world, emerge_id id) {
    return emg_id_is_body(id) ? emg_api_check_id(world, id)
                              : EMG_BAD_ID(&world->error, id, EMG_KIND_BODY);
}

emerge_status emg_api_tree(emerge_world *world, emerge_id id, const emg_tree **tree) {
    *tree = emg_library_tree(&world->library, id);
    if (!*tree) {
        return EMG_BAD_ID(&world->error, id, EMG_KIND_TREE);
    }
    return (*tree)->standalone_error
               ? EMG_FAIL(&world->error, EMERGE_ERROR_FORMAT, "%s", (*tree)->standalone_error)
               : EMERGE_OK;
}

emerge_status emg_api_tree_or_none(emerge_world *world, emerge_id id, const emg_tree **tree) {
    *tree = NULL;
    return id == EMERGE_NONE ? EMERGE_OK : emg_api_tree(world, id, tree);
}

emerge_status emg_api_agents(emerge_world *world, emerge_id id, uint32_t *first, uint32_t *end) {
    *first = 0;
    *end = world->state.roster.agents.count;
    if (id != EMERGE_NONE) {
        EMG_TRY(emg_api_agent(world, id, first));
        *end = *first + 1;
    }
    return EMERGE_OK;
}

emerge_status emg_api_check_name(emerge_world *world, const char *text) {
    EMG_REQUIRE(world, text && text[0], "the name is NULL or empty");
    EMG_REQUIRE(world, strlen(text) <= EMERGE_MAX_STRING, "a name has at most %d bytes",
                EMERGE_MAX_STRING);
    EMG_REQUIRE(world, emg_is_utf8(text), "the name is not UTF-8");
    return EMERGE_OK;
}

emerge_status emg_api_name(emerge_world *world, const char *text, emg_name *name) {
    EMG_TRY(emg_api_check_name(world, text));
    *name = emg_names_add(&world->names, &world->memory, text);
    return *name ? EMERGE_OK : EMG_NO_MEMORY(&world->error);
}

emerge_status emg_api_write_text(emerge_world *world, const char *text, char *buffer,
                                 uint32_t capacity) {
    EMG_REQUIRE(world, buffer && capacity > 0, "the buffer is NULL or has no room");
    size_t length = strlen(text);
    size_t kept = length < capacity ? length : capacity - 1;
    while (kept > 0 && ((unsigned char)text[kept] & 0xc0) == 0x80) {
        kept--; // never half a character
    }
    memcpy(buffer, text, kept);
    buffer[kept] = '\0';
    if (kept < length) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_SHORT_BUFFER,
                        "the text needs %u bytes, and the buffer has %u", (unsigned)length + 1,
                        (unsigned)capacity);
    }
    return EMERGE_OK;
}

static bool has_known_size(emg_layout layout, uint64_t size) {
    return size >= layout.oldest && size <= layout.size;
}

static emerge_status check_size(emg_error *error, emg_layout layout, uint64_t size) {
    if (has_known_size(layout, size)) {
        return EMERGE_OK;
    }
    return EMG_FAIL(error, EMERGE_ERROR_ARGUMENT, "the size of %s is given as %llu, but is %u%s",
                    layout.name, (unsigned long long)size, (unsigned)layout.size,
                    size > layout.size ? "; is the header newer than the library?" : "");
}

static void copy_desc(const void *desc, void *output, uint32_t size) {
    memcpy(output, desc, size);
    memcpy(output, &size, sizeof size);
}

emerge_status emg_api_init_desc(emg_layout layout, const void *defaults, void *desc,
                                uint32_t size) {
    if (!desc || !has_known_size(layout, size)) {
        return EMERGE_ERROR_ARGUMENT;
    }
    copy_desc(defaults, desc, size);
    return EMERGE_OK;
}

emerge_status emg_api_read_desc(emg_error *error, emg_layout layout, const void *given,
                                void *desc) {
    if (given) {
        uint32_t size = *(const uint32_t *)given;
        EMG_TRY(check_size(error, layout, size));
        memcpy(desc, given, size);
    }
    return EMERGE_OK;
}

emerge_status emg_api_read_table(emg_error *error, emg_layout layout, const void *given,
                                 void *table) {
    if (given) {
        uint64_t size = *(const uint64_t *)given;
        EMG_TRY(check_size(error, layout, size));
        memcpy(table, given, (size_t)size);
    }
    return EMERGE_OK;
}

emerge_status emg_api_write_desc(emerge_world *world, emg_layout layout, const void *desc,
                                 void *output, uint32_t size) {
    EMG_TRY(emg_api_check_array(world, layout, output, size, 1));
    copy_desc(desc, output, size);
    return EMERGE_OK;
}

emerge_status emg_api_write_record(emerge_world *world, emg_layout layout, const void *record,
                                   void *output, uint32_t size) {
    EMG_TRY(emg_api_check_array(world, layout, output, size, 1));
    memcpy(output, record, size);
    return EMERGE_OK;
}

emerge_status emg_api_check_array(emerge_world *world, emg_layout layout, const void *items,
                                  uint32_t element_size, uint32_t count) {
    EMG_REQUIRE(world, items || count == 0, "the pointer to %s is NULL", layout.name);
    return check_size(&world->error, layout, element_size);
}

emerge_status emg_api_check_descs(emerge_world *world, emg_layout layout, const void *descs,
                                  uint32_t element_size, uint32_t count) {
    EMG_TRY(emg_api_check_array(world, layout, descs, element_size, count));
    if (count > EMG_MAX_SLOTS) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "a world holds at most %d bodies",
                        EMG_MAX_SLOTS);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t size;
        memcpy(&size, (const char *)descs + i * element_size, sizeof size);
        EMG_REQUIRE(world, size == element_size, "%s %u has size %u; call %s_init() on it",
                    layout.name, (unsigned)i, (unsigned)size, layout.name);
    }
    return EMERGE_OK;
}

emerge_status emg_api_open_records(emerge_world *world, emg_layout layout,
                                   const emg_records *records, const uint32_t *count) {
    EMG_NOT_NULL(world, count);
    return emg_api_check_array(world, layout, records->items, records->element_size,
                               records->capacity);
}

emerge_status emg_api_close_records(emerge_world *world, const emg_records *records,
                                    uint32_t *count) {
    *count = records->count;
    if (records->items && records->count > records->capacity) {
        return EMG_FAIL_QUIETLY(&world->error, EMERGE_ERROR_SHORT_BUFFER,
                                "there are %u records, and the buffer holds %u",
                                (unsigned)records->count, (unsigned)records->capacity);
    }
    return EMERGE_OK;
}

emerge_status emg_api_gather(emerge_world *world, emg_lister list, const emerge_id *ids,
                             uint32_t id_count, uint32_t *lengths, emg_layout layout,
                             emg_records *records, uint32_t *count) {
    EMG_REQUIRE(world, ids || id_count == 0, "agents is NULL");
    EMG_REQUIRE(world, lengths || id_count == 0, "lengths is NULL");
    EMG_TRY(emg_api_open_records(world, layout, records, count));
    for (uint32_t i = 0; i < id_count; i++) {
        const uint32_t before = records->count;
        EMG_TRY(list(world, ids[i], records));
        lengths[i] = records->count - before;
    }
    return emg_api_close_records(world, records, count);
}

emerge_status emg_api_list_pool(emerge_world *world, const emg_pool *pool, emerge_id *ids,
                                uint32_t capacity, uint32_t *count) {
    emg_records records = {ids, sizeof *ids, capacity, 0};
    EMG_TRY(emg_api_open_records(world, EMG_FIXED_LAYOUT(emerge_id), &records, count));
    EMG_EACH_LIVING (index, pool) {
        emg_records_add(&records, &pool->ids.items[index], sizeof *ids);
    }
    return emg_api_close_records(world, &records, count);
}

emerge_status emg_api_check_action(emerge_world *world, emerge_id action) {
    emg_name name = emg_id_index(action);
    bool is_named = action == emg_action_id(name) && name <= world->names.texts.count;
    const emg_node_type *type =
        is_named ? emg_library_declared(&world->library, emg_name_text(&world->names, name)) : NULL;
    if (action == EMERGE_NONE || (type && type->kind == EMERGE_NODE_ACTION)) {
        return EMERGE_OK;
    }
    return EMG_BAD_ID(&world->error, action, EMG_KIND_NODE_TYPE);
}

emerge_status emg_api_feature(emerge_world *world, emg_kind kind, emerge_id id,
                              const emg_feature **feature) {
    *feature = emg_features_find(&world->state.features, kind, id);
    return *feature ? EMERGE_OK : EMG_BAD_ID(&world->error, id, kind);
}
