#include "formats/includes.h"

#include "base/text.h"

#include <stdio.h>

// `path` is relative to the folder of `file`, unless it is absolute. Either slash will do.
static bool path_beside(const char *file, const char *path, emg_path *whole) {
    size_t folder = strlen(file);
    while (folder > 0 && !strchr("/\\", file[folder - 1])) {
        folder--;
    }
    folder = path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':') ? 0 : folder;
    if (folder + strlen(path) >= sizeof whole->text) {
        return false;
    }
    memcpy(whole->text, file, folder);
    memcpy(whole->text + folder, path, strlen(path) + 1);
    for (char *slash = strchr(whole->text + folder, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

void emg_includes_open(emg_includes *includes, emerge_world *world, const char *first_file) {
    emg_path path;
    *includes = (emg_includes){.world = world, .count = 1};
    if (emg_path_resolve(first_file, &path)) {
        includes->read[0] = emg_hash_text(path.text);
    }
    if (world->include_folder) {
        memcpy(includes->folder.text, world->include_folder, strlen(world->include_folder) + 1);
    } else if (!path_beside(first_file, ".", &path) ||
               !emg_path_resolve(path.text, &includes->folder)) {
        includes->folder.text[0] = '\0';
    }
}

emerge_status emg_includes_find(emg_includes *includes, const char *including, const char *path,
                                emg_path *found) {
    emg_error *error = &includes->world->error;
    emg_path resolved;
    if (!includes->folder.text[0]) {
        return EMG_FAIL(error, EMERGE_ERROR_FORMAT,
                        "only a file can include; load the other trees first");
    }
    // Both failures have one message, so that a file cannot find out what lies outside the folder.
    if (!path_beside(including, path, found) || !emg_path_resolve(found->text, &resolved) ||
        !emg_path_is_within(resolved.text, includes->folder.text)) {
        return EMG_FAIL(error, EMERGE_ERROR_FILE,
                        "%s: there is no such file within the folder that includes may read", path);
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

emerge_status emerge_set_include_folder(emerge_world *world, const char *path) {
    EMG_CHANGES(world);
    emg_path folder;
    if (path && !emg_path_resolve(path, &folder)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_FILE, "%s: there is no such folder", path);
    }
    char *kept = path ? emg_alloc(&world->memory, strlen(folder.text) + 1, 1) : NULL;
    if (path && !kept) {
        return EMG_NO_MEMORY(&world->error);
    }
    emg_free(&world->memory, world->include_folder);
    world->include_folder = kept ? memcpy(kept, folder.text, strlen(folder.text) + 1) : NULL;
    return EMERGE_OK;
}
