#include "common/game.h"

#include <stdlib.h>
#include <string.h>

bool demo_check(emerge_world *world, emerge_status status, demo_error *error) {
    return status == EMERGE_OK || demo_fail(error, "%s", emerge_last_error(world));
}

emerge_world *demo_world_create(const demo_setup *setup, demo_error *error) {
    emerge_world_desc desc;
    emerge_world_desc_init(&desc, sizeof desc);
    desc.seed = setup->seed;
    desc.threads = setup->threads;
    emerge_world *world = NULL;
    emerge_status status = emerge_world_create(&desc, &world);
    if (status != EMERGE_OK) {
        demo_fail(error, "cannot make a world: %s", emerge_status_name(status));
    }
    return world;
}

bool demo_load_trees(emerge_world *world, const demo_file *files, demo_error *error) {
    for (const demo_file *file = files; file->name && !demo_failed(error); file++) {
        demo_check(world, emerge_tree_load_text(world, file->text, file->size, file->name, NULL),
                   error);
    }
    return !demo_failed(error);
}

bool demo_reserve(void *items, uint32_t *capacity, size_t needed, size_t item_size,
                  demo_error *error) {
    if (needed <= *capacity) {
        return true;
    }
    void *block;
    memcpy(&block, items, sizeof block);
    block = needed < UINT32_MAX / 2 ? realloc(block, 2 * needed * item_size) : NULL;
    if (!block) {
        return demo_fail(error, "out of memory");
    }
    memcpy(items, &block, sizeof block);
    *capacity = (uint32_t)(2 * needed);
    return true;
}
