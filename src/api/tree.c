#include "api/api.h"

#include "base/text.h"

#include <stdio.h>

emerge_status emerge_tree_find(emerge_world *world, const char *name, emerge_id *tree) {
    EMG_READS(world);
    EMG_NOT_NULL(world, tree);
    EMG_TRY(emg_api_check_name(world, name));
    emerge_id id = emg_tree_id(emg_names_find(&world->names, name));
    if (!emg_library_tree(&world->library, id)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND, "there is no tree '%s'", name);
    }
    const emg_tree *found;
    EMG_TRY(emg_api_tree(world, id, &found));
    *tree = id;
    return EMERGE_OK;
}

// The handle of a tree gives a brain that has no state.
static emerge_status find_brain(emerge_world *world, emerge_id tree_or_agent, emg_brain *brain) {
    *brain = (emg_brain){0};
    if (emg_id_kind(tree_or_agent) != EMG_KIND_AGENT) {
        return emg_api_tree(world, tree_or_agent, &brain->tree);
    }
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, tree_or_agent, &slot));
    *brain = *emg_brain_of(world, slot);
    return EMERGE_OK;
}

static uint32_t node_count(const emg_brain *brain) {
    return brain->tree ? brain->tree->nodes.count : 0;
}

emerge_status emerge_get_nodes(emerge_world *world, emerge_id tree_or_agent, emerge_node *nodes,
                               uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {nodes, element_size, capacity, 0};
    emg_brain brain;
    EMG_TRY(find_brain(world, tree_or_agent, &brain));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_node), &records, count));
    for (uint32_t i = 0; i < node_count(&brain); i++) {
        const emg_node *node = &brain.tree->nodes.items[i];
        emerge_node record = {.parent = node->parent,
                              .depth = node->depth,
                              .kind = node->type->kind,
                              .line = node->element->line,
                              .result = brain.block ? emg_brain_results(&brain)[i] : EMERGE_IDLE};
        emg_records_add(&records, &record, sizeof record);
    }
    return emg_api_close_records(world, &records, count);
}

emerge_status emerge_get_node_name(emerge_world *world, emerge_id tree_or_agent, uint32_t number,
                                   char *buffer, uint32_t capacity) {
    EMG_READS(world);
    emg_brain brain;
    EMG_TRY(find_brain(world, tree_or_agent, &brain));
    EMG_REQUIRE(world, number < node_count(&brain), "there is no node %u", (unsigned)number);
    const char *name = emg_node_name(&brain.tree->nodes.items[number]);
    return emg_api_write_text(world, name, buffer, capacity);
}

emerge_status emerge_get_state_path(emerge_world *world, emerge_id agent, char *buffer,
                                    uint32_t capacity) {
    EMG_READS(world);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    const emg_brain *brain = emg_brain_of(world, slot);
    char path[EMERGE_MAX_STATE_PATH + 1];
    _Static_assert(sizeof path / EMG_MAX_DEPTH > EMERGE_MAX_STRING, "the longest path fits");
    size_t length = 0;
    path[0] = '\0';
    for (uint32_t i = 0; i < node_count(brain) && length < sizeof path; i++) {
        const emg_node *node = &brain->tree->nodes.items[i];
        if (node->role == EMG_ROLE_STATE && emg_brain_results(brain)[i] != EMERGE_IDLE) {
            length += (size_t)snprintf(path + length, sizeof path - length, "%s%s",
                                       length ? "/" : "", emg_node_name(node));
        }
    }
    return emg_api_write_text(world, path, buffer, capacity);
}
