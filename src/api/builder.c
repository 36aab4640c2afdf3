#include "api/api.h"

#include "base/text.h"
#include "world/trees.h"

enum {
    MAX_ATTRIBUTES = 128
};

static emerge_status find(emerge_world *world, emerge_id builder, emg_document **document) {
    *document = emg_builders_find(&world->builders, builder);
    return *document ? EMERGE_OK : EMG_BAD_ID(&world->error, builder, EMG_KIND_BUILDER);
}

static emerge_status find_open(emerge_world *world, emerge_id builder, emg_document **document) {
    EMG_TRY(find(world, builder, document));
    EMG_REQUIRE(world, (*document)->open->parent, "no element is open");
    return EMERGE_OK;
}

static emerge_status check_room(emerge_world *world, const emg_document *document, uint32_t depth) {
    if (document->parts == EMG_MAX_DOCUMENT_PARTS || depth > EMG_MAX_DOCUMENT_DEPTH) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT,
                        "a load has at most %d elements and attributes, nested %d deep",
                        EMG_MAX_DOCUMENT_PARTS, EMG_MAX_DOCUMENT_DEPTH);
    }
    return EMERGE_OK;
}

static emerge_status allocated(emerge_world *world, bool has_room) {
    return has_room ? EMERGE_OK : EMG_NO_MEMORY(&world->error);
}

emerge_status emerge_builder_create(emerge_world *world, emerge_id *builder) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, builder);
    return emg_builders_add(&world->builders, &world->memory, &world->error, builder);
}

emerge_status emerge_builder_destroy(emerge_world *world, emerge_id builder) {
    EMG_CHANGES(world);
    emg_document *document;
    EMG_TRY(find(world, builder, &document));
    emg_builders_remove(&world->builders, &world->memory, builder);
    return EMERGE_OK;
}

emerge_status emerge_builder_begin(emerge_world *world, emerge_id builder, const char *element) {
    EMG_CHANGES(world);
    emg_document *document;
    EMG_TRY(find(world, builder, &document));
    EMG_TRY(emg_api_check_name(world, element));
    EMG_TRY(check_room(world, document, document->depth + 1));
    return allocated(world, emg_document_begin(document, &world->memory, element));
}

emerge_status emerge_builder_set(emerge_world *world, emerge_id builder, const char *name,
                                 const char *value) {
    EMG_CHANGES(world);
    emg_document *document;
    EMG_TRY(find_open(world, builder, &document));
    EMG_TRY(emg_api_check_name(world, name));
    EMG_REQUIRE(world, value && emg_is_utf8(value), "the value is NULL or not UTF-8");
    EMG_TRY(check_room(world, document, document->depth));
    uint32_t count = 0;
    for (const emg_attribute *at = document->open->attributes; at; at = at->next) {
        EMG_REQUIRE(world, strcmp(at->name, name) != 0, "'%s' is set already", name);
        count++;
    }
    if (count == MAX_ATTRIBUTES) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "an element has at most %d attributes",
                        MAX_ATTRIBUTES);
    }
    return allocated(world, emg_document_set(document, &world->memory, name, value));
}

emerge_status emerge_builder_end(emerge_world *world, emerge_id builder) {
    EMG_CHANGES(world);
    emg_document *document;
    EMG_TRY(find_open(world, builder, &document));
    document->open = document->open->parent;
    document->depth--;
    return EMERGE_OK;
}

emerge_status emerge_builder_locate(emerge_world *world, emerge_id builder, const char *file,
                                    uint32_t line) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, file);
    emg_document *document;
    EMG_TRY(find(world, builder, &document));
    return allocated(world, emg_document_locate(document, &world->memory, file, line));
}

emerge_status emerge_builder_finish(emerge_world *world, emerge_id builder, emerge_id *tree) {
    EMG_CHANGES(world);
    emg_document *document;

    EMG_TRY(find(world, builder, &document));
    EMG_REQUIRE(world, !document->open->parent, "%s is still open", document->open->tag);
    EMG_TRY(emg_world_load_trees(world, document, tree));
    emg_builders_remove(&world->builders, &world->memory, builder);
    return EMERGE_OK;
}
