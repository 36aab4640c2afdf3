#include "formats/files.h"

#include "base/file.h"

emerge_status emerge_set_file_reader(emerge_world *world, const emerge_file_reader *reader) {
    EMG_CHANGES_LOCALLY(world);
    emerge_file_reader table = {0};
    EMG_TRY(emg_api_read_table(&world->error, EMG_LAYOUT(emerge_file_reader), reader, &table));
    EMG_REQUIRE(world, !reader || table.read, "the file reader needs read");
    world->file_reader = table;
    return EMERGE_OK;
}

bool emg_files_resolve(const emerge_world *world, const char *path, emg_path *resolved) {
    return world->file_reader.read ? emg_path_normalise(path, resolved)
                                   : emg_path_resolve(path, resolved);
}

static emerge_status ask(emerge_world *world, const char *path, char *buffer, uint64_t capacity,
                         uint64_t *size) {
    const emerge_file_reader *reader = &world->file_reader;
    *size = 0;
    bool became_busy = emg_api_become_busy(world);
    emerge_status status = reader->read(reader->context, path, buffer, capacity, size);
    emg_api_end_busy(world, became_busy);
    if (status != EMERGE_OK) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_FILE, "%s: the file reader cannot read it (%s)",
                        path, emerge_status_name(status));
    }
    return EMERGE_OK;
}

static emerge_status fill(emerge_world *world, const char *path, char *buffer, uint64_t expected) {
    uint64_t size;
    EMG_TRY(ask(world, path, buffer, expected, &size));
    if (size != expected) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_FILE, "%s: its size changed while it was read",
                        path);
    }
    return EMERGE_OK;
}

static emerge_status read_from_host(emerge_world *world, const char *path, size_t limit,
                                    char **bytes, size_t *size) {
    uint64_t length;
    EMG_TRY(ask(world, path, NULL, 0, &length));
    if (length > limit) {
        return emg_file_refuse_size(&world->error, path, limit);
    }
    char *buffer = emg_alloc(&world->memory, (size_t)length + 1, 1);
    if (!buffer) {
        return EMG_NO_MEMORY(&world->error);
    }
    emerge_status status = fill(world, path, buffer, length);
    if (status != EMERGE_OK) {
        emg_free(&world->memory, buffer);
        return status;
    }
    *bytes = buffer;
    *size = (size_t)length;
    return EMERGE_OK;
}

// The disk is not asked in a reader's two calls, because a pipe has no size and is read only once.
emerge_status emg_files_read(emerge_world *world, const char *path, size_t limit, char **bytes,
                             size_t *size) {
    if (!world->file_reader.read) {
        return emg_file_read(&world->memory, &world->error, path, limit, bytes, size);
    }
    emg_path normal;
    if (!emg_path_normalise(path, &normal)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_FILE, "%.200s: the path is too long", path);
    }
    return read_from_host(world, normal.text, limit, bytes, size);
}
