#include "formats/includes.h"

#include "base/text.h"

static bool find_folder(const emerge_world *world, const char *first_file, emg_path *folder) {
    emg_path beside;
    if (!world->include_folder) {
        return emg_path_beside(first_file, ".", &beside) &&
               emg_files_resolve(world, beside.text, folder);
    }
    if (world->disk_folder && !world->file_reader.read) {
        memcpy(folder->text, world->disk_folder, strlen(world->disk_folder) + 1);
        return true;
    }
    return emg_files_resolve(world, world->include_folder, folder);
}

void emg_includes_open(emg_includes *includes, emerge_world *world, const char *first_file) {
    emg_path path;
    *includes = (emg_includes){.world = world, .count = 1};
    if (emg_files_resolve(world, first_file, &path)) {
        includes->read[0] = emg_hash_text(path.text);
    }
    if (!find_folder(world, first_file, &includes->folder)) {
        includes->folder.text[0] = '\0';
    }
}

emerge_status emg_includes_find(emg_includes *includes, const char *including, const char *path,
                                emg_path *found) {
    emg_error *error = &includes->world->error;
    emg_path resolved;
    if (includes->count == 0) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT,
                        "only a file can include; load the other trees first");
    }
    // All failures have one message, so that a file cannot find out what lies outside the folder.
    if (!includes->folder.text[0] || !emg_path_beside(including, path, found) ||
        !emg_files_resolve(includes->world, found->text, &resolved) ||
        !emg_path_is_within(resolved.text, includes->folder.text)) {
        return EMG_FAIL(error, EMERGE_ERROR_FILE,
                        "%s: there is no such file within the folder that includes may read", path);
    }
    // Messages name a file as the reader knows it. On the disk, a link keeps its own name.
    if (includes->world->file_reader.read) {
        *found = resolved;
    }
    uint64_t hash = emg_hash_text(resolved.text);
    for (uint32_t i = 0; i < includes->count; i++) {
        if (includes->read[i] == hash) {
            found->text[0] = '\0';
            return EMERGE_OK;
        }
    }
    if (includes->count > EMG_MOST_INCLUDES || includes->depth == EMG_DEEPEST_INCLUDE) {
        return EMG_FAIL(error, EMERGE_ERROR_LIMIT, "a load has at most %d includes, nested %d deep",
                        EMG_MOST_INCLUDES, EMG_DEEPEST_INCLUDE);
    }
    includes->read[includes->count++] = hash;
    return EMERGE_OK;
}

// A copy of NULL is NULL.
static bool copy_text(emg_memory *memory, const char *text, char **copy) {
    *copy = text ? emg_alloc(memory, strlen(text) + 1, 1) : NULL;
    if (*copy) {
        memcpy(*copy, text, strlen(text) + 1);
    }
    return *copy || !text;
}

// The disk's name for the folder is kept too, since the working directory may change. The disk is
// not asked about a folder such as res://, whose reader may be yet to come.
emerge_status emerge_set_include_folder(emerge_world *world, const char *path) {
    EMG_CHANGES(world);
    emg_path resolved;
    bool is_on_disk = path && !world->file_reader.read && !emg_path_has_scheme(path);
    if (path && !(is_on_disk ? emg_path_resolve : emg_path_normalise)(path, &resolved)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_FILE, "%s: there is no such folder", path);
    }
    char *given;
    char *on_disk;
    if (!copy_text(&world->memory, path, &given) ||
        !copy_text(&world->memory, is_on_disk ? resolved.text : NULL, &on_disk)) {
        emg_free(&world->memory, given);
        return EMG_NO_MEMORY(&world->error);
    }
    emg_free(&world->memory, world->include_folder);
    emg_free(&world->memory, world->disk_folder);
    world->include_folder = given;
    world->disk_folder = on_disk;
    return EMERGE_OK;
}
